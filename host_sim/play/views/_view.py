"""What can be shown of any game: who plays, a card that it has revealed, and how to play again."""

import copy
from dataclasses import replace

from game import rules
from game.show.scene import Scene
from host_sim import few
from host_sim.party.evening.turns import Lineup
from host_sim.play.commands import Command, Offer
from host_sim.play.drawing.picture import Place, Stage, printable
from host_sim.play.plug import Chime

_REVEAL_MS = 2000
_NOT_PLAY = ("sleep", "wake", "category")
#: The first is for the team that is up. Chart Race has two teams up at once.
_NEXT_PLAYER = (Command.NEXT_PLAYER, Command.NEXT_RIVAL)


class View:
    #: Whether the game's teams take turns by player.
    has_turns = False

    def __init__(self, game: rules.Game, lineup: Lineup, first_team: int) -> None:
        self.game = game
        game.keeps_history = True
        #: A sound that is due. Whoever plays it clears this.
        self.chime: Chime | None = None
        #: The names of the party's teams that this game has no place for.
        self.teams_left_out: list[str] = []
        self.has_begun = False
        self._lineup = lineup
        self._first_team = first_team
        self._last_reveal = (game.revealed, game.revealed_at)

    @property
    def is_cardless(self) -> bool:
        """Whether it is one of our own games that need no box."""
        return self.has_turns and not self.game.own_file

    def follow(self, event: str, text: str, team: int) -> None:
        """Called after each event, also in a replay."""
        self.has_begun |= event not in _NOT_PLAY
        reveal = (self.game.revealed, self.game.revealed_at)
        if self.game.revealed and reveal != self._last_reveal:
            self.chime = Chime.REVEAL
        self._last_reveal = reveal

    def teams_up(self) -> tuple[int, ...]:
        """The teams that have a player up, or about to be."""
        return ()

    def clue_giver(self) -> str:
        """The one player who may see the next secret, if that is known."""
        teams = self.teams_up()
        return self._lineup.up(teams[0]) if len(teams) == 1 else ""

    def offers(self) -> tuple[Offer, ...]:
        offers = []
        for command, team in zip(_NEXT_PLAYER, self.teams_up(), strict=False):
            queue = self._lineup.queue(team)
            if len(queue) > 1:
                offers.append(Offer(command, printable(f"{queue[1]} instead of {queue[0]}")))
        return tuple(offers)

    def obey(self, command: Command) -> None:
        for next_player, team in zip(_NEXT_PLAYER, self.teams_up(), strict=False):
            if command is next_player:
                self._lineup.move_on(team)

    def is_humming(self) -> bool:
        """Whether the room may be listening to a hum, which a sound would drown."""
        return False

    def named(self, scene: Scene) -> Scene:
        """The scene, or a copy that says which player is up. Every screen starts from this."""
        return scene

    def press(self, button: int, scene: Scene, now: int) -> None:
        """Called when a button has gone down."""

    def for_room(self, stage: Stage, scene: Scene, paused: bool) -> Stage:
        """Adds only what can no longer be guessed."""
        # With no score, a winner has won only a battle, and the game is not over.
        if stage.kind == rules.WINNER and any(scene.scores):
            stage = replace(stage, aside=_how_to_play_again(scene))
        if not paused and scene.now < self.game.revealed_at + _REVEAL_MS:
            stage = replace(stage, revealed=printable(self.game.revealed))
        if self.teams_left_out and not (self.has_begun or scene.asleep):
            stage = replace(stage, remark=printable(self._who_plays()))
        return stage

    def for_clue_giver(self, stage: Stage, scene: Scene) -> Stage:
        return stage if scene.guessing else self.for_room(stage, scene, paused=False)

    def hand(self, scene: Scene) -> tuple[Place, ...]:
        """The secret cards that the clue-giver is looking at, apart from the caption."""
        return ()

    def press_hint(self, scene: Scene) -> str:
        """What a press of the big button shows, where the game has no rule for one."""
        return ""

    def _who_plays(self) -> str:
        playing = [self.game.team_name(team) for team in self._lineup.members]
        joining = []
        for team, team_name in enumerate(playing, 1):
            names = [player.name for player in self._lineup.shared_out if player.team == team]
            if names:
                verb = "join" if len(names) > 1 else "joins"
                joining.append(f"{', '.join(names)} {verb} {team_name}")
        rest = "; ".join(joining) or f"It has no place for {few(self.teams_left_out)}"
        return f"{' and '.join(playing)} play this game. {rest}."

    def _player_or_team(self, team: int) -> str:
        return self._lineup.up(team) or self.game.team_name(team)

    def _for_team(self, team: int) -> str:
        player, team_name = self._lineup.up(team), self.game.team_name(team)
        return f"{player} for {team_name}" if player else team_name

    def _gives_clues(self, team: int) -> str:
        player = self._lineup.up(team)
        return f"{player} gives the clues" if player else f"{self.game.team_name(team)} to start"


def reworded(scene: Scene, **fields: object) -> Scene:
    changed = copy.copy(scene)
    vars(changed).update(fields)
    return changed


def _how_to_play_again(scene: Scene) -> str:
    verbs = {rules.RELEASE: "Tap", rules.PRESS: "Press", rules.HOLD: "Hold"}
    possible = [gesture for gesture in verbs if gesture in scene.rules]
    for_new_game = [gesture for gesture in possible if scene.rules[gesture][0] == "new_game"]
    gesture = next(iter(for_new_game + possible), None)
    return f"{verbs[gesture]} the big button to play again" if gesture else ""
