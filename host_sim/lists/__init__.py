"""Reads lists as people keep them, for play, run and deploy. It neither prints nor prompts."""

from host_sim.lists._columns import Ask, Question
from host_sim.lists._lines import encode
from host_sim.lists._reader import (
    FOLDERS,
    NOT_ON_FAT,
    NamedList,
    Reading,
    from_entries,
    inside,
    is_plain,
    on_any_drive,
    read,
    with_entry,
)

__all__ = ["FOLDERS", "Ask", "NamedList", "Question", "Reading", "encode", "is_plain", "read"]
__all__ += ["NOT_ON_FAT", "from_entries", "inside", "on_any_drive", "with_entry"]
