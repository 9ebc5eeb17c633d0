"""The laptop's end of a link: it calls the buzzer, keeps it up to date, and notices its loss."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from typing import Any

from game.engine.clock import NEVER
from game.interface import BUTTONS
from game.show.scene import Scene
from hal.link.protocol import VERSION, Lines, decode, encode
from host_sim.play.app import App
from host_sim.play.link import _scenes
from host_sim.play.link._cable import DEPLOY, Cable, Port, UnknownBoard
from host_sim.play.link._inputs import Inputs
from host_sim.play.link._outputs import Outputs, Parts, parts_from
from host_sim.play.notices import NOTICE_MS, WARNING_MS
from host_sim.play.plug import Plug
from host_sim.play.screens import Answer, Question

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
    def __init__(self, app: App, cable: Cable, clock: Callable[[], int]) -> None:
        self._app = app
        self._cable = cable
        self._clock = clock
        self._lines = Lines()
        self._state = _State.IDLE
        self._last_greeting: list[Any] = []
        self._unknown_board: UnknownBoard | None = None  # The players are to be asked about it.
        self._question: Question | None = None

    def max_wait_ms(self) -> int:
        is_in_play = not (self._app.screens.is_stopped or self._app.scene.asleep)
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
        elif self._question and self._question not in self._app.screens:
            self._question = None
            self._app.notices.tell("", 0)

    def listen(self, timeout_ms: int) -> None:
        for news in self._cable.take():
            if isinstance(news, bytes):
                for line in self._lines.feed(news):
                    self._take_message(decode(line))
            elif isinstance(news, str):
                self._app.warnings.append(news)
            elif isinstance(news, UnknownBoard):
                self._unknown_board = news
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

    def let_go(self) -> None:
        if self._state is _State.LINKED:
            self._inputs.let_go()

    def _take_message(self, message: list[Any]) -> None:
        if self._state is _State.IDLE:
            return
        is_linked = self._state is _State.LINKED
        match message:
            case ["busy" | "linked", int(), *_]:
                self._take_greeting(message)
            case ["down" | "up" as direction, int(button), int(stamp), *_] if is_linked:
                if 0 <= button < len(BUTTONS):
                    self._inputs.move(button, direction == "down", stamp)
            case ["ok", int(number), int(stamp), list(held), *_] if is_linked:
                self._inputs.check(held, stamp)
                self._answered = number
                self._lost_at = NEVER if number == self._syncs else self._clock() + _LOST_MS
            case ["warning", str(problem), *_] if is_linked:
                self._app.notices.tell(f"The buzzer says: {problem[:200]}", WARNING_MS)

    def _take_greeting(self, message: list[Any]) -> None:
        """A greeting that would end or change a link must come twice, in case it was damaged."""
        is_repeated = message == self._last_greeting
        self._last_greeting = message
        match message:
            case [_, version, *_] if version != VERSION:
                if is_repeated:
                    self._unlink("The buzzer has restarted")
                    self._enter(_State.IDLE)
                    self._app.warnings.append(f"the buzzer speaks another version's link. {DEPLOY}")
            case ["busy", *_] if self._state is _State.CALLING:
                self._enter(_State.BUSY)
            case ["linked", _, dict(fields), *_] if self._state is not _State.LINKED:
                self._begin(parts_from(fields))
            case ["linked", _, dict(fields), *_] if is_repeated:
                if parts_from(fields) != self._parts:
                    self._begin(parts_from(fields))

    def _enter(self, state: _State) -> None:
        self._state = state
        self._cable.keeps_alive = state is _State.LINKED
        question, self._question = self._question, None
        if question:
            question.close()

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
            self._app.warnings.append(
                "the buzzer does not answer. Another program, such as Mu or Thonny, may be reading"
                f" its port, or its firmware may be older. {DEPLOY}"
            )

    def _ask_to_interrupt(self) -> None:
        """Asks whether to link in spite of the buzzer's own game, once no other question is up."""
        if not self._app.screens.has_modal:
            self._enter(_State.ASKING)
            link_anyway = partial(self._start_calling, "link anyway")
            self._ask("Link the buzzer, and end its own game?", link_anyway, marks_yes=True)

    def _check_answer(self) -> None:
        if self._question not in self._app.screens:
            self._enter(_State.IDLE)
            notice = "The buzzer plays on alone. Replug it to link it."
            self._app.notices.tell(notice, 2 * NOTICE_MS)

    def _offer_unknown_board(self, board: UnknownBoard) -> None:
        """Asks whether to try the board, once no clock is running."""
        app = self._app
        if not (app.screens.has_modal or app.scene.running):
            self._unknown_board = None
            self._ask("Is that CircuitPython board your buzzer?", partial(self._cable.trust, board))
            why = "its drive is ejected, not mounted or not readable"
            app.notices.tell(f"The board on {board.port} is not linked: {why}.", WARNING_MS)

    def _ask(self, text: str, link: Callable[[], None], marks_yes: bool = False) -> None:
        self._question = Question(text, Answer("Link it", link), Answer("Leave it"), marks_yes)
        self._app.screens.open(self._question)

    def _begin(self, parts: Parts) -> None:
        app = self._app
        self._parts = parts
        self._outputs = Outputs(parts)
        self._inputs = Inputs(app, parts.clicks)
        self._repeat_at = self._clock() + _REPEAT_MS
        self._syncs = 0  # the number of the last sync that was sent
        self._answered = 0  # the number of the last sync that was answered
        self._sync_at = self._clock()
        self._lost_at = NEVER
        self._greeting_ends = self._clock() + _GREETING_MS
        self._painted_scene: Scene | None = None
        self._painted_frame: list[int] | None = None
        self._enter(_State.LINKED)
        app.notices.drop_warning()
        app.gate.has_private_screen = parts.screen
        app.guard_secrets()
        notice = "The buzzer is linked."
        if app.gate.is_on_buzzer_only:
            notice += " Cards show only on its screen; X shows them here too."
        app.notices.tell(notice, 2 * NOTICE_MS)

    def _unlink(self, why: str) -> None:
        app = self._app
        if self._state is _State.LINKED:
            app.screens.pause()
            app.gate.has_private_screen = False
            app.notices.tell(
                f"{why}. It links again when it can, and the keys still work.", WARNING_MS
            )

    def _update(self) -> None:
        app = self._app
        now = self._clock()
        is_clock_running = app.scene.running and not app.screens.is_stopped
        if is_clock_running or any(app.held):
            self._greeting_ends = now
        is_greeting = now < self._greeting_ends
        self._paint_ring(_scenes.for_ring(app, is_greeting))
        self._send(_scenes.for_screen(app, is_greeting), now)

    def _paint_ring(self, scene: Scene) -> None:
        """Paints one frame for each of the laptop's frames, and one when the scene is replaced."""
        laptop_frame = self._app.parts.ring.shown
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
        app = self._app
        try:
            return self._outputs.changes(scene, app.sounds.is_muted)
        except Exception as error:  # A user's game may give what the small screen cannot lay out.
            self._outputs = Outputs(replace(self._outputs.parts, screen=False))
            app.gate.has_private_screen = False
            app.warnings.append(f"playing on without the buzzer's screen: {error}")
            app.notices.tell("The buzzer's screen cannot show this game", WARNING_MS)
            return encode("page", {"dark": True})
