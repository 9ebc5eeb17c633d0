"""The second window, which faces the room."""

import pygame

from host_sim.play._secrets import RoomPicture
from host_sim.play.painter import Painter

_CENTRED_ON = 0x2FFF0000  # SDL's position for the middle of a display, with its number added


def _is_on_first_display(size: tuple[int, int]) -> bool:
    """Asked of the first window. Only a hidden one, put on that display, tells where it lies."""
    probe = pygame.Window(size=(2, 2), position=(_CENTRED_ON, _CENTRED_ON), hidden=True)
    display = pygame.Rect((0, 0), size).move_to(center=probe.position)
    probe.destroy()
    ours = pygame.Rect(pygame.display.get_window_position(), pygame.display.get_window_size())
    return display.collidepoint(ours.center)


class Room:
    def __init__(self) -> None:
        """It fills the other display, if there is one. Raises pygame.error."""
        desktops = pygame.display.get_desktop_sizes()
        self.fills = len(desktops) > 1
        display = int(self.fills and _is_on_first_display(desktops[0]))
        width = desktops[display][0] // 2
        self.window = pygame.Window(
            "pops-buzzer: for the room",
            (width, width * 9 // 16),
            (_CENTRED_ON + display,) * 2,
            resizable=True,
            fullscreen_desktop=self.fills,
        )
        self._painter: Painter | None = None

    def takes(self, event: pygame.Event) -> bool:
        """Whether one of this window's events is for it alone. Keys are for both."""
        if event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            self.fills = not self.fills
            if self.fills:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()
        elif event.type == pygame.WINDOWSIZECHANGED:
            self._painter = None
        else:
            return event.type == pygame.MOUSEBUTTONDOWN
        return True

    def show(
        self, picture: RoomPicture, held: list[bool], ring: list[int], cheering: int | None
    ) -> None:
        surface = self.window.get_surface()
        if not (self._painter and self._painter.size == surface.get_size()):
            self._painter = Painter(surface, for_room=True)
        self._painter.show(picture, held, ring, cheering)
        self.window.flip()
