"""Makes the picture: the scene, and around it the hints, any notice and any question."""

from collections.abc import Mapping

from game import rules
from game.files.settings import Settings
from game.rules import HOLD, KNOCK, PRESS, READY, RELEASE, TEAM_PRESS
from game.show.scene import Scene
from host_sim.play.closing import standings_of
from host_sim.play.commands import Command
from host_sim.play.drawing.hints import TEAM_GESTURES, Hint, hints
from host_sim.play.drawing.picture import ASLEEP, Picture, Stage, Standing, printable, stage
from host_sim.play.drawing.public_scene import public_stage
from host_sim.play.ui import Ui

_LEAVING = {
    Command.QUIT: "Quit",
    Command.NEXT_GAME: "Change game",
    Command.NEW_GAME: "Start again with the new set-up",
}
_QUESTIONS = {
    Command.CARRY_ON: "Carry on with the last game?",
    Command.LINK: "Link the buzzer, and end its own game?",
    Command.TRY_LINK: "Is that CircuitPython board your buzzer?",
    Command.DEAL: "Shall the players choose the deck?",
    Command.KEEP_GUESTS: "Keep the guests' names from last time?",
    Command.END_EVENING: "Begin a new evening?",
}
_ANSWERS: dict[Command | None, tuple[str, str]] = {
    Command.CARRY_ON: ("Carry on", "New game"),
    Command.NEW_GAME: ("Yes", "Not yet"),
    Command.LINK: ("Link it", "Leave it"),
    Command.TRY_LINK: ("Link it", "Leave it"),
    Command.DEAL: ("Choose it", "Just deal"),
    Command.KEEP_GUESTS: ("Keep them", "Start afresh"),
    Command.END_EVENING: ("Yes", "Not yet"),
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
    def __init__(self, ui: Ui) -> None:
        #: {gesture: how to make it with these keys}
        self.gestures: Mapping[str, str] = {}
        #: Whether this game could be carried on after a quit.
        self.is_kept = False
        self._ui = ui
        self._teams_joined = False

    def begin(self) -> None:
        """A new game is starting."""
        self._teams_joined = False

    def picture(self, settings: Settings, teams_pressed: bool, party_folder: str) -> Picture:
        ui, dialogue = self._ui, self._ui.dialogue
        scene = ui.view.named(ui.scene)
        self._teams_joined |= teams_pressed or _teams_matter(scene)
        is_private = not (dialogue.stopped or ui.hides_secrets)
        manual, secrecy = ui.rules_on_show(settings), ui.secrecy
        return Picture(
            ui.view.for_clue_giver(stage(scene), scene) if is_private else self._public_stage(),
            hints=self._hints(settings.knocks, teams_pressed),
            teams_joined=self._teams_joined,
            ignored=self._ignored(),
            notice=ui.notices.current(scene.now, is_private),
            question=_question(dialogue.question, scene, self.is_kept),
            answers=_ANSWERS.get(dialogue.question, Picture.answers),
            marked_answer=0 if dialogue.marked is Command.YES else 1,
            manual=manual.text,
            manual_title=manual.title,
            manual_has_teams=manual.team_buttons,
            muted=dialogue.muted,
            paused=dialogue.stopped,
            look_away=ui.look_away(),
            party=printable(party_folder),
            room_open=ui.has_room_screen(),
            secrets_shown=not secrecy.is_on_buzzer_only if secrecy.has_private_screen else None,
            menu=ui.menu.entries if ui.is_choosing else (),
            menu_mark=ui.menu.mark,
            offers=() if dialogue.stopped or scene.asleep or scene.running else ui.view.offers(),
            standings=self._standings(),
            finale=ui.closing.finale if ui.closing.is_open else None,
        )

    def room_picture(self, ours: Picture) -> Picture:
        """The TV's picture. It has the rules and the menu too, but no notice or hint."""
        return Picture(
            self._public_stage(),
            teams_joined=ours.teams_joined,
            paused=ours.paused,
            caps=("",) * 4,
            manual=ours.manual,
            manual_title=ours.manual_title,
            menu=ours.menu,
            menu_mark=ours.menu_mark,
            standings=ours.standings,
            finale=ours.finale,
        )

    def _standings(self) -> tuple[Standing, ...]:
        scene = self._ui.scene
        is_won = scene.caption_kind == rules.WINNER and any(scene.scores) and not scene.asleep
        return standings_of(self._ui.evening.standings) if is_won or self._ui.is_choosing else ()

    def _public_stage(self) -> Stage:
        scene, paused = self._ui.view.named(self._ui.scene), self._ui.dialogue.stopped
        return self._ui.view.for_room(public_stage(scene, paused), scene, paused)

    def _ignored(self) -> str:
        ui, scene = self._ui, self._ui.scene
        may_name_secret = scene.guessing and scene.ignored not in _REFUSALS
        if ui.dialogue.stopped or (ui.hides_secrets and may_name_secret):
            return ""
        return printable(scene.ignored)

    def _hints(self, knocks: bool, teams_pressed: bool) -> tuple[Hint, ...]:
        scene, gestures = self._ui.scene, self.gestures
        if scene.asleep:
            return (ASLEEP,)
        unused = [] if self._teams_joined else list(TEAM_GESTURES)
        if not knocks:
            unused.append(KNOCK)
        # Once the teams answer on their own buttons, the big button is no longer offered for it.
        answer = scene.rules.get(TEAM_PRESS)
        teams_answer = teams_pressed and (scene.team or not scene.running)
        if teams_answer and answer and answer == scene.rules.get(PRESS):
            unused += [PRESS] if answer[0] in scene.lengths else []
        offered = {gesture: how for gesture, how in gestures.items() if gesture not in unused}
        ways = hints(scene.rules, scene.lengths, offered, scene.own_events, bool(scene.question))
        if PRESS in gestures and (shows := self._ui.view.press_hint(scene)):
            ways = (Hint(gestures[PRESS], shows), *ways)
        return tuple(Hint(how, printable(what)) for how, what in ways)


def _question(asked: Command | None, scene: Scene, kept: bool) -> str:
    if not asked:
        return ""
    if asked in _QUESTIONS:
        return _QUESTIONS[asked]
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
