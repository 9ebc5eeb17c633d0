"""The laptop's end of a link: it calls the buzzer, keeps it up to date, and notices its loss."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from typing import Any

from game.engine.clock import NEVER
from game.interface import BUTTONS
from game.show.scene import Scene
from hal.link.protocol import VERSION, Lines, decode, encode
from host_sim.play.commands import Command
from host_sim.play.link import _scenes
from host_sim.play.link._cable import DEPLOY, Cable, Port, UnknownBoard
from host_sim.play.link._inputs import Inputs
from host_sim.play.link._outputs import Outputs, Parts, parts_from
from host_sim.play.live import LiveHal
from host_sim.play.notices import NOTICE_MS, WARNING_MS
from host_sim.play.plug import Plug

_CALL_MS = 500  # A buzzer whose answer was lost waits only a second for the next message.
_MAX_CALLS = 16  # Older firmware never reads them, and a full buffer would block even Ctrl-C.
_SYNC_MS = 50
_MAX_UNANSWERED = 2  # No changes are sent while this many syncs wait for their answer.
_REPEAT_MS = 400
_LOST_MS = 1500
_GREETING_MS = 1500
_LISTEN_MS = 4


class _State(Enum):
    IDLE = auto()  # There is no port, or the buzzer on it is to be left alone.
    CALLING = auto()
    BUSY = auto()  # The buzzer has a game in progress, and the players are yet to be asked.
    ASKING = auto()
    LINKED = auto()


class Link(Plug):
    def __init__(self, hal: LiveHal, cable: Cable, clock: Callable[[], int]) -> None:
        self._hal = hal
        self._cable = cable
        self._clock = clock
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
        elif self._state is _State.BUSY:
            self._ask_to_interrupt()
        elif self._state is _State.ASKING:
            self._check_answer()
        elif self._unknown_board:
            self._offer_unknown_board(self._unknown_board)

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
                    self._take_message(decode(line), may_press)
            elif isinstance(news, str):
                self._hal.warnings.append(news)
            elif isinstance(news, UnknownBoard):
                self._unknown_board = news
                self._has_offered = False
            elif news is Port.OPENED:
                self._lines = Lines()
                self._last_greeting = []
                self._unknown_board = None
                self._start_calling("link")
            else:
                self._unlink("The buzzer's cable has come out")
                self._enter(_State.IDLE)
        if self._state is _State.LINKED and self._clock() >= self._lost_at:
            self._unlink("The buzzer has stopped answering")
            self._start_calling("link")

    def _take_message(self, message: list[Any], may_press: bool) -> None:
        if self._state is _State.IDLE:
            return
        is_linked = self._state is _State.LINKED
        match message:
            case ["busy" | "linked", int(), *_]:
                self._take_greeting(message)
            case ["down" | "up" as direction, int(button), int(stamp), *_] if is_linked:
                if 0 <= button < len(BUTTONS):
                    self._inputs.move(button, direction == "down", stamp, may_press)
            case ["ok", int(number), int(stamp), list(held), *_] if is_linked:
                self._inputs.check(held, stamp)
                self._answered = number
                self._lost_at = NEVER if number == self._syncs else self._clock() + _LOST_MS
            case ["warning", str(problem), *_] if is_linked:
                self._hal.ui.notices.tell(f"The buzzer says: {problem[:200]}", WARNING_MS)

    def _take_greeting(self, message: list[Any]) -> None:
        """A greeting that would end or change a link must come twice, in case it was damaged."""
        is_repeated = message == self._last_greeting
        self._last_greeting = message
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
        self._state = state
        self._cable.keeps_alive = state is _State.LINKED
        is_about_linking = hal.ui.dialogue.question in (Command.LINK, Command.TRY_LINK)
        if is_about_linking and state is not _State.ASKING:
            hal.ui.obey(Command.NO)

    def _start_calling(self, request: str) -> None:
        self._enter(_State.CALLING)
        self._request = request
        self._calls = 0
        self._call_at = self._clock()

    def _call(self) -> None:
        """Sends the request when it is due. A slow board may still answer after the last call."""
        if self._clock() < self._call_at:
            return
        self._calls += 1
        self._call_at = self._clock() + _CALL_MS
        if self._calls <= _MAX_CALLS:
            self._cable.send(encode(self._request))
        else:
            self._call_at = NEVER
            self._hal.warnings.append(
                "the buzzer does not answer. Another program, such as Mu or Thonny, may be reading"
                f" its port, or its firmware may be older. {DEPLOY}"
            )

    def _ask_to_interrupt(self) -> None:
        """Asks whether to link in spite of the buzzer's own game, once no other question is up."""
        dialogue = self._hal.ui.dialogue
        if not dialogue.question:
            dialogue.ask(Command.LINK)
            self._enter(_State.ASKING)

    def _check_answer(self) -> None:
        dialogue = self._hal.ui.dialogue
        if dialogue.may_link:
            dialogue.may_link = False
            self._start_calling("link anyway")
        elif dialogue.question is not Command.LINK:
            self._enter(_State.IDLE)
            self._hal.ui.notices.tell(
                "The buzzer plays on alone. Replug it to link it.", 2 * NOTICE_MS
            )

    def _offer_unknown_board(self, board: UnknownBoard) -> None:
        """Asks whether to try the board, once no clock is running, and then acts on the answer."""
        hal = self._hal
        dialogue = hal.ui.dialogue
        if not self._has_offered:
            if not (dialogue.question or hal.scene.running):
                self._has_offered = True
                dialogue.ask(Command.TRY_LINK)
                why = "its drive is ejected, not mounted or not readable"
                hal.ui.notices.tell(f"The board on {board.port} is not linked: {why}.", WARNING_MS)
        elif dialogue.question is not Command.TRY_LINK:
            if dialogue.may_link:
                self._cable.trust(board)
            dialogue.may_link = False
            self._unknown_board = None
            hal.ui.notices.tell("", 0)

    def _begin(self, parts: Parts) -> None:
        hal = self._hal
        self._parts = parts
        self._outputs = Outputs(parts)
        self._inputs = Inputs(hal, parts.clicks)
        self._repeat_at = self._clock() + _REPEAT_MS
        self._syncs = 0  # the number of the last sync that was sent
        self._answered = 0  # the number of the last sync that was answered
        self._sync_at = self._clock()
        self._lost_at = NEVER
        self._greeting_ends = self._clock() + _GREETING_MS
        self._painted_scene: Scene | None = None
        self._painted_frame: list[int] | None = None
        self._enter(_State.LINKED)
        hal.ui.notices.drop_warning()
        hal.ui.secrecy.use_private_screen(parts.screen)
        notice = "The buzzer is linked."
        if hal.ui.secrecy.is_on_buzzer_only:
            notice += " Secrets show only on its screen; X shows them here too."
        hal.ui.notices.tell(notice, 2 * NOTICE_MS)

    def _unlink(self, why: str) -> None:
        hal = self._hal
        if self._state is _State.LINKED:
            hal.ui.dialogue.pause()
            hal.ui.secrecy.use_private_screen(False)
            hal.ui.notices.tell(
                f"{why}. It links again when it can, and the keys still work.", WARNING_MS
            )

    def _update(self) -> None:
        hal = self._hal
        now = self._clock()
        is_clock_running = hal.scene.running and not hal.ui.dialogue.stopped
        if is_clock_running or any(hal.held):
            self._greeting_ends = now
        ring_scene = _scenes.for_ring(hal, is_greeting=now < self._greeting_ends)
        self._paint_ring(ring_scene)
        self._send(_scenes.for_screen(hal, ring_scene), now)

    def _paint_ring(self, scene: Scene) -> None:
        """Paints one frame for each of the laptop's frames, and one when the scene is replaced."""
        laptop_frame = self._hal.strip.shown
        if scene is not self._painted_scene or laptop_frame is not self._painted_frame:
            self._painted_scene = scene
            self._painted_frame = laptop_frame
            self._outputs.paint(scene)

    def _send(self, scene: Scene, now: int) -> None:
        """Sends what has changed, with `scene` on the screen, and a sync if one is due."""
        content = b""
        if now >= self._repeat_at:
            self._repeat_at = now + _REPEAT_MS
            self._outputs.repeat()
        if self._syncs - self._answered < _MAX_UNANSWERED:
            content = self._changes(scene)
        if now >= self._sync_at:
            self._syncs += 1
            self._sync_at = now + _SYNC_MS
            self._lost_at = min(self._lost_at, now + _LOST_MS)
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
