"""A host at the set-up page, with real events on a dummy display."""

import pygame

from host_sim.party import Party
from host_sim.play.input.controls import Controls
from host_sim.play.setup._field import Field
from host_sim.play.setup._page import SetUpPage
from host_sim.play.setup._widgets import Button
from tests.host.test_window import click, tap

ENTER, TAB, ESC, NEXT = pygame.K_RETURN, pygame.K_TAB, pygame.K_ESCAPE, pygame.K_PAGEDOWN


class Host:
    def __init__(self, path, size=(1280, 720), **more):
        pygame.display.init()
        pygame.font.init()
        self.surface = pygame.display.set_mode(size)
        self.warned = []
        self.party = Party(path, warn=self.warned.append, **{"game": "catch-phrase"} | more)
        self.controls = Controls(self.party)
        self.page = SetUpPage(self.party, self.controls)
        self.post()

    def post(self, *events):
        for event in events:
            pygame.event.post(event)
        for event in pygame.event.get():
            self.page.handle(event)
        self.page.paint(self.surface)
        return self

    def press(self, *keys, mod=0):
        return self.post(*(event for key in keys for event in tap(key, mod=mod)))

    def type(self, text, *keys):
        return self.post(pygame.Event(pygame.TEXTINPUT, text=text)).press(*keys)

    def drop(self, path):
        return self.post(pygame.Event(pygame.DROPFILE, file=str(path)))

    def click(self, *texts):
        """On the first button or line that has each text."""
        for text in texts:
            box = next(
                widget.box
                for widget in self.page._widgets()
                if isinstance(widget, Button | Field) and widget.text == text
            )
            width, height = self.surface.get_size()
            scale = width / 1280
            self.post(*click((box.centerx * scale, height / 2 + (box.centery - 360) * scale)))
        return self

    def reach(self, *texts):
        """As `click`, by keyboard alone."""
        for text in texts:
            for _ in self.page._widgets():
                if self.page._focus.widget().text != text:
                    self.press(TAB)
            assert self.page._focus.widget().text == text
            self.press(ENTER)
        return self

    @property
    def news(self):
        return self.page._editor.news

    @property
    def shown(self):
        return [widget.text for widget in self.page._widgets()]

    def saved(self, game=""):
        """The settings, as another run reads them."""
        party = Party(self.party.folder.path)
        return party.settings(game)
