"""The clue-giver's window, and the second one that faces the room."""

import os
from collections.abc import Callable

import pygame

from game.engine.clock import NEVER
from game.rules import Question
from host_sim.play.app import App
from host_sim.play.composer import for_room
from host_sim.play.drawing import _desktop
from host_sim.play.drawing._steps import icon
from host_sim.play.drawing.painter import Painter
from host_sim.play.drawing.picture import Picture, cheering
from host_sim.play.notices import NOTICE_MS, WARNING_MS
from host_sim.play.plug import Plug
from host_sim.play.screens import Finale

_LONGEST_REST_MS = 100
_CONFETTI_FRAME_MS = 25


def start_video() -> None:
    """Raises pygame.error."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # Or Windows blurs it.
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")  # A click that focuses counts too.
    # With Spaces, a Mac's slide into full screen stops every thread, and the link would time out.
    os.environ.setdefault("SDL_VIDEO_MAC_FULLSCREEN_SPACES", "0")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # Or Windows hides an input method's words.
    pygame.display.init()
    if pygame.display.get_driver() == "x11":  # A plain copy is cheaper there than OpenGL.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


class Pane:
    """One window, and its painter."""

    def __init__(self, title: str, width: int, display: int = 0, faces_room: bool = False) -> None:
        size = (width, width * 9 // 16)
        position = _desktop.centred_on(display)
        self.window = pygame.Window(title, size, position, resizable=True, allow_high_dpi=True)
        self.window.set_icon(icon())
        # A window that is garbage-collected after pygame has quit could destroy a newer window.
        pygame.register_quit(self.window.destroy)
        self.fills = False  # True in full screen.
        self._faces_room = faces_room
        self._painter: Painter | None = None

    def canvas(self) -> Painter:
        """The painter. A resized window has a new surface, and so needs a new painter."""
        surface = self.window.get_surface()
        painter = self._painter
        if not painter or painter.surface is not surface or painter.size != surface.get_size():
            painter = Painter(surface, self._faces_room)
            self._painter = painter
        return painter

    def forget(self) -> None:
        """Makes the next frame repaint the whole window."""
        if self._painter:
            self._painter.forget()

    def toggle_full_screen(self) -> None:
        self.fills = not self.fills
        self._painter = None
        if self.fills:
            self._windowed_size = self.window.size
            # On a Mac, only the TV's window may stay above every other program.
            os.environ["SDL_ALLOW_TOPMOST"] = "1" if self._faces_room else "0"
            self.window.set_fullscreen(desktop=True)
            os.environ["SDL_ALLOW_TOPMOST"] = "0"
        else:
            self.window.set_windowed()
            self.window.size = self._windowed_size

    @property
    def area(self) -> pygame.Rect:
        return pygame.Rect(self.window.position, self.window.size)

    def move_to(self, area: pygame.Rect) -> None:
        if self.fills:
            self.toggle_full_screen()
        self.window.restore()  # A maximised window would keep its size.
        self.window.size, self.window.position = area.size, area.topleft

    def pixel_at(self, position: tuple[int, int]) -> tuple[int, int]:
        """On a Retina screen, the mouse moves in points that are several pixels wide."""
        scale = self.window.get_surface().get_width() / self.window.size[0]
        return round(position[0] * scale), round(position[1] * scale)


class Displays(Plug):
    def __init__(self, app: App, clock: Callable[[], int]) -> None:
        start_video()
        pygame.font.init()
        width, height = pygame.display.get_desktop_sizes()[0]
        self.main = Pane("pops-buzzer", min(width * 4 // 5, height * 4 // 3))
        self.room: Pane | None = None
        #: The question that the players last saw, which is the one that a click is meant for.
        self.painted_question: Question | None = None
        self._app = app
        self._clock = clock
        self._painted_ring: list[int] | None = None
        self._next_paint_at = 0
        self._room_display = 0
        self._display_count = 0
        self._main_area_alone: pygame.Rect | None = None  # set while the two are side by side

    def open_room(self) -> Pane:
        """Opens the room's window, full screen on another display if any. Raises pygame.error."""
        return self._place_room(after=-1)

    def move_room(self) -> None:
        if self.room:
            self._place_room(after=self._room_display)

    def toggle_room_full_screen(self) -> None:
        room = self.room
        if room and (room.fills or not self._shares_display(room)):
            room.toggle_full_screen()
            self._app.composer.has_room_screen |= room.fills
        else:
            self._app.notices.tell(_desktop.advice(), 2 * NOTICE_MS)

    def close_room(self) -> None:
        if self.room:
            self.room.window.destroy()
        if self._main_area_alone:
            self.main.move_to(self._main_area_alone)
        self.room = self._main_area_alone = None
        self._app.composer.has_room_screen = self._app.composer.is_room_open = False

    def _place_room(self, after: int) -> Pane:
        """Makes a new window, because some systems cannot move a full-screen window."""
        self.close_room()
        areas = _desktop.areas()
        self._display_count = pygame.display.get_num_displays()
        own = areas[max(0, _display_of(self.main, areas))]
        # A display that mirrors the laptop's lies on top of it, give or take the probe's rounding.
        free = [index for index, area in enumerate(areas) if not own.collidepoint(area.center)]
        later = [index for index in free if index > after]
        self._room_display = display = (later or free or [areas.index(own)])[0]
        self.room = Pane("pops-buzzer: for the room", areas[display].w // 2, display, True)
        self._app.composer.is_room_open = True
        # On a shared display the room can see the laptop's window, and must still look away.
        self._app.composer.has_room_screen = bool(free)
        if free:
            self.room.toggle_full_screen()
            self._app.notices.withdraw(_desktop.advice())
        else:
            self._put_side_by_side(self.room, own)
        return self.room

    def _put_side_by_side(self, room: Pane, display: pygame.Rect) -> None:
        if self.main.fills:
            self.main.toggle_full_screen()
        self._main_area_alone = self.main.area
        left, right = _desktop.halves(display)
        room.move_to(right)
        self.main.move_to(left)
        self.main.window.focus()  # Wayland ignores positions, so this must be the one on top.
        self._app.notices.tell(_desktop.advice(), 2 * NOTICE_MS)

    def _shares_display(self, room: Pane) -> bool:
        areas = _desktop.areas()
        return _display_of(room, areas) == _display_of(self.main, areas)

    def _reopen_room_if_display_lost(self) -> None:
        previous_count = self._display_count
        self._display_count = pygame.display.get_num_displays()
        if self._display_count < previous_count:
            self.open_room()
            self._app.notices.tell(
                "A display has gone, so the TV's window is back. D moves it.", WARNING_MS
            )

    def show(self) -> None:
        """While the ring moves, the windows are painted once for each of its frames."""
        app = self._app
        started = self._clock()
        ring_moves = not (app.scene.asleep or app.screens.is_stopped)
        if started < self._next_paint_at or (
            ring_moves and app.parts.ring.shown is self._painted_ring
        ):
            return
        self._painted_ring = app.parts.ring.shown
        self.painted_question = app.scene.question
        public = app.public_picture()
        if not app.screens.top.paint():
            self._paint(self.main, app.composer.through_gate(public, app.playing))
        if self.room:
            self._reopen_room_if_display_lost()
            self._paint(self.room, for_room(public))
        # A slow machine gets fewer frames, and keeps half its time for presses and sound.
        self._next_paint_at = self._clock() + min(self._clock() - started, _LONGEST_REST_MS)

    def max_wait_ms(self) -> int:
        """The game's time stands still at the evening's end, but its confetti must fall."""
        return NEVER if self._finale_age() is None else _CONFETTI_FRAME_MS

    def _finale_age(self) -> int | None:
        top = self._app.screens.top
        return top.cheering() if isinstance(top, Finale) else None

    def _paint(self, pane: Pane, picture: Picture) -> None:
        app = self._app
        cheer = self._finale_age() if picture.paused else cheering(app.scene)
        now = None if picture.paused else app.scene.now
        if pane.canvas().show(picture, app.held, app.parts.ring.shown, cheer, now):
            pane.window.flip()


def _display_of(pane: Pane, areas: list[pygame.Rect]) -> int:
    """The index of the display that has the window's centre, or -1."""
    return pygame.Rect(pane.area.center, (1, 1)).collidelist(areas)
