"""A program that drives a LiveHal by hand, and paints with the window's parts."""

import tempfile
from pathlib import Path

import pygame

from game.files.settings import Settings
from host_sim.deploy import lists, settings_edit, tables
from host_sim.play import (
    brush,
    controls,
    dial,
    hints,
    keyboard,
    launch,
    live,
    painter,
    panels,
    picture,
    terminal,
    theme,
    window,
)
from host_sim.scripts import script

Command = live.Command


class Scripted(live.LiveHal):
    ms = 0

    def attend(self, until):
        Scripted.ms += 100
        step = STEPS.pop(0)
        self.obey(step) if isinstance(step, Command) else step(self)
        shown = self.picture()
        print(self.paused, self.helping, self.asking, self.stopped, self.muted, self.now(), end=" ")
        print(self.wanted, self.requests, self.quitting, shown.stage.caption, shown.question)


def play_on_aloud(hal):
    hal.paused = False
    hal.obey(Command.MUTE)


STEPS = [lambda hal: hal.edges.extend(script.edges_of("tap", hal.now())), Command.MUTE]
STEPS += [Command.PAUSE, Command.HELP, Command.BACK, Command.QUIT, Command.HELP, Command.BACK]
STEPS += [Command.NO, Scripted.resumes, Scripted.pause, play_on_aloud]
STEPS += [lambda hal: hal.ask(Command.NEXT_GAME), Command.YES, lambda hal: hal.next_game()]
STEPS += [Command.UNDO, Command.PAUSE, Command.QUIT]
launch.play_on(Scripted(Settings(), lambda: Scripted.ms), "top-of-the-pops")


class Closing(window.Window):
    def events(self, timeout_ms):
        print(isinstance(self.canvas(), painter.Painter), self.room, self.picture().caps)
        return [pygame.Event(pygame.QUIT)]


launch.play_on(Closing(Settings(), lambda: 0), "times-up")
canvas = painter.Painter(pygame.Surface((1280, 720)))
shown = picture.Picture(picture.Stage("Title"), (hints.Hint("Space", "go"),))
print(canvas.show(shown, [False] * 4, [0] * 16), canvas.target_at(dial.CENTRE))
print(brush.mix(theme.INK, theme.WHITE, 0.5), panels.columns(pygame.FRect(0, 0, 114, 9), 2))
print(sorted(painter.MENU), painter.ANSWERS, window.COMMANDS[pygame.K_u], terminal.COMMANDS["q"])
print(sorted(map(controls.name_of, controls.COMMAND_KEYS)), callable(keyboard.keyboard))
print(settings_edit.merge(b"A = 1\n", {"BUZZER_TEAMS": "3"}), tables.from_json('["a", "b"]'))
with tempfile.TemporaryDirectory() as folder:
    Path(folder, "a.csv").write_text("Word,Points\ncat,1\n")
    print(lists.convert(Path(folder, "a.csv"))[0])
