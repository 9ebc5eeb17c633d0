"""Every setting that all games share, with its default and what it takes.

A game declares its own in `own_settings`; the pins are declared in `game.interface`.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    Default = TypeVar("Default")

PREFIX = "BUZZER_"
#: {key: (kind, least, most, unit)}. The last three apply only to numbers.
DECLARED: dict[str, tuple[str, int, int, str]] = {}
LIST_FOLDERS = ("words", "prompts", "names", "artists")
OUR_LISTS = "game/lists"  # It holds a folder of each of those names.
TEAM_KEYS = [f"TEAM{team}_NAME" for team in "123456"]
#: {key: the event that plays the tune}
TUNES = {
    "TUNE_START": "power_on",
    "TUNE_TIME_UP": "time_up",
    "TUNE_CHALLENGE": "challenge",
    "TUNE_WINNER": "winner",
}


def _setting(
    key: str, default: Default, kind: str, least: int = 0, most: int = 0, unit: str = ""
) -> Default:
    DECLARED[key] = (kind, least, most, unit)
    return default


class Defaults:
    game = _setting("GAME", "", "game")
    battle_seconds = _setting("BATTLE_SECONDS", 15, "number", 1, 3600, "S")
    artist_seconds = _setting("ARTIST_SECONDS", 30, "number", 1, 3600, "S")
    turn_seconds = _setting("TURN_SECONDS", 30, "number", 1, 3600, "S")
    round_seconds = _setting("ROUND_SECONDS", 90, "number", 1, 3600, "S")
    volume = _setting("VOLUME", 100, "number", 0, 100, "%")
    brightness = _setting("BRIGHTNESS", 50, "number", 0, 100, "%")
    ticking = _setting("TICKING", True, "switch")
    knocks = _setting("KNOCKS", True, "switch")
    round1_skips = _setting("ROUND1_SKIPS", False, "switch")
    piezo_active_low = _setting("PIEZO_ACTIVE_LOW", False, "switch")
    pressed_high: bool | None = _setting("PRESSED_HIGH", None, "switch")  # None: as the board's
    pixel_count = _setting("PIXEL_COUNT", 0, "number", 1, 240)  # 0 means the board's default.
    pixel_order = _setting("PIXEL_ORDER", "GRB", "order")
    max_milliamps = _setting("MAX_MILLIAMPS", 300, "number", 50, 10_000, "MA")
    screen = _setting("SCREEN", "ssd1306", "screen")
    lists: tuple[str, ...] = _setting("LISTS", (), "lists")
    words_folder = "words"
    prompts_folder = "prompts"
    names_folder = "names"
    artists_folder = "artists"
    # These two are false only to replay a saved game that was played without that rule.
    deals_every_guest = True
    knocks_keep_time = True
    own_folder = ""  # If set, replaces the folder of lists beside a user's own game.


def excerpt(typed: str) -> str:
    """The start of `typed`, safe to quote. It stops at any "=", as a password may follow."""
    return "".join(c if " " <= c <= "~" else "?" for c in typed.split("=")[0].strip()[:24])
