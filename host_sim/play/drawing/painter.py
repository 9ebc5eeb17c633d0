"""Keeps a window's surfaces, repaints only what has changed, and says what a click has hit."""

from collections.abc import Sequence

import pygame

from host_sim.play.commands import Command
from host_sim.play.drawing import dial, theme
from host_sim.play.drawing._board import TurningCard
from host_sim.play.drawing._confetti import paint_confetti
from host_sim.play.drawing._layout import DialPlace, Layout, dial_place
from host_sim.play.drawing.brush import Brush, Point
from host_sim.play.drawing.picture import Picture
from host_sim.play.drawing.theme import HEIGHT, WIDTH

MOST_SPARE = 120  # In a squarer window, the design spreads this far up and down.


class Painter:
    def __init__(self, surface: pygame.Surface, for_room: bool = False) -> None:
        self._for_room = for_room  # The room's window has no menu and no hints.
        self.surface = surface
        self.size = surface.get_size()
        scale = min(self.size[0] / WIDTH, self.size[1] / HEIGHT)
        origin = (self.size - pygame.Vector2(WIDTH, HEIGHT) * scale) / 2
        self._spare = min(MOST_SPARE, origin.y / scale)
        self._front = Brush(surface, scale, origin)
        # A cache of everything but what moves: the lights, turning cards and confetti.
        self._still = Brush(pygame.Surface(self.size), scale, origin)
        self._dial = self._front
        self._backdrops: dict[DialPlace | None, pygame.Surface] = {}
        self._targets: list[tuple[pygame.FRect, int | Command]] = []
        self._foreground: list[pygame.FRect] = []
        self._turning: list[TurningCard] = []
        self._hides_dial = False
        self.forget()

    def forget(self) -> None:
        """Makes the next `show` paint everything."""
        self._composed: object = None  # The key of the cache in `_still`.
        self._motion: object = None  # how the moving parts were last painted
        self._had_confetti = False

    def place(self, point: Point) -> pygame.Vector2:
        return self._front.place(point)

    def target_at(self, position: tuple[int, int]) -> int | Command | None:
        """The button, option or command at this pixel."""
        if not self._hides_dial:
            for button, (centre, radius) in dial.BUTTONS.items():
                if self._dial.place(centre).distance_to(position) <= radius * self._dial.scale:
                    return button
        for box, target in self._targets:
            if self._front.area(box).collidepoint(position):
                return target
        return None

    def show(
        self,
        picture: Picture,
        held: Sequence[bool],
        ring: list[int],
        cheering: int | None = None,
        now: int | None = None,
    ) -> pygame.Rect:
        """Returns the part of the surface that has changed. With no `now`, no card is moving."""
        is_stale = self._composed != (picture, list(held))
        if is_stale:
            self._composed = (picture, list(held))
            self._compose(picture, list(held))

        ages = [card.age(now) for card in self._turning]
        motion = ([] if self._hides_dial else list(ring), cheering, ages)
        if motion == self._motion and not is_stale:
            return pygame.Rect()
        self._motion = motion

        whole_surface = self.surface.get_rect()
        if is_stale or self._had_confetti or cheering is not None:
            changed = whole_surface
        else:
            changed = self._dial.area(dial.LIGHTS).clip(whole_surface)
        self._had_confetti = cheering is not None

        self._front.copy(self._still, changed)
        for card in self._turning:
            self._front.copy(self._still, card.path)
            changed = changed.union(card.path)
        self._paint_moving_parts(picture, ring, cheering, now)
        return changed

    def _paint_moving_parts(
        self, picture: Picture, ring: list[int], cheering: int | None, now: int | None
    ) -> None:
        for card in self._turning:
            card.paint(self.surface, now)
        if not self._hides_dial:
            dial.paint_ring(self._dial, ring)
        if picture.ignored:
            dial.paint_ignored(self._dial, picture.ignored)
        if cheering is not None and not picture.manual:
            colours = [team.colour for team in picture.stage.teams if team.won]
            paint_confetti(self._front, colours, cheering, self._spare)
            for box in self._foreground:
                self._front.copy(self._still, self._front.area(box))

    def _backdrop(self, place: DialPlace | None) -> pygame.Surface:
        """Its rays spread from the dial, or else from the middle."""
        if place not in self._backdrops:
            centre = self._dial.place(dial.CENTRE) if place else pygame.Vector2(self.size) / 2
            self._backdrops[place] = theme.backdrop(self.size, centre)
            if place:
                dial.paint_case(self._dial_brush(self._backdrops[place]))
        return self._backdrops[place]

    def _dial_brush(self, surface: pygame.Surface) -> Brush:
        return Brush(surface, self._dial.scale, self._dial.origin)

    def _compose(self, picture: Picture, held: list[bool]) -> None:
        """Repaints the cache of what does not move."""
        place = dial_place(picture, self._for_room)
        self._hides_dial = place is None
        if place:
            left, top = place.corner
            lift = self._spare / 3 if place.scale < 1 else 0
            corner = self.place((left, top - lift))
            self._dial = Brush(self.surface, self._front.scale * place.scale, corner)
        self._still.surface.blit(self._backdrop(place))
        layout = Layout(self._still, picture, held, self._for_room, self._spare)
        layout.paint(self._dial_brush(self._still.surface))
        self._targets = layout.targets
        self._foreground = layout.foreground
        self._turning = layout.turning
