"""Names of lists that a party's tables give only when they are asked for.

BUZZER_LISTS can ask for a table of artists by its file's name, and it then stays one list. When the
set-up page unticks such a list, its name is kept here, so that the table is still read that way.
"""

from pathlib import Path

FILE = ".list-names.txt"


def kept(party: Path | None) -> list[str]:
    if party and (party / FILE).is_file():
        return (party / FILE).read_text("utf-8", "replace").splitlines()
    return []


def encode(names: list[str]) -> bytes:
    return "".join(f"{name}\n" for name in dict.fromkeys(names)).encode()
