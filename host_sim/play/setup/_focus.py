"""Which widget has the focus, and how that moves."""

from collections.abc import Callable

import pygame

from host_sim.play.setup._editor import Editor
from host_sim.play.setup._field import Field
from host_sim.play.setup._widgets import Button, Widget


class Focus:
    def __init__(self, editor: Editor, widgets: Callable[[], list[Widget]]) -> None:
        #: With no keyboard, the focus visits every button and skips the text fields.
        self.is_keyless = False
        self._editor = editor
        self._widgets = widgets
        self._box = pygame.FRect()

    def stops(self) -> list[Widget]:
        if self.is_keyless:
            return [widget for widget in self._widgets() if isinstance(widget, Button)]
        return [
            widget
            for widget in self._widgets()
            if isinstance(widget, Field) or (isinstance(widget, Button) and widget.tab_stop)
        ]

    def widget(self) -> Widget:
        """The widget with the focus, or the nearest one if that has gone."""
        centre = pygame.Vector2(self._box.center)
        return min(self.stops(), key=lambda widget: centre.distance_to(widget.box.center))

    def save_typing(self) -> None:
        if isinstance(field := self.widget(), Field):
            with self._editor.telling():  # What is refused stays there, marked.
                field.commit()

    def put(self, widget: Widget) -> None:
        self._box = widget.box
        if isinstance(widget, Field):
            widget.select()

    def move_to(self, widget: Widget) -> None:
        if widget is not self.widget():
            self.save_typing()
        self.put(widget)

    def step(self, way: int) -> None:
        stops = self.stops()
        index = [stop.box for stop in stops].index(self.widget().box)
        self.move_to(stops[(index + way) % len(stops)])

    def go(self, way: pygame.Vector2) -> None:
        centre = pygame.Vector2(self.widget().box.center)

        def distance(widget: Widget) -> float:
            gap = widget.box.center - centre
            return gap.dot(way) + abs(gap.cross(way)) * (8 if way.x else 0.2)

        ahead = [stop for stop in self.stops() if (stop.box.center - centre).dot(way) > 20]
        if ahead:
            self.move_to(min(ahead, key=distance))
