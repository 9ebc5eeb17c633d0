"""One game from its start: played live, or played again from a record, through the same loop."""

import copy
import random
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game import games, rules
from game.files import folder, word_list
from game.files.settings import Settings
from game.loop import Loop
from host_sim import UserError, lists, my_games
from host_sim.play.drawing.picture import printable
from host_sim.play.history._record import Record
from host_sim.play.live import LiveHal
from host_sim.scripts.script import Edge

_NOT_OF_PLAY = ("game", "problems", "unclaimed", "unread_tunes")
_FILE = "the game's file"


class Playthrough:
    def __init__(self, hal: LiveHal, name: str, past: Record | None = None) -> None:
        """With a `past`, it ends up paused where that ends. Raises ValueError if it won't load."""
        self._hal = hal
        seed = past.seed if past else random.getrandbits(32)
        random.seed(seed)  # a game of the user's own may draw as it loads
        game = games.load(name)
        hal.begin(name, _manual(name, game))
        hal.settings.claim(game.own_settings)
        if past:
            hal.held[:] = past.held
            hal.buttons.edges.clear()
        start = past.start if past else hal.now()
        self.record = Record(name, seed, start, list(hal.held), _made_of(game, hal.settings))
        self._check = zlib.crc32(repr((name, seed, start, hal.held)).encode())
        hal.after_edge = self._note
        with my_games.blamed(name), hal.time_held(start, again=bool(past)):
            self.loop = Loop(game(hal.settings), hal, hal.settings)
            if past:
                for edge, _ in past.steps:
                    self._run_to(edge.ms, edge)
                self._run_to(past.end)

    def so_far(self) -> Record:
        record = self.record
        record.end = self.loop.buzzer.now
        record.end_check = self._checked(record.end)
        return record

    def under_way(self) -> bool:
        """Begun, and not yet won."""
        scene = self.loop.scene
        moved_on = scene.phase != rules.READY or scene.guessing or max(scene.round, scene.team) > 1
        return (scene.at_stake or moved_on) and not (scene.winners or self.loop.buzzer.game.over)

    def _run_to(self, ms: int, *edges: Edge) -> None:
        """Through each due moment, so that no light or sound is left over from long before."""
        buzzer = self.loop.buzzer
        while buzzer.due < ms:
            self._hal.set_time(buzzer.due)
            self.loop.step()
        self._hal.set_time(ms)
        self._hal.buttons.edges += edges
        self.loop.step()

    def _note(self, edge: Edge) -> None:
        self._check = self._checked(*map(int, edge))
        self.record.steps.append((edge, self._check))

    def _checked(self, *numbers: int) -> int:
        """Saved games depend on this sum. It has no wording in it, so a team may be renamed."""
        game = self.loop.buzzer.game
        secret: list[str] = []
        if game.caption_kind() == rules.SECRET:
            secret = list(game.open_question.options) if game.open_question else [game.caption()]
        state = (numbers, game.phase, game.match.scores, game.clock.left(numbers[0]), secret)
        return zlib.crc32(ascii(state).encode(), self._check)


def rehearse(past: Record, settings: Settings) -> tuple[bool, list[str]]:
    """Whether it plays the same again with these settings, and what has changed since."""
    with drawing_aside():
        try:
            again = Playthrough(
                LiveHal(copy.deepcopy(settings), lambda: 0), past.game, past
            ).so_far()
        except (ValueError, UserError):
            return False, [_FILE]
    same = again.steps == past.steps and past.end_check in (None, again.end_check)
    return same, [what for what, now in again.made_of.items() if past.made_of.get(what) != now]


@contextmanager
def drawing_aside() -> Iterator[None]:
    """Whatever draws random numbers in here, as reading lists does, changes no game's deal."""
    state = random.getstate()
    try:
        yield
    finally:
        random.setstate(state)


def _made_of(game: type[rules.Game], settings: Settings) -> dict[str, str]:
    values = [
        (name, value)
        for name, value in sorted(vars(settings).items())
        if name not in _NOT_OF_PLAY and not name.endswith("_folder")
    ]
    places = [getattr(settings, f"{name}_folder") for name in lists.FOLDERS]
    places.append(settings.own_folder or game.own_file[:-3])
    files = [Path(path) for place in places if place for path in folder.paths(place)]
    parts = {
        "the settings": values,
        "the lists": [(path.name, _sum_of(path)) for path in files],
        _FILE: _sum_of(Path(game.own_file)),
    }
    return {what: f"{zlib.crc32(ascii(part).encode()):08x}" for what, part in parts.items()}


def _sum_of(path: Path) -> int:
    with suppress(OSError):  # the game says what is wrong with it
        if path.is_file():
            with open(path, "rb") as file:
                return zlib.crc32(file.read(word_list.MAX_BYTES))
    return 0


def _manual(name: str, game: type[rules.Game]) -> str:
    """With each paragraph on one line, to be wrapped anew."""
    text = game.own_manual if game.own_file else sys.modules[games.module_of(name)].__doc__ or ""
    return "\n".join(printable(" ".join(part.split())) for part in text.strip().split("\n\n"))
