"""Makes the picture: the scene, and around it the hints, any notice and any question."""

from collections.abc import Callable, Mapping

from game import rules
from game.files.settings import Settings
from game.rules import HOLD, KNOCK, PRESS, READY, RELEASE, TEAM_PRESS
from game.show.scene import Scene
from host_sim.play.commands import Command
from host_sim.play.dialogue import Dialogue
from host_sim.play.drawing._public_scene import look_away as look_away
from host_sim.play.drawing._public_scene import public_stage
from host_sim.play.drawing.hints import TEAM_GESTURES, Hint, hints
from host_sim.play.drawing.picture import ASLEEP, Picture, printable, stage
from host_sim.play.drawing.story import Story

_LEAVING = {
    Command.QUIT: "Quit",
    Command.NEXT_GAME: "Change game",
    Command.NEW_GAME: "Start again with the new set-up",
}
_ANSWERS: dict[Command | None, tuple[str, str]] = {
    Command.CARRY_ON: ("Carry on", "New game"),
    Command.NEW_GAME: ("Yes", "Not yet"),
    Command.LINK: ("Link it", "Leave it"),
    Command.TRY_LINK: ("Link it", "Leave it"),
}
#: A game's own reason for ignoring a press might name its secret. These cannot.
_REFUSALS = (
    rules.TOO_LATE,
    rules.TOO_SOON,
    rules.NOT_YOUR_TURN,
    rules.NOT_NOW,
    rules.JUST_A_MOMENT,
)


class Composer:
    def __init__(self, dialogue: Dialogue, settings: Settings, clock: Callable[[], int]) -> None:
        self._dialogue, self._clock = dialogue, clock
        self.begin(settings)

    def begin(self, settings: Settings) -> None:
        """A new game is starting."""
        self._knocks = settings.knocks
        self._teams_joined = False
        self._notice = self._warning = ""
        self._notice_ends = self._warning_ends = 0

    def tell(self, notice: str, ms: int) -> None:
        self._notice, self._notice_ends = printable(notice), self._clock() + ms

    def withdraw(self, notice: str) -> None:
        if self._notice == notice:
            self._notice = ""

    def warn(self, problem: str, until: int) -> None:
        """`until` is in the game's time. A warning may quote a list, so a pause hides it."""
        self._warning, self._warning_ends = printable(problem), until

    def picture(
        self,
        scene: Scene,
        gestures: Mapping[str, str],
        teams_pressed: bool,
        kept: bool,
        party: str,
        public: bool = False,
        story: Story | None = None,
    ) -> Picture:
        """A `public` picture has no secret, even while the game is playing."""
        dialogue, stopped = self._dialogue, self._dialogue.stopped
        self._teams_joined |= teams_pressed or _teams_matter(scene)
        notice = self._notice if self._clock() < self._notice_ends else ""
        if not (stopped or public) and scene.now < self._warning_ends:
            notice = self._warning
        story = story or Story()
        if stopped or public:
            shown = story.in_public(public_stage(scene, stopped), scene, stopped)
        else:
            shown = story.in_private(stage(scene), scene)
        offered = self._hints(scene, gestures, teams_pressed)
        if shown.board and scene.phase == "Set" and PRESS in gestures:
            offered = (Hint(gestures[PRESS], "see your cards"), *offered)
        return Picture(
            shown,
            hints=offered,
            teams_joined=self._teams_joined,
            ignored=""
            if stopped or (public and scene.guessing and scene.ignored not in _REFUSALS)
            else printable(scene.ignored),
            notice=notice,
            question=_question(dialogue.question, scene, kept),
            muted=dialogue.muted,
            answers=_ANSWERS.get(dialogue.question, Picture.answers),
            marked_answer=0 if dialogue.marked is Command.YES else 1,
            paused=stopped,
            party=printable(party),
        )

    def _hints(
        self, scene: Scene, gestures: Mapping[str, str], teams_pressed: bool
    ) -> tuple[Hint, ...]:
        if scene.asleep:
            return (ASLEEP,)
        unused = [] if self._teams_joined else list(TEAM_GESTURES)
        if not self._knocks:
            unused.append(KNOCK)
        # Once the teams answer on their own buttons, the big button is no longer offered for it.
        answer = scene.rules.get(TEAM_PRESS)
        teams_answer = teams_pressed and (scene.team or not scene.running)
        if teams_answer and answer and answer == scene.rules.get(PRESS):
            unused += [PRESS] if answer[0] in scene.lengths else []
        offered = {gesture: how for gesture, how in gestures.items() if gesture not in unused}
        ways = hints(scene.rules, scene.lengths, offered, scene.own_events, bool(scene.question))
        return tuple(Hint(how, printable(what)) for how, what in ways)


def _question(asked: Command | None, scene: Scene, kept: bool) -> str:
    if not asked:
        return ""
    if asked is Command.CARRY_ON:
        return "Carry on with the last game?"
    if asked is Command.LINK:
        return "Link the buzzer, and end its own game?"
    if asked is Command.TRY_LINK:
        return "Is that CircuitPython board your buzzer?"
    if asked is Command.QUIT and kept:
        return "Quit? You can carry on next time."
    if any(scene.scores):
        return f"{_LEAVING[asked]} and lose the score?"
    return f"{_LEAVING[asked]} and drop the clock?" if scene.length else f"{_LEAVING[asked]}?"


def _teams_matter(scene: Scene) -> bool:
    """Teams stay in the background only while the big button can start play without them."""
    if scene.team_names != Settings().team_names:
        return True
    if scene.team or scene.winners or scene.cards or any(scene.scores) or not scene.team_buttons:
        return True
    big = (scene.rules[gesture] for gesture in (PRESS, RELEASE, HOLD) if gesture in scene.rules)
    starts = any(phase != READY or event in scene.lengths for event, phase in big)
    return scene.phase == READY and not starts
