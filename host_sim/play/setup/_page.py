"""The tabs, the page's events, and the way out."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.interface import BIG_BUTTON, SIDE_BUTTON
from host_sim import UserError
from host_sim.deploy import drives
from host_sim.party import Party
from host_sim.play.drawing.panels import grid
from host_sim.play.drawing.picture import Team
from host_sim.play.drawing.theme import RED
from host_sim.play.input.controls import CLICKER_KEYS, Controls, key_of
from host_sim.play.setup._buttons import ButtonRoles
from host_sim.play.setup._drop import Drop, Pasted
from host_sim.play.setup._editor import Editor, Tab
from host_sim.play.setup._few_categories import FewCategories
from host_sim.play.setup._field import Field
from host_sim.play.setup._focus import Focus
from host_sim.play.setup._frame import Frame
from host_sim.play.setup._guests import Guests
from host_sim.play.setup._lists import Lists
from host_sim.play.setup._mistakes import Mistakes
from host_sim.play.setup._numbers import Rules
from host_sim.play.setup._players import Players
from host_sim.play.setup._send import Send
from host_sim.play.setup._teams import Teams
from host_sim.play.setup._widgets import Button, Widget

_ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
_ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}
_TAB_STEPS = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}
_KEY_REPEAT_MS = (400, 40)


class SetUpPage:
    """Make a new one each time it opens. Until `done`, give it every event and paint it.

    It takes all keys (Esc leaves), the mouse, DROPFILE and pads, whose comings and goings it passes
    to `controls`. It has no clock, so it looks different only after an event. On QUIT it saves what
    is being typed and is `done` at once; the window then deals with QUIT as usual.

    It saves as it goes. If `changed`, take `party.settings(game)` and the keys' names anew. If the
    folder could not be written, `party.folder.path` is now a spare one. Text input and key repeat
    are on only while a line is being typed, and are off once it is `done`.
    """

    def __init__(
        self,
        party: Party,
        controls: Controls,
        repaint: Callable[[], None] = lambda: None,
        game: str = "",
        is_keyless: bool = False,
    ) -> None:
        """It calls `repaint` to be redrawn in the middle of slow work.

        `game` is the one that is being played, if that is not the party's first. If
        `is_keyless`, the big and side buttons work the page, until a key of a keyboard is pressed.
        """
        self.done = False
        self._controls = controls
        self._editor = editor = Editor(party, game or party.game, repaint, self._paste)
        self._few_categories = FewCategories(editor)
        self._buttons = ButtonRoles(editor, controls)
        self._lists = Lists(editor, self._take, self._show)
        self._players, self._send = Players(editor), Send(editor)
        self._tabs = [self._players, Teams(editor), Rules(editor), self._lists, Guests(editor)]
        self._tabs.append(self._buttons)
        if editor.mistakes:
            self._tabs.insert(0, Mistakes(editor))
        self._drops: list[Drop] = []  # The first is being asked about.
        self._drop_kind = ""
        self._tab: Tab = self._tabs[0]
        self._frame = Frame()
        self._focus = Focus(editor, self._widgets)
        self._focus.is_keyless = is_keyless
        self._typing = False
        self._refusals: list[str] = []  # the problems that last kept the page open
        self._show(self._tab)
        if controls.problem:
            editor.say(controls.problem, bad=True)

    @property
    def changed(self) -> bool:
        """Whether anything has been saved."""
        return self._editor.changed

    def line_up(self) -> tuple[Team, ...]:
        """The teams and their players, if there are any or they are being entered."""
        teams = self._players.line_up()
        return teams if self._tab is self._players or any(team.players for team in teams) else ()

    def handle(self, event: pygame.Event) -> None:
        if pad := self._controls.handle(event):
            self._editor.say(f"{pad} is ready to play")
        if self.done:
            return
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.DROPBEGIN):
            self._editor.say("")
        with self._editor.telling():
            if not (self._focus.is_keyless and self._handle_without_keys(event)):
                self._handle(event)
        self._settle(event.type == pygame.WINDOWFOCUSGAINED)

    def press(self, button: int) -> None:
        """Takes a linked buzzer's press."""
        if self._focus.is_keyless:
            self._buttons.listening = None
            with self._editor.telling():
                self._press(button)
            self._settle(False)

    def _settle(self, has_gained_focus: bool) -> None:
        with self._editor.telling():
            self._few_categories.update()
        if self._drops and self._tab is not self._drops[0]:
            self._show(self._drops[0])
        if widget := self._tab.wants_focus:
            self._tab.wants_focus = None
            self._show(self._tab, widget)
        self._switch_text_input(has_gained_focus)

    def paint(self, surface: pygame.Surface, pixels_per_point: float = 1) -> None:
        """Paints the whole page, at any size."""
        brush = self._frame.paint(surface, self._editor, self._keys())
        focused = self._focus.widget()
        for widget in self._widgets():
            widget.paint(brush, widget.box == focused.box)
        if isinstance(focused, Field):  # An input method puts its list of words beside this.
            area = brush.area(focused.box)
            pygame.key.set_text_input_rect([round(side / pixels_per_point) for side in area])

    def _keys(self) -> str:
        if self._buttons.listening is not None:
            return "Esc cancel"
        if self._focus.is_keyless:
            return "Side button: move · Big button: choose"
        rest = "PageDown next tab · Esc play"
        if self._tab not in self._tabs:
            rest = "Esc cancel" if self._drops else "Esc back"
        return f"Tab move · Enter choose · {rest}"

    def _handle_without_keys(self, event: pygame.Event) -> bool:
        """Returns whether the event was a press on a pad or a clicker."""
        if event.type == pygame.KEYDOWN and event.key not in CLICKER_KEYS:
            self._focus.is_keyless = False
            return False
        is_press = event.type in (pygame.KEYDOWN, pygame.JOYBUTTONDOWN)
        if is_press and self._buttons.listening is None:
            self._press(self._controls.button(event))
            return True
        return False

    def _press(self, button: int | None) -> None:
        if button == SIDE_BUTTON:
            self._focus.step(1)
        elif button == BIG_BUTTON and isinstance(focused := self._focus.widget(), Button):
            focused.press()

    def _handle(self, event: pygame.Event) -> None:
        focused = self._focus.widget()
        if isinstance(focused, Field) and focused.take_text(event):
            return
        match event.type:
            case pygame.QUIT:
                for _, problem in self._unsaved():
                    self._editor.party.messages.warn(f"not saved: {problem}")
                self.done = True
            case pygame.DROPFILE:
                self._take(Path(event.file))
            case pygame.KEYDOWN if self._buttons.listening is not None:
                self._buttons.hear(event)
            case pygame.JOYBUTTONDOWN if self._tab is self._buttons:
                self._buttons.hear(event)
            case pygame.KEYDOWN:
                self._key(key_of(event), getattr(event, "mod", 0))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._buttons.listening = None
                self._click(self._frame.point(event.pos))

    def _key(self, key: int, mod: int) -> None:
        focused = self._focus.widget()
        if key == pygame.K_ESCAPE:
            if not self._tab.go_back():
                self._leave()
        elif key in _TAB_STEPS and self._tab in self._tabs:
            index = self._tabs.index(self._tab) + _TAB_STEPS[key]
            self._show(self._tabs[index % len(self._tabs)])
        elif key == pygame.K_TAB:
            self._focus.step(-1 if mod & pygame.KMOD_SHIFT else 1)
        elif isinstance(focused, Field) and key not in (pygame.K_UP, pygame.K_DOWN):
            self._key_in_field(focused, key, mod)
        elif key in _ARROWS:
            self._focus.go(pygame.Vector2(_ARROWS[key]))
        elif isinstance(focused, Button) and key in (*_ENTER, pygame.K_SPACE):
            focused.press()

    def _key_in_field(self, field: Field, key: int, mod: int) -> None:
        if key in _ENTER and field.on_enter:
            field.on_enter()
        elif key in _ENTER:
            field.commit()
            if not self._drops:
                self._focus.step(1)
        else:
            is_command = mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not mod & pygame.KMOD_ALT
            field.edit(key, bool(is_command))  # AltGr, which types letters, is Ctrl and Alt.

    def _click(self, point: pygame.Vector2) -> None:
        if isinstance(field := self._focus.widget(), Field) and field.composing:
            pygame.key.stop_text_input()  # Or the word would end up where the click went.
            self._typing = False
            field.type(field.composing)
        for widget in self._widgets():
            if isinstance(widget, Button | Field) and widget.box.collidepoint(point):
                self._focus.is_keyless = False
                self._focus.move_to(widget)
                if isinstance(widget, Button):
                    widget.press()
                return

    def _widgets(self) -> list[Widget]:
        if self._tab not in self._tabs:
            return self._tab.widgets()
        *places, last = grid(FRect(216, 28, 1032, 60), len(self._tabs) + 1)
        tabs = [
            Button(box, tab.title, partial(self._show, tab), tab is self._tab)
            for box, tab in zip(places, self._tabs, strict=True)
        ]
        return [*self._tab.widgets(), *tabs, Button(last, "Play  ›", self._leave, colour=RED)]

    def _show(self, tab: Tab, widget: Widget | None = None) -> None:
        self._focus.save_typing()
        if self._send not in self._tabs and drives.candidates():  # A buzzer is plugged in.
            self._tabs.append(self._send)
        self._tab, self._buttons.listening = tab, None
        self._focus.put(widget or self._focus.stops()[0])

    def _take(self, path: Path) -> None:
        if not self._drops:  # Files that are dropped together go to the same game.
            self._drop_kind = self._tab.kind
        self._drops.append(Drop(self._editor, path, self._drop_kind, self._end_drop))

    def _paste(self, kind: str, name: str, text: str) -> None:
        def finish(*_: str) -> None:
            del self._drops[0]
            self._lists.show_cards(name)

        self._drops.append(Drop(self._editor, Pasted(name, text), kind, finish))

    def _end_drop(self, kind: str, name: str) -> None:
        del self._drops[0]
        if kind:
            self._lists.show_new(kind, name)
        self._show(self._lists)

    def _unsaved(self) -> list[tuple[tuple[Tab, Field | None], str]]:
        """Saves all that it can. For the rest, it gives the place and the problem."""
        found = []
        for tab in dict.fromkeys([*self._tabs, self._tab]):
            fields = [widget for widget in tab.widgets() if isinstance(widget, Field)]
            for field in [*fields, None]:
                try:
                    if field:
                        field.commit()
                    else:
                        tab.check()
                except UserError as error:
                    found.append(((tab, field), str(error)))
        return found

    def _leave(self) -> None:
        unsaved = self._unsaved()
        if self._drops:  # A typed path has just opened a question.
            return
        problems = [problem for _, problem in unsaved]
        if problems and problems != self._refusals:
            self._refusals = problems
            place, problem = unsaved[0]
            self._show(*place)
            raise UserError(f"{problem}. Fix it, or press Esc to leave it as it was.")
        self.done = True

    def _switch_text_input(self, insist: bool) -> None:
        """An input method, as for Japanese, takes the letter keys while text input is on."""
        typing = not self.done and isinstance(self._focus.widget(), Field)
        if typing != self._typing or insist:
            self._typing = typing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()
            pygame.key.set_repeat(*(_KEY_REPEAT_MS if typing else (0, 0)))
