"""Reads lists as people keep them, for play, run and deploy. It neither prints nor prompts."""

from host_sim.lists._columns import ARTIST, INITIAL, NONE, Ask, Choices, Question
from host_sim.lists._file import entries_in, notes_beside, with_more_notes, with_notes
from host_sim.lists._lines import encode, files_of, read_notes
from host_sim.lists._reader import (
    FOLDERS,
    NOT_ON_FAT,
    NamedList,
    Reading,
    from_entries,
    inside,
    joined,
    lone_notes,
    on_any_drive,
    read,
    with_entry,
)

__all__ = ["FOLDERS", "Ask", "NamedList", "Question", "Reading", "encode", "entries_in", "read"]
__all__ += ["NOT_ON_FAT", "from_entries", "inside", "on_any_drive", "with_entry"]
__all__ += ["ARTIST", "INITIAL", "NONE", "Choices", "files_of", "lone_notes", "notes_beside"]
__all__ += ["joined", "read_notes", "with_more_notes", "with_notes"]
