"""The two games that only keep time for a boxed game."""

from dataclasses import replace

from game import rules
from game.show.scene import Scene
from game.times_up import TURN, TimesUp
from game.top_of_the_pops import ARTIST, BATTLE, CHALLENGE, TopOfThePops
from host_sim import counted
from host_sim.play.drawing.picture import TIME_UP, Stage
from host_sim.play.hosted import _how_to_play
from host_sim.play.hosted._any_game import HostedGame

ANSWERING = "Name a song, then press"
WRONG_LOSES = "Whoever was wrong loses the battle"
#: In place of the short words that the game has for a small screen.
_WORDS = {
    BATTLE: "Buzzer Battle",
    CHALLENGE: "Challenge!",
    ARTIST: "Artist Round",
    "Head-to-Head": "Name songs that fit",
}


class HostedTopOfThePops(HostedGame):
    game_class = TopOfThePops
    blurb = "The buzzer and timer, for your own cards"
    needs = "the boxed game"
    steps = _how_to_play.TOP_OF_THE_POPS

    def for_room(self, stage: Stage, scene: Scene, paused: bool) -> Stage:
        stage = super().for_room(stage, scene, paused)
        if scene.asleep:
            return stage
        if scene.hold and not paused:
            return replace(stage, heading="", caption="Keep holding", kind="", steps=())
        if stage.kind == rules.WINNER:
            return replace(stage, heading="The battle goes to")
        if stage.steps:
            return replace(stage, caption="")
        stage = replace(
            stage,
            heading=_WORDS.get(stage.heading, stage.heading),
            caption=_WORDS.get(stage.caption, stage.caption),
        )
        if scene.phase == ARTIST:
            return replace(stage, steps=_how_to_play.WAYS)
        return replace(
            stage, aside={BATTLE: ANSWERING, CHALLENGE: WRONG_LOSES}.get(scene.phase, "")
        )

    def hint_words(self, scene: Scene) -> dict[str, str]:
        battle = f"start a {scene.lengths['battle'] // 1000}-second battle"
        if scene.phase == BATTLE:
            battle = "I named a song"
        words = dict.fromkeys((rules.PRESS, rules.TEAM_PRESS), battle)
        words |= dict.fromkeys((rules.HOLD, rules.TEAM_HOLD), "start an Artist Round")
        if scene.phase == rules.READY:
            words[rules.SIDE] = "show a topic for the battle"
        elif scene.phase == CHALLENGE:
            words[rules.TEAM_PRESS] = "our team was right"
        return words


class HostedTimesUp(HostedGame):
    game_class = TimesUp
    blurb = "The timer for each turn, for your own cards"
    needs = "the boxed game"
    steps = _how_to_play.THREE_ROUNDS

    def for_room(self, stage: Stage, scene: Scene, paused: bool) -> Stage:
        stage = super().for_room(stage, scene, paused)
        if scene.asleep or stage.kind == TIME_UP:
            return stage
        if scene.phase == rules.PAUSED:
            return replace(
                stage, aside=f"{counted(scene.seconds, 'second')} left. Play on, or pass?"
            )
        caption = "Guess!" if stage.caption == TURN else stage.caption
        return replace(stage, caption="" if stage.steps else caption)

    def hint_words(self, scene: Scene) -> dict[str, str]:
        if scene.phase == rules.PAUSED:
            return {rules.RELEASE: "play on", rules.SIDE: "", rules.HOLD: "pass to the next team"}
        if scene.phase == TURN:
            return {rules.PRESS: "stop the clock", rules.SIDE: ""}
        return {rules.RELEASE: f"start a {scene.lengths['turn'] // 1000}-second turn"}
