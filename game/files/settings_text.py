"""Names and tunes: the values in which case, accents and a # matter."""

import json

from game.files.declared import PREFIX, TEAM_KEYS, TUNES
from game.files.settings import Settings
from game.files.text import tidy

MAX_NAME = 20
#: {opening quote: the quotes that may close it}
CLOSERS = {'"': '"”', "“": '”“"', "”": '”"', "„": '“”"', "'": "'’", "‘": "’'", "«": "»"}


def store_text(settings: Settings, key: str, typed: str) -> object:
    try:
        if key in TUNES:
            from game.files.rtttl import steps  # Most buzzers have no tune.

            tune = steps(_unquote(typed), settings.working)
            settings.tunes[TUNES[key]] = tune
            return tune
        if key == "LISTS":
            settings.lists = _names(typed)
            return settings.lists
        name = _name(typed)
        settings.team_names[TEAM_KEYS.index(key)] = name
        return name
    except ValueError as error:
        raise ValueError(f"{PREFIX}{key}: {error}") from None
    except MemoryError:
        raise ValueError(f"{PREFIX}{key}: this board has no room for it; shorten it") from None


def read_tunes(settings: Settings) -> None:
    """Reads the tunes that were left unread when the file was opened."""
    for key in sorted(settings.unread_tunes):
        place, typed = settings.unread_tunes.pop(key)
        try:
            store_text(settings, key, typed)
        except ValueError as error:
            settings.problems.append(f"{place}: {error}")


def _names(typed: str) -> tuple[str, ...]:
    """Reads comma-separated names, or a TOML array of names."""
    if typed.startswith("["):
        names = [_unquote(name.strip()) for name in typed[1:].rsplit("]", 1)[0].split(",")]
    else:
        names = _unquote(typed).split(",")
    return tuple(filter(None, map(tidy, names)))


def _name(typed: str) -> str:
    name = _unquote(typed)
    if "=" in name and typed[:1] not in CLOSERS:
        raise ValueError("put the name in quotes, and each setting on a line of its own")
    if "\\" in name and typed.startswith('"'):
        name = _unescape(name)
    if not 0 < len(name) <= MAX_NAME:
        raise ValueError(f"a name has 1 to {MAX_NAME} characters, and this has {len(name)}")
    return name


def _unquote(typed: str) -> str:
    """The text between the quotes; or if there are none, the text before any comment."""
    if typed[:1] not in CLOSERS:
        return (" " + typed).split(" #")[0].strip()
    quoted = typed[1:]
    if typed[0] == '"':
        # Blank out the escapes, so that an escaped quote is not taken for the closing quote.
        end = quoted.replace("\\\\", "  ").replace('\\"', "  ").find('"')
        if end >= 0 and quoted[end + 1 :].lstrip()[:1] in ("", "#"):  # Valid TOML.
            return quoted[:end].strip()
    while quoted:
        ends = [quoted.find(closer) for closer in CLOSERS[typed[0]] if closer in quoted]
        if not ends:
            break
        end = min(ends)
        escaped = quoted[:end].endswith("\\")
        quoted = quoted[end + 1 :]
        if not escaped and quoted.lstrip()[:1] in ("", "#"):
            return typed[1 : len(typed) - len(quoted) - 1].strip()
        # What follows may be another program's secret, so it is not quoted.
        if not escaped and "=" in quoted:
            raise ValueError("put each setting on a line of its own")
    return typed[1:].strip()


def _unescape(name: str) -> str:
    """TOML's escapes in double quotes are JSON's."""
    try:
        return tidy(json.loads('"' + name + '"').encode().decode())
    except ValueError:
        return name
