"""The tabs, the focus, and the way out."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from host_sim import UserError
from host_sim.party import Party
from host_sim.play.drawing.theme import RED
from host_sim.play.input.controls import Controls, key_of
from host_sim.play.setup._buttons import Buttons
from host_sim.play.setup._drop import Drop
from host_sim.play.setup._editor import Editor, Tab
from host_sim.play.setup._field import Field
from host_sim.play.setup._frame import Frame
from host_sim.play.setup._guests import Guests
from host_sim.play.setup._lists import Lists
from host_sim.play.setup._mistakes import Mistakes
from host_sim.play.setup._numbers import Teams, Times
from host_sim.play.setup._send import Send
from host_sim.play.setup._widgets import Button, Widget, grid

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
    ) -> None:
        """It calls `repaint` to be redrawn in the middle of slow work.

        `game` is the one that is being played, if that is not the party's first.
        """
        self.done = False
        self._controls = controls
        self._editor = editor = Editor(party, game or party.game, repaint)
        self._buttons = Buttons(editor, controls)
        self._lists = Lists(editor, self._take, self._show)
        self._tabs = [Teams(editor), Times(editor), self._lists, Guests(editor), self._buttons]
        self._tabs.append(Send(editor))
        if editor.mistakes:
            self._tabs.insert(0, Mistakes(editor))
        self._drops: list[Drop] = []  # The first is being asked about.
        self._drop_kind = ""
        self._tab: Tab = self._tabs[0]
        self._frame = Frame()
        self._focus = FRect()
        self._typing = False
        self._refusals: list[str] = []  # the problems that last kept the page open
        self._show(self._tab)
        if controls.problem:
            editor.say(controls.problem, bad=True)

    @property
    def changed(self) -> bool:
        """Whether anything has been saved."""
        return self._editor.changed

    def handle(self, event: pygame.Event) -> None:
        if pad := self._controls.handle(event):
            self._editor.say(f"{pad} is ready to play")
        if self.done:
            return
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.DROPBEGIN):
            self._editor.say("")
        with self._editor.telling():
            self._handle(event)
        if self._drops and self._tab is not self._drops[0]:
            self._show(self._drops[0])
        if widget := self._tab.wants_focus:
            self._tab.wants_focus = None
            self._show(self._tab, widget)
        self._follow_typing(event.type == pygame.WINDOWFOCUSGAINED)

    def paint(self, surface: pygame.Surface) -> None:
        """Paints the whole page, at any size."""
        brush = self._frame.paint(surface, self._editor, self._keys())
        focused = self._focused()
        for widget in self._widgets():
            widget.paint(brush, widget.box == focused.box)

    def _keys(self) -> str:
        if self._buttons.listening is not None:
            return "Esc cancel"
        rest = "PageDown next tab · Esc play"
        if self._tab not in self._tabs:
            rest = "Esc cancel" if self._drops else "Esc back"
        return f"Tab move · Enter choose · {rest}"

    def _handle(self, event: pygame.Event) -> None:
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
            case pygame.TEXTINPUT if isinstance(field := self._focused(), Field):
                field.type(event.text)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._buttons.listening = None
                self._click(self._frame.point(event.pos))

    def _key(self, key: int, mod: int) -> None:
        focused = self._focused()
        if key == pygame.K_ESCAPE:
            if not self._tab.go_back():
                self._leave()
        elif key in _TAB_STEPS and self._tab in self._tabs:
            index = self._tabs.index(self._tab) + _TAB_STEPS[key]
            self._show(self._tabs[index % len(self._tabs)])
        elif key == pygame.K_TAB:
            self._step(-1 if mod & pygame.KMOD_SHIFT else 1)
        elif isinstance(focused, Field) and key not in (pygame.K_UP, pygame.K_DOWN):
            self._key_in_field(focused, key, mod)
        elif key in _ARROWS:
            self._go(pygame.Vector2(_ARROWS[key]))
        elif isinstance(focused, Button) and key in (*_ENTER, pygame.K_SPACE):
            focused.press()

    def _key_in_field(self, field: Field, key: int, mod: int) -> None:
        if key in _ENTER:
            field.commit()
            if not (field.repeats or self._drops):
                self._step(1)
        else:
            is_command = mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not mod & pygame.KMOD_ALT
            field.edit(key, bool(is_command))  # AltGr, which types letters, is Ctrl and Alt.

    def _click(self, point: pygame.Vector2) -> None:
        for widget in self._widgets():
            if isinstance(widget, Button | Field) and widget.box.collidepoint(point):
                self._focus_on(widget)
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

    def _stops(self) -> list[Widget]:
        return [
            widget
            for widget in self._widgets()
            if isinstance(widget, Field) or (isinstance(widget, Button) and widget.tab_stop)
        ]

    def _focused(self) -> Widget:
        """The widget with the focus, or the nearest one if that has gone."""
        centre = pygame.Vector2(self._focus.center)
        return min(self._stops(), key=lambda widget: centre.distance_to(widget.box.center))

    def _focus_on(self, widget: Widget) -> None:
        if isinstance(field := self._focused(), Field) and field is not widget:
            with self._editor.telling():  # What is refused stays there, marked.
                field.commit()
        self._focus = widget.box
        if isinstance(widget, Field):
            widget.select()

    def _step(self, way: int) -> None:
        stops = self._stops()
        index = [stop.box for stop in stops].index(self._focused().box)
        self._focus_on(stops[(index + way) % len(stops)])

    def _go(self, way: pygame.Vector2) -> None:
        here = self._focused().box

        def distance(widget: Widget) -> float:
            gap = pygame.Vector2(widget.box.center) - here.center
            return gap.dot(way) + abs(gap.cross(way)) * (8 if way.x else 0.2)

        centre = pygame.Vector2(here.center)
        ahead = [stop for stop in self._stops() if (stop.box.center - centre).dot(way) > 20]
        if ahead:
            self._focus_on(min(ahead, key=distance))

    def _show(self, tab: Tab, widget: Widget | None = None) -> None:
        if isinstance(field := self._focused(), Field):
            with self._editor.telling():
                field.commit()
        self._tab, self._buttons.listening = tab, None
        widget = widget or self._stops()[0]
        self._focus = widget.box
        if isinstance(widget, Field):
            widget.select()

    def _take(self, path: Path) -> None:
        if not self._drops:  # Files that are dropped together go to the same game.
            self._drop_kind = self._tab.kind
        self._drops.append(Drop(self._editor, path, self._drop_kind, self._end_drop))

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

    def _follow_typing(self, insist: bool) -> None:
        """An input method, as for Japanese, takes the letter keys while text input is on."""
        typing = not self.done and isinstance(self._focused(), Field)
        if typing != self._typing or insist:
            self._typing = typing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()
            pygame.key.set_repeat(*(_KEY_REPEAT_MS if typing else (0, 0)))
