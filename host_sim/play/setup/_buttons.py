"""The tab on which a key or a pad's button is given a role."""

from functools import partial

import pygame

from game.interface import BIG_BUTTON, SIDE_BUTTON, TEAM1_BUTTON, TEAM2_BUTTON
from host_sim.play.drawing.brush import HEAVY
from host_sim.play.drawing.theme import GOLD, WHITE
from host_sim.play.input.controls import COMMAND_KEYS, Controls, name_of
from host_sim.play.setup._editor import Editor, Tab
from host_sim.play.setup._widgets import ALARM, Button, Label, Widget, row


class ButtonRoles(Tab):
    title = "Buttons"

    def __init__(self, editor: Editor, controls: Controls) -> None:
        self._editor = editor
        self._controls = controls
        #: The button that the next press is given to.
        self.listening: int | None = None

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = []
        for index, (button, role) in enumerate(self._roles().items()):
            top = 6 + 80 * index
            lit = button == self.listening
            names = "  ·  ".join(self._controls.names(button))
            text = "Press it now…" if lit else "Add a key or button"
            widgets += [
                Label(row(top, 64, 0, 280), role, 30, WHITE, HEAVY),
                Label(row(top, 64, 300, 530), names or "No key", 26, GOLD if names else ALARM),
                Button(row(top, 64, 848), text, partial(self._listen, button), lit),
            ]
        commands = ", ".join(map(name_of, COMMAND_KEYS))
        notes = (
            "Game pads and slide clickers work as they come.",
            "Press a pad's button to see which it is.",
            f"{commands} are commands, and cannot be buttons.",
        )
        return [
            *widgets,
            Label(row(340, 110, 0, 830), "\n".join(notes)),
            Button(row(380, 64, 848), "Back to the usual", self._reset),
        ]

    def hear(self, event: pygame.Event) -> None:
        """A key or a pad's button has gone down."""
        button = self.listening
        if button is None:
            pressed = self._controls.button(event)
            if pressed is not None:
                self._editor.say(f"That is: {self._roles()[pressed]}")
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            self.listening = None
        else:
            self._editor.save(lambda: self._controls.give(event, button))
            self.listening = None
            self._editor.say(f"{self._controls.names(button)[0]} is now: {self._roles()[button]}")

    def _roles(self) -> dict[int, str]:
        first, second = self._editor.settings.team_names[:2]
        return {
            BIG_BUTTON: "Big button",
            SIDE_BUTTON: "Side button",
            TEAM1_BUTTON: first,
            TEAM2_BUTTON: second,
        }

    def _listen(self, button: int) -> None:
        self.listening = button
        self._editor.say(f"Press a key or a pad's button for: {self._roles()[button]}")

    def _reset(self) -> None:
        self._editor.save(self._controls.reset)
        self._editor.say("The usual keys and buttons are back")
