"""The laptop's end of a link: it calls the buzzer, keeps it up to date, and notices its loss."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from typing import Any

from game.engine.clock import NEVER
from game.interface import BUTTONS
from game.looks import GREEN
from game.show.scene import Scene
from hal.link.protocol import VERSION, Lines, decode, encode
from host_sim.play.commands import Command
from host_sim.play.link._cable import DEPLOY, Cable, Port, UnknownBoard
from host_sim.play.link._inputs import Inputs
from host_sim.play.link._outputs import Outputs, Parts, parts_from, sign
from host_sim.play.live import LiveHal
from host_sim.play.notices import NOTICE_MS, WARNING_MS
from host_sim.play.plug import Plug

_CALL_MS = 500  # A buzzer whose answer was lost waits only a second for the next message.
_MOST_CALLS = 16  # Older firmware never reads them, and a full buffer would block even Ctrl-C.
_SYNC_MS = 50
_MOST_AHEAD = 2  # Nothing more is sent while this many syncs wait for their answer.
_REPEAT_MS = 400
_LOST_MS = 1500
_GREETING_MS = 1500
_LISTEN_MS = 4
_GREETING = sign("Linked", "to the laptop", GREEN)
_PAUSED = sign("Paused", "press to play on")


class _State(Enum):
    IDLE = auto()  # There is no port, or the buzzer on it is to be left alone.
    CALLING = auto()
    BUSY = auto()  # Its own game stands, and the players are yet to be asked.
    ASKING = auto()
    LINKED = auto()


class Link(Plug):
    def __init__(self, hal: LiveHal, cable: Cable, clock: Callable[[], int]) -> None:
        self._hal, self._cable, self._clock = hal, cable, clock
        self._lines = Lines()
        self._state = _State.IDLE
        self._last_greeting: list[Any] = []
        self._unknown_board: UnknownBoard | None = None  # The players are to be asked about it.
        self._has_offered = False

    def max_wait_ms(self) -> int:
        is_in_play = not (self._hal.ui.dialogue.stopped or self._hal.scene.asleep)
        return _LISTEN_MS if self._state is _State.LINKED and is_in_play else NEVER

    def show(self) -> None:
        if self._state is _State.LINKED:
            self._update()
        elif self._state is _State.CALLING:
            self._call()
        elif self._state is not _State.IDLE:
            self._ask()
        elif self._unknown_board:
            self._offer(self._unknown_board)

    def listen(self, timeout_ms: int) -> None:
        self._take_news(may_press=True)

    def rest(self) -> None:
        self.show()
        self._take_news(may_press=False)

    def let_go(self) -> None:
        if self._state is _State.LINKED:
            self._inputs.let_go()

    def _take_news(self, may_press: bool) -> None:
        for news in self._cable.take():
            if isinstance(news, bytes):
                for line in self._lines.feed(news):
                    self._take(decode(line), may_press)
            elif isinstance(news, str):
                self._hal.warnings.append(news)
            elif isinstance(news, UnknownBoard):
                self._unknown_board, self._has_offered = news, False
            elif news is Port.OPENED:
                self._lines, self._last_greeting, self._unknown_board = Lines(), [], None
                self._start_calling("link")
            else:
                self._unlink("The buzzer's cable has come out")
                self._enter(_State.IDLE)
        if self._state is _State.LINKED and self._clock() >= self._lost_at:
            self._unlink("The buzzer has stopped answering")
            self._start_calling("link")

    def _take(self, message: list[Any], may_press: bool) -> None:
        is_linked = self._state is _State.LINKED
        match message:
            case _ if self._state is _State.IDLE:
                pass
            case ["busy" | "linked", int(), *_]:
                self._take_greeting(message)
            case ["down" | "up" as way, int(button), int(stamp), *_] if is_linked:
                if 0 <= button < len(BUTTONS):
                    self._inputs.move(button, way == "down", stamp, may_press)
            case ["ok", int(number), int(stamp), list(held), *_] if is_linked:
                self._inputs.check(held, stamp)
                self._answered = number
                self._lost_at = NEVER if number == self._syncs else self._clock() + _LOST_MS
            case ["warning", str(problem), *_] if is_linked:
                self._hal.ui.notices.tell(f"The buzzer says: {problem[:200]}", WARNING_MS)

    def _take_greeting(self, message: list[Any]) -> None:
        """One that would end or change a link must come twice, since it may have been damaged."""
        is_repeated, self._last_greeting = message == self._last_greeting, message
        match message:
            case [_, version, *_] if version != VERSION:
                if is_repeated:
                    self._unlink("The buzzer has restarted")
                    self._enter(_State.IDLE)
                    self._hal.warnings.append(f"the buzzer speaks another version's link. {DEPLOY}")
            case ["busy", *_] if self._state is _State.CALLING:
                self._enter(_State.BUSY)
            case ["linked", _, dict(fields), *_] if self._state is not _State.LINKED:
                self._begin(parts_from(fields))
            case ["linked", _, dict(fields), *_] if is_repeated:
                if parts_from(fields) != self._parts:
                    self._begin(parts_from(fields))

    def _enter(self, state: _State) -> None:
        hal = self._hal
        self._state, self._cable.keeps_alive = state, state is _State.LINKED
        is_about_linking = hal.ui.dialogue.question in (Command.LINK, Command.TRY_LINK)
        if is_about_linking and state is not _State.ASKING:
            hal.ui.obey(Command.NO)

    def _start_calling(self, request: str) -> None:
        self._enter(_State.CALLING)
        self._request, self._calls, self._call_at = request, 0, self._clock()

    def _call(self) -> None:
        """After the last call it still listens, as a slow board may yet answer."""
        if self._clock() < self._call_at:
            return
        self._calls += 1
        self._call_at = self._clock() + _CALL_MS
        if self._calls <= _MOST_CALLS:
            self._cable.send(encode(self._request))
        else:
            self._call_at = NEVER
            self._hal.warnings.append(
                "the buzzer does not answer. Another program, such as Mu or Thonny, may be reading"
                f" its port, or its firmware may be older. {DEPLOY}"
            )

    def _ask(self) -> None:
        dialogue = self._hal.ui.dialogue
        if self._state is _State.BUSY:
            if not dialogue.question:
                dialogue.ask(Command.LINK)
                self._enter(_State.ASKING)
        elif dialogue.may_link:
            dialogue.may_link = False
            self._start_calling("link anyway")
        elif dialogue.question is not Command.LINK:
            self._enter(_State.IDLE)
            self._hal.ui.notices.tell(
                "The buzzer plays on alone. Replug it to link it.", 2 * NOTICE_MS
            )

    def _offer(self, board: UnknownBoard) -> None:
        """It waits for a moment when no clock is running."""
        hal, dialogue = self._hal, self._hal.ui.dialogue
        if not self._has_offered:
            if not (dialogue.question or hal.scene.running):
                self._has_offered = True
                dialogue.ask(Command.TRY_LINK)
                why = "its drive is ejected, not mounted or not readable"
                hal.ui.notices.tell(f"The board on {board.port} is not linked: {why}.", WARNING_MS)
        elif dialogue.question is not Command.TRY_LINK:
            if dialogue.may_link:
                self._cable.trust(board)
            dialogue.may_link, self._unknown_board = False, None
            hal.ui.notices.tell("", 0)

    def _begin(self, parts: Parts) -> None:
        hal, self._parts = self._hal, parts
        self._outputs, self._inputs = Outputs(parts), Inputs(hal, parts.clicks)
        self._repeat_at = self._clock() + _REPEAT_MS
        self._syncs = self._answered = 0
        self._sync_at, self._lost_at = self._clock(), NEVER
        self._greeting_ends = self._clock() + _GREETING_MS
        self._painted: tuple[Scene, list[int]] | None = None
        self._enter(_State.LINKED)
        hal.ui.notices.drop_warning()
        hal.ui.secrecy.use_private_screen(parts.screen)
        secrets = " Secrets show only on its screen; X shows them here too."
        hal.ui.notices.tell(
            "The buzzer is linked." + secrets * hal.ui.secrecy.is_on_buzzer_only, 2 * NOTICE_MS
        )

    def _unlink(self, why: str) -> None:
        hal = self._hal
        if self._state is _State.LINKED:
            hal.ui.dialogue.pause()
            hal.ui.secrecy.use_private_screen(False)
            hal.ui.notices.tell(
                f"{why}. It links again when it can, and the keys still work.", WARNING_MS
            )

    def _update(self) -> None:
        hal, now = self._hal, self._clock()
        scene = hal.scene
        if scene.running and not hal.ui.dialogue.stopped or any(hal.held):
            self._greeting_ends = now
        if now < self._greeting_ends:
            scene = _GREETING
        elif hal.ui.is_choosing:
            entry = hal.ui.menu.entries[hal.ui.menu.mark]
            scene = sign(entry.title, "tap:play  hold:next", entry.colour)
        # The buzzer gets one frame for each of the laptop's.
        if not (
            self._painted and self._painted[0] is scene and self._painted[1] is hal.strip.shown
        ):
            self._painted = (scene, hal.strip.shown)
            self._outputs.paint(scene)
        if hal.ui.dialogue.question:
            picture = hal.picture()
            marked = picture.answers[picture.marked_answer]
            scene = sign(f"{picture.question} > {marked}", "tap:OK  side:other")
        elif scene is hal.scene and hal.ui.dialogue.stopped:
            scene = _PAUSED
        elif not scene.guessing and (hand := hal.ui.view.hand(scene)):
            scene = sign(" / ".join(place.artist for place in hand), scene.button_line)
        content = b""
        if now >= self._repeat_at:
            self._repeat_at = now + _REPEAT_MS
            self._outputs.repeat()
        if self._syncs - self._answered < _MOST_AHEAD:
            content = self._changes(scene)
        if now >= self._sync_at:
            self._syncs += 1
            self._sync_at, self._lost_at = now + _SYNC_MS, min(self._lost_at, now + _LOST_MS)
            content += encode("sync", self._syncs)
        if content:
            self._cable.send(content)

    def _changes(self, scene: Scene) -> bytes:
        hal = self._hal
        try:
            return self._outputs.changes(scene, hal.ui.dialogue.muted)
        except Exception as error:  # A user's game may give what the small screen cannot lay out.
            self._outputs = Outputs(replace(self._outputs.parts, screen=False))
            hal.ui.secrecy.use_private_screen(False)
            hal.warnings.append(f"playing on without the buzzer's screen: {error}")
            hal.ui.notices.tell("The buzzer's screen cannot show this game", WARNING_MS)
            return encode("page", {"dark": True})
