"""The set-up page, as one of the screens."""

from collections.abc import Callable
from dataclasses import replace

import pygame

from host_sim.party import Party
from host_sim.play.drawing.picture import Picture
from host_sim.play.input.controls import Controls
from host_sim.play.screens import Screen
from host_sim.play.setup._page import SetUpPage

_PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.JOYBUTTONDOWN, pygame.TEXTINPUT)
_IDLE_EVENTS = (pygame.NOEVENT, pygame.MOUSEMOTION)


class SetUp(Screen):
    def __init__(
        self,
        party: Party,
        controls: Controls,
        window: pygame.Window,
        game: str,
        is_keyless: bool,
        on_done: Callable[[bool], None],
    ) -> None:
        """`on_done` is told whether anything was saved, and must close the screen."""
        self._window = window
        self._on_done = on_done
        self._needs_paint = True
        self.page = SetUpPage(party, controls, self._paint_while_busy, game, is_keyless)
        self._line_up = self.page.line_up()

    def take(self, event: pygame.Event) -> bool:
        self.page.handle(event)
        self._after_input(event.type not in _IDLE_EVENTS)
        return event.type != pygame.QUIT

    def press(self, button: int) -> None:
        self.page.press(button)
        self._after_input(True)

    def draw(self, picture: Picture) -> Picture:
        return replace(picture, line_up=self._line_up)

    def paint(self) -> bool:
        if self._needs_paint:
            self._needs_paint = False
            surface = self._window.get_surface()
            self.page.paint(surface, surface.get_width() / self._window.size[0])
            self._window.flip()
        return True

    def _after_input(self, needs_paint: bool) -> None:
        self._needs_paint |= needs_paint
        if needs_paint:
            self._line_up = self.page.line_up()
        if self.page.done:
            self._on_done(self.page.changed)

    def _paint_while_busy(self) -> None:
        pygame.event.clear(_PRESSES)  # This also tells the system that the window is alive.
        self._needs_paint = True
        self.paint()
