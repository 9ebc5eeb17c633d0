"""Reads lists as people keep them, for play, run and deploy. It neither prints nor prompts.

a file -> a reader (_formats) -> a table (_themes, _labels) -> roles (_exporters, _roles)
-> cards -> named lists
"""

from host_sim.lists._choices import INITIAL, NONE, Ask, Choices, Question
from host_sim.lists._lines import Cards, clean, encode, entries_in, files_of, line_of
from host_sim.lists._named import NamedList, from_entries, joined, list_name, on_any_drive
from host_sim.lists._notes import entry_of_note, lone_notes, notes_beside, read_notes, with_notes
from host_sim.lists._reader import Reading, inside, read
from host_sim.lists._roles import WHICH_COLUMN
from host_sim.lists._table import MAX_SOURCE_BYTES

__all__ = [
    "INITIAL",
    "MAX_SOURCE_BYTES",
    "NONE",
    "WHICH_COLUMN",
    "Ask",
    "Cards",
    "Choices",
    "NamedList",
    "Question",
    "Reading",
    "clean",
    "encode",
    "entries_in",
    "entry_of_note",
    "files_of",
    "from_entries",
    "inside",
    "joined",
    "line_of",
    "list_name",
    "lone_notes",
    "notes_beside",
    "on_any_drive",
    "read",
    "read_notes",
    "with_notes",
]
