"""The lists for children. Their artists are kept here, so a buzzer gets them only if needed."""

from collections.abc import Sequence
from pathlib import Path

from game.files import folder, settings_file

FOLDER = Path(__file__).parent
CATEGORIES = sorted((path.stem for path in FOLDER.glob("[!.]*.txt")), key=str.lower)
#: For each folder, the built-in lists that suit children.
LISTS = {
    "artists": CATEGORIES,
    "prompts": ["In the title", "In the words"],
    "names": ["Cartoons", "Screen heroes", "Stories and legends"],
    "words": [
        "Actions",
        "Animals",
        "Around the house",
        "Food and drink",
        "Jobs",
        "Sports and games",
    ],
}


def is_named_in(names: Sequence[str]) -> bool:
    """The set is dealt only while BUZZER_LISTS names one of its categories."""
    return len(folder.unknown(names, CATEGORIES)) < len(names)


def files_for(settings: bytes) -> dict[str, bytes]:
    """The set's files by their path on the drive, or none if settings.toml does not name it."""
    if not is_named_in(settings_file.parse(settings, settings_file.NAME).lists):
        return {}
    paths = [FOLDER / f"{name}{suffix}" for name in CATEGORIES for suffix in (".txt", folder.NOTES)]
    return {f"artists/{path.name}": path.read_bytes() for path in paths}
