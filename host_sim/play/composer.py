"""Makes the pictures. Each is built from public data; only `through_gate` adds a secret."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from game import rules
from game.files.settings import Settings
from game.rules import HOLD, KNOCK, PRESS, READY, RELEASE, TEAM_PRESS
from game.show.scene import Scene
from host_sim.play.drawing.hints import TEAM_GESTURES, Hint, hints
from host_sim.play.drawing.picture import ASLEEP, Picture, Standing, printable, stage
from host_sim.play.drawing.public_scene import look_away, public_stage
from host_sim.play.gate import SecretGate
from host_sim.play.history.playthrough import Playthrough
from host_sim.play.ignored import IgnoredPresses
from host_sim.play.notices import Notices
from host_sim.play.screens import Screens

#: A game's own reason for ignoring a press might name its secret. These cannot.
_REFUSALS = (
    rules.TOO_LATE,
    rules.TOO_SOON,
    rules.NOT_YOUR_TURN,
    rules.NOT_NOW,
    rules.JUST_A_MOMENT,
)


class Composer:
    def __init__(
        self, screens: Screens, gate: SecretGate, notices: Notices, ignored: IgnoredPresses
    ) -> None:
        #: {gesture: how to make it with these keys}
        self.gestures: Mapping[str, str] = {}
        #: Whether the room has a screen of its own, so that the laptop faces the clue-giver.
        self.has_room_screen = False
        self.is_room_open = False
        self._screens = screens
        self._gate = gate
        self._notices = notices
        self._ignored = ignored
        self.begin()

    def begin(self) -> None:
        """A new game is starting."""
        self._teams_joined = self._teams_pressed = False

    def update(self, playing: Playthrough, teams_pressed: bool) -> None:
        """Tells the gate what is in sight. A secret that it holds back waits behind a pause."""
        scene, gate = playing.scene, self._gate
        self._teams_pressed = teams_pressed
        self._teams_joined |= teams_pressed or _teams_matter(playing.hosted.named(scene))
        has_secret, is_in_sight = playing.hosted.has_secret(scene), self._is_in_sight(scene)
        gate.update(has_secret or _is_paused_on_secret(scene), is_in_sight)
        if has_secret and (self._screens.is_stopped or (is_in_sight and gate.is_holding_back)):
            self._screens.pause()
        gate.note_warning(bool(self._look_away(playing)))

    def public_picture(
        self, playing: Playthrough, standings: Callable[[], tuple[Standing, ...]]
    ) -> Picture:
        hosted, gate, is_stopped = playing.hosted, self._gate, self._screens.is_stopped
        scene = hosted.named(playing.scene)
        is_won = scene.caption_kind == rules.WINNER and any(scene.scores) and not scene.asleep
        may_name_secret = scene.guessing and scene.ignored not in _REFUSALS
        refusal = "" if is_stopped or may_name_secret else printable(scene.ignored)
        shown = hosted.for_room(public_stage(scene, is_stopped), scene, is_stopped)
        return Picture(
            shown,
            hints=self._hints(playing),
            teams_joined=self._teams_joined or any(team.players for team in shown.teams),
            ignored=refusal or self._ignored.reason,
            notice=self._notices.current(scene.now, may_show_secrets=False),
            paused=is_stopped,
            look_away=self._look_away(playing),
            room_open=self.is_room_open,
            secrets_shown=not gate.is_on_buzzer_only if gate.has_private_screen else None,
            offers=() if is_stopped or scene.asleep or scene.running else hosted.offers(),
            standings=standings() if is_won else (),
        )

    def through_gate(self, public: Picture, playing: Playthrough) -> Picture:
        hosted = playing.hosted
        if not self._gate.is_open(
            hosted.has_secret(playing.scene), self._is_in_sight(playing.scene)
        ):
            return public
        scene = hosted.named(playing.scene)
        return replace(
            public,
            stage=hosted.for_clue_giver(stage(scene), scene),
            ignored=printable(scene.ignored) or public.ignored,
            notice=self._notices.current(scene.now, may_show_secrets=True),
        )

    def _is_in_sight(self, scene: Scene) -> bool:
        return not (self._screens.is_stopped or scene.asleep or _is_paused_on_secret(scene))

    def _look_away(self, playing: Playthrough) -> str:
        hosted, scene = playing.hosted, playing.scene
        if self._gate.is_on_buzzer_only or not self._screens.shows_game:
            return ""
        is_hiding_secret = self._screens.is_stopped and hosted.has_secret(scene)
        if self.has_room_screen and not self._gate.needs_warning:
            return ""
        return look_away(scene, is_hiding_secret, hosted.clue_giver())

    def _hints(self, playing: Playthrough) -> tuple[Hint, ...]:
        scene, gestures = playing.scene, self.gestures
        if scene.asleep:
            return (ASLEEP,)
        unused = [] if self._teams_joined else list(TEAM_GESTURES)
        if not playing.settings.knocks:
            unused.append(KNOCK)
        # Once the teams answer on their own buttons, the big button is no longer offered for it.
        answer = scene.rules.get(TEAM_PRESS)
        teams_answer = self._teams_pressed and (scene.team or not scene.running)
        if teams_answer and answer and answer == scene.rules.get(PRESS):
            unused += [PRESS] if answer[0] in scene.lengths else []
        offered = {gesture: how for gesture, how in gestures.items() if gesture not in unused}
        # A user's game that is built on one of ours may have given a gesture another meaning.
        words = {} if playing.hosted.game.own_file else playing.hosted.hint_words(scene)
        ways = hints(
            scene.rules, scene.lengths, offered, scene.own_events, bool(scene.question), words
        )
        if PRESS in gestures and (shows := playing.hosted.press_hint(scene)):
            ways = (Hint(gestures[PRESS], shows), *ways)
        return tuple(Hint(how, printable(what)) for how, what in ways)


def for_room(public: Picture) -> Picture:
    """The TV's picture. It has the rules and the menu too, but no notice, hint or question."""
    stage = public.stage
    if stage.is_for_host:
        stage = replace(stage, heading="", caption=stage.heading, options=(), marked=0)
    return Picture(
        stage,
        teams_joined=public.teams_joined,
        paused=public.paused,
        caps=("",) * 4,
        manual=public.manual,
        manual_title=public.manual_title,
        menu=public.menu,
        menu_mark=public.menu_mark,
        standings=public.standings,
        finale=public.finale,
        line_up=public.line_up,
    )


def _is_paused_on_secret(scene: Scene) -> bool:
    """Whether the game's own pause has taken a secret off the screen."""
    return scene.phase == rules.PAUSED and bool(scene.secret_phases) and not scene.guessing


def _teams_matter(scene: Scene) -> bool:
    """Teams stay in the background only while the big button can start play without them."""
    if scene.team_names != Settings().team_names:
        return True
    if scene.team or scene.winners or scene.cards or any(scene.scores) or not scene.team_buttons:
        return True
    big = (scene.rules[gesture] for gesture in (PRESS, RELEASE, HOLD) if gesture in scene.rules)
    starts = any(phase != READY or event in scene.lengths for event, phase in big)
    return scene.phase == READY and not starts
