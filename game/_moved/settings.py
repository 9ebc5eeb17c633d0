from game.files.declared import DECLARED, PREFIX
from game.files.settings import Settings
from game.files.settings_file import MAX_BYTES, parse, read
from game.files.settings_values import KINDS, OFF, ON
from game.interface import PINS

KEYS = tuple(KINDS)
NUMBERS = {key: DECLARED[key][1:] for key in KINDS if KINDS[key] == "number"}
SWITCHES = tuple(key for key in KINDS if KINDS[key] == "switch")
MARKS = [mark.encode() for mark in "\ufeff\xa0‘’“”\t"]
MARKS += [b"\xa0", b"\x91", b"\x92", b"\x93", b"\x94"]  # These are the same marks in Windows-1252.
