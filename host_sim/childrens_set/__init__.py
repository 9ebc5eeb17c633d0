"""What is dealt with children. Chart Race's set is here, so that no buzzer has it unasked."""

from collections.abc import Sequence
from pathlib import Path

from game.files import folder, settings_file

FOLDER = Path(__file__).parent
CATEGORIES = sorted((path.stem for path in FOLDER.glob("[!.]*.txt")), key=str.lower)
#: By folder, those of our lists that children know.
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
    """By path, those that a drive with this settings.toml needs."""
    if not is_named_in(settings_file.parse(settings, settings_file.NAME).lists):
        return {}
    paths = [FOLDER / f"{name}{suffix}" for name in CATEGORIES for suffix in (".txt", folder.NOTES)]
    return {f"artists/{path.name}": path.read_bytes() for path in paths}
