"""The settings of one buzzer. declared.py has each one's default, and what it takes."""

from __future__ import annotations

from game.files.declared import Defaults

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.files.text import Disk


class Settings(Defaults):
    """The defaults, until a settings file changes them."""

    #: If set, lists are read from this in place of the real disk.
    disk: Disk | None = None

    def __init__(self) -> None:
        self.pins: dict[str, str] = {}
        self.team_names = [f"Team {team}" for team in "123456"]
        #: {event: its tune, as (hertz, milliseconds) steps}. 0 Hz is a rest.
        self.tunes: dict[str, tuple[tuple[int, int], ...]] = {}
        #: {key: ("file:line", text)} for each tune that has not been parsed yet.
        self.unread_tunes: dict[str, tuple[str, str]] = {}
        #: {name: ("file:line", value)} for each number that no game has claimed yet.
        self.unclaimed: dict[str, tuple[str, int]] = {}
        #: {name: "file:line"} for each number without BUZZER_. Most belong to other programs.
        self.unprefixed: dict[str, str] = {}
        #: What was wrong in the file.
        self.problems: list[str] = []

    def claim(self, own_settings: dict[str, tuple[int, int, int]]) -> None:
        """Takes the numbers that the file gave for a game's own settings, or adds to `problems`."""
        for name, (_, least, most) in own_settings.items():
            key = name.upper()
            if name in self.unclaimed:
                place, value = self.unclaimed.pop(name)
                if least <= value <= most:
                    setattr(self, name, value)
                else:
                    wanted = f'a whole number from {least} to {most}, not "{value}"'
                    self.problems.append(f"{place}: BUZZER_{key} must be {wanted}")
            elif name in self.unprefixed and not hasattr(self, name):
                place = self.unprefixed.pop(name)
                self.problems.append(f"{place}: {key} is not read: write BUZZER_{key}")

    def working(self) -> None:
        """A callback that slow work calls often. A session replaces it with `Hal.show_working`."""


def own_setting(settings: Settings, declared: dict[str, tuple[int, int, int]], name: str) -> int:
    """The number that is set, or else the default that a game has `declared` for it."""
    value: int | None = getattr(settings, name, None)
    return declared[name][0] if value is None else value
