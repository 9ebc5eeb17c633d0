"""Names that `LiveHal` had in earlier releases. Each passes on to its dialogue or its buttons."""

from typing import Any

from host_sim.play.commands import Command
from host_sim.play.dialogue import Mode


def _of(part: str, name: str) -> Any:
    return property(
        lambda hal: getattr(getattr(hal, part), name),
        lambda hal, value: setattr(getattr(hal, part), name, value),
    )


def _is_open(mode: Mode) -> Any:
    return property(
        lambda hal: mode in hal.dialogue.modes, lambda hal, on: hal.dialogue.switch(mode, bool(on))
    )


class OlderNames:
    edges = _of("buttons", "edges")
    quitting, muted = _of("dialogue", "quitting"), _of("dialogue", "muted")
    requests, wanted = _of("dialogue", "requests"), _of("dialogue", "wanted")
    stopped, ask = _of("dialogue", "stopped"), _of("dialogue", "ask")
    paused, helping = _is_open(Mode.PAUSED), _is_open(Mode.HELPING)
    asking = property(
        lambda hal: hal.dialogue.question,
        lambda hal, asked: hal.ask(asked) if asked else hal.dialogue.switch(Mode.ASKING, False),
    )

    def next_game(self: Any) -> None:
        self.dialogue.leave(Command.NEXT_GAME)

    def move_mark(self: Any, right: int, down: int, across: int = 1) -> None:
        if not self.stopped:
            self.buttons.move_mark(self.scene, right, down, across)

    def choose(self: Any, place: int) -> None:
        if not self.stopped:
            self.buttons.choose(self.scene, place)
