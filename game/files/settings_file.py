"""Opens a settings.toml.

os.getenv won't do: its types differ between versions, and a BOM hides keys from it.
"""

import os

from game import _exists
from game.files.declared import LIST_FOLDERS, OUR_LISTS
from game.files.settings import Settings

NAME = "settings.toml"
MAX_BYTES = 16_384
_SMALL_BYTES = 4096  # Below this size, a board has room for a list of the file's lines.
_MISNAMED = (NAME + ".txt", NAME + ".rtf", NAME + ".toml")


def load(folder: str = ".", tunes: bool = True) -> Settings:
    """The settings of the drive at `folder`, or the defaults.

    Where the drive has no folder of lists, such as words/, ours in game/ takes its place.
    Tunes can take seconds, so a board leaves them unread until its ring can show that it is busy.
    """
    names = os.listdir(folder)
    try:
        settings = read(NAME if folder == "." else f"{folder}/{NAME}", tunes)
    except (OSError, MemoryError) as error:
        settings = Settings()
        if NAME in names:
            settings.problems.append(f"{NAME} cannot be read ({error}): save it anew")
    for name in names:
        if name.lower() in _MISNAMED:
            settings.problems.append(f"{name} is not read: save it as {NAME}, in plain text")
    lower_names = [name.lower() for name in names]
    for kind in LIST_FOLDERS:
        if kind not in lower_names and _exists(f"{folder}/{OUR_LISTS}/{kind}"):
            setattr(settings, kind + "_folder", f"{OUR_LISTS}/{kind}")
    return settings


def read(path: str, tunes: bool = True) -> Settings:
    """The settings in the file at `path`. Raises OSError if it cannot be read."""
    # A board allocates the whole size passed to `read`, so ask only for what is there.
    size = os.stat(path)[6] or MAX_BYTES
    with open(path, "rb") as file:
        return parse(file.read(min(size, MAX_BYTES) + 1), path, tunes)


def parse(content: bytes, path: str, tunes: bool = True) -> Settings:
    """A bad line leaves the default and adds to `problems`. Other programs' keys are skipped."""
    settings = Settings()
    if len(content) > MAX_BYTES:
        settings.problems.append(f"{path}: larger than the limit of {MAX_BYTES} bytes")
        return settings
    content = content.replace(b"\xef\xbb\xbf", b"")  # byte order mark
    if not _only_comments(content):
        from game.files.settings_lines import apply  # A buzzer with no settings needs no parser.

        apply(settings, content, path, tunes)
    return settings


def _only_comments(content: bytes) -> bool:
    """True for the file that deploy writes. A false negative only costs loading the parser."""
    return len(content) < _SMALL_BYTES and all(line[:1] in b"#" for line in content.splitlines())
