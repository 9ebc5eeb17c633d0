"""The tab for the rules that are numbers, such as the times."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.files.declared import DECLARED, Defaults
from game.files.settings import Settings, own_setting
from game.rules import Game
from host_sim import UserError
from host_sim.party.evening.choices import EASY_RULE_IS_OURS
from host_sim.play.drawing.brush import HEAVY
from host_sim.play.drawing.theme import WHITE
from host_sim.play.setup._editor import Editor, Tab
from host_sim.play.setup._few_categories import EASY_RULE_CARDS
from host_sim.play.setup._field import Field
from host_sim.play.setup._widgets import Button, Label, Pager, Widget, row

TEAMS = "teams"  # This setting has a tab of its own.
#: The value that a setting jumps to when it is off and the host presses +.
_WHEN_SWITCHED_ON = {"cards_to_win": EASY_RULE_CARDS}


class Number(NamedTuple):
    """A setting that holds a whole number."""

    name: str
    label: str
    note: str
    default: int
    least: int
    most: int

    def value(self, settings: Settings) -> int:
        return own_setting(settings, {self.name: (self.default, self.least, self.most)}, self.name)


def numbers(every_game: list[type[Game]]) -> dict[str, Number]:
    """By name: each number that a game declares or uses. The first game to label it names it."""
    by_name: dict[str, Number] = {}
    # Games with a pair of labels come first, so that each pair shares a row of the page.
    paired = [game for game in every_game if not game.own_file and len(game.setting_labels) == 2]
    others = [game for game in every_game if game not in paired]
    for game in paired + others:
        for name in _used_by(game):
            by_name.setdefault(name, _number(name, game, every_game))
    return by_name


def _number(name: str, game: type[Game], every_game: list[type[Game]]) -> Number:
    default_label = name.replace("_", " ").capitalize()
    label, _, hint = game.setting_labels.get(name, default_label).partition("\n")
    users = ", ".join(other.title for other in every_game if name in _used_by(other))
    note = f"{users}. {hint}" if hint else users
    if game.own_settings.get(name):
        return Number(name, label, note, *game.own_settings[name])
    least, most = DECLARED[name.upper()][1:3]
    return Number(name, label, note, getattr(Defaults, name), least, most)


def _used_by(game: type[Game]) -> list[str]:
    named = [*game.clocks.values(), game.points_to_win]
    shared = [name for name in named if isinstance(name, str) and name.upper() in DECLARED]
    return shared + list(game.own_settings)


class Rules(Tab):
    title = "Rules"

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._pager = Pager(row(8, 440), 2, 4, gap=44)
        self._numbers = [
            number for number in numbers(editor.games).values() if number.name != TEAMS
        ]
        self._fields: dict[Number, Field] = {}
        #: The value that each field was made for. Another tab may change it.
        self._values: dict[Number, int] = {}

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = []
        for cell, number in self._pager.cells(self._numbers):
            x, y = cell.right - 232, cell.top + 6
            value = number.value(self._editor.settings)
            if self._values.get(number) != value:
                self._values[number] = value
                self._fields[number] = self._new_field(number, FRect(x + 60, y, 112, 60))
            widgets += [
                Label(FRect(cell.left, cell.top, 320, 40), number.label, 28, WHITE, HEAVY),
                Label(FRect(cell.left, cell.top + 40, 320, 30), number.note, 22),
                self._fields[number],
            ]
            for left, sign, direction in ((x, "−", -1), (x + 180, "+", 1)):
                step = partial(self._step, number, direction)
                widgets.append(Button(FRect(left, y, 52, 60), sign, step, tab_stop=False))
        return widgets + self._pager.turner(row(442, 30, 938), len(self._numbers))

    def _new_field(self, number: Number, box: FRect) -> Field:
        value = number.value(self._editor.settings)
        text = str(value) if value else ""
        placeholder = str(number.default) if number.default else "Off"
        max_length = max(4, len(str(number.most)))
        return Field(box, text, placeholder, max_length, partial(self._save, number))

    def _step(self, number: Number, direction: int) -> None:
        """Moves the value up or down to the next multiple of its step."""
        value = number.value(self._editor.settings)
        step = 5 if number.default > 10 else 1
        if direction < 0:
            wanted = (value - 1) // step * step
        elif value:
            wanted = (value // step + 1) * step
        else:
            wanted = _WHEN_SWITCHED_ON.get(number.name, max(1, number.least))
        lowest = min(number.least, number.default)  # A default of 0 means "off".
        field = self._fields[number]
        field.text = str(max(lowest, min(wanted, number.most)))
        field.commit()

    def _save(self, number: Number, typed: str) -> str:
        """Returns the text that the field should show."""
        if number.name == "cards_to_win":
            self._editor.remember(EASY_RULE_IS_OURS, False)
        is_switched_off = not number.default and typed.lower() in ("0", "off")
        if not typed or is_switched_off:
            self._editor.set(number.name.upper(), None)
            return str(number.default) if number.default else ""
        if not (typed.isdecimal() and number.least <= int(typed) <= number.most):
            wanted = f"a whole number from {number.least} to {number.most}"
            raise UserError(f'{number.label} must be {wanted}, not "{typed}"')
        self._editor.set(number.name.upper(), int(typed))
        return str(int(typed))
