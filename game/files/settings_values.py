"""Turns what was typed after the "=" into a value, and puts it in the settings."""

from game import _exists, games
from game.files.declared import DECLARED, PREFIX, TEAM_KEYS, TUNES, excerpt
from game.files.settings import Settings
from game.interface import PINS

ON = ("ON", "TRUE", "YES", "1")
OFF = ("OFF", "FALSE", "NO", "0")
QUOTES = "\"'‘’“”„«»"
_ANY_NUMBER = (0, 999_999_999)
#: The kind of every key that is not a game's own.
KINDS = {key: DECLARED[key][0] for key in DECLARED}
for _kind, _keys in (("pin", PINS), ("name", TEAM_KEYS), ("tune", TUNES)):
    KINDS.update(dict.fromkeys(_keys, _kind))


def store(settings: Settings, key: str, typed: str, place: str = "") -> object:
    """Stores the value and returns it. Raises ValueError, which says what the key takes."""
    kind = KINDS.get(key, "number")
    if kind in ("name", "tune", "lists"):
        from game.files.settings_text import store_text  # Most buzzers have none.

        return store_text(settings, key, typed)
    typed = typed.split("#")[0]
    for quote in QUOTES:  # The board's strip() takes only ASCII.
        typed = typed.replace(quote, " ")
    word = typed.strip().upper()
    try:
        value = _number(word, key) if kind == "number" else _READERS[kind](word)
    except ValueError as wanted:
        raise ValueError(f'{PREFIX}{key} must be {wanted}, not "{excerpt(typed)}"') from None
    if kind == "pin":
        settings.pins[key] = str(value)
    elif key not in KINDS and _has_other_games():
        settings.unclaimed[key.lower()] = (place, int(str(value)))
    else:
        setattr(settings, key.lower(), value)
    return value


def shipped_settings() -> dict[str, dict[str, tuple[int, int, int]]]:
    """The `own_settings` of each built-in game, keyed by the game's name."""
    # Imported late, as most files have only the settings that all games share.
    from game.engine.catalogue import CATALOGUE

    return {name: CATALOGUE[name][2] for name in CATALOGUE}


def own_limits(key: str, ask_all: bool = True) -> tuple[int, int] | None:
    """The least and the most of a game's own setting.

    The user's games are not run to find out. If there are any, then with `ask_all` any number
    passes, and waits in `Settings.unclaimed` for the chosen game to claim it.
    """
    if ask_all and _has_other_games():
        return _ANY_NUMBER
    name = key.lower()
    for declared in shipped_settings().values():
        if name in declared:
            return declared[name][1:]
    return None


def _has_other_games() -> bool:
    return any(map(_exists, games.own_places))


def may_be_key(name: str, ask_all: bool = True) -> bool:
    return name in KINDS or own_limits(name, ask_all) is not None


def _number(word: str, key: str) -> int:
    if key in DECLARED:
        _, least, most, unit = DECLARED[key]
    else:
        least, most = own_limits(key) or (0, 0)
        unit = "S" if key.endswith("_SECONDS") else ""
    whole, _, fraction = word.rstrip(unit).strip().lstrip("+").replace(",", ".").partition(".")
    # NeoPixel users write 1.0 for full brightness. Reject it, or they would get 1%.
    means_full = unit == "%" and whole == "1" and word.endswith("0")
    is_whole = 0 < len(whole) < 10 and not whole.strip("0123456789") and fraction in ("", "0", "00")
    if means_full or not is_whole or not least <= int(whole) <= most:
        raise ValueError(f"a whole number from {least} to {most}")
    return int(whole)


def _switch(word: str) -> object:
    if word not in ON + OFF:
        raise ValueError('"on" or "off"')
    return word in ON


def _pin(word: str) -> object:
    pin = word.replace("BOARD.", "")
    if not pin or not all("A" <= letter <= "Z" or letter in "0123456789_" for letter in pin):
        raise ValueError('the name of a pin, such as "GP14"')
    return pin


def _order(word: str) -> object:
    if sorted(word[:3]) != ["B", "G", "R"] or word[3:] not in ("", "W"):
        raise ValueError('a colour order, such as "GRB" or "GRBW"')
    return word


def _screen(word: str) -> object:
    if word not in ("SSD1306", "SH1106"):
        raise ValueError('"ssd1306" or "sh1106"')
    return word.lower()


def _game(word: str) -> object:
    name = games.find(word)
    if not name:
        raise ValueError("one of " + ", ".join(games.every()))
    return name


_READERS = {"switch": _switch, "pin": _pin, "order": _order, "screen": _screen, "game": _game}
