"""Reads a whole list by the board's own rules. The board never loads this."""

from game.files.entries import NO_ENTRIES
from game.files.folder import check_name
from game.files.text import DISK, Disk
from game.files.word_list import WordList, skipped


def survey(path: str) -> tuple[list[str], list[str]]:
    """The entries that the board deals from the file at `path`, in its order; and its problems."""
    problems: list[str] = []
    try:
        return all_entries(path, problems), problems
    except (OSError, ValueError) as error:
        return [], problems + [skipped(path, error)]


def all_entries(path: str, problems: list[str], disk: Disk = DISK) -> list[str]:
    """Raises OSError or ValueError if the file is not a list."""
    check_name(path)
    source = WordList(path, problems.append, disk=disk)
    found: dict[str, str] = {}
    for block in range(source.blocks):
        lines, near = source.lines(block)
        for line in lines:
            entry = source.entry(line, near)
            if entry:
                found.setdefault(entry.lower(), entry)
    if not found:
        raise ValueError(NO_ENTRIES)
    return list(found.values())
