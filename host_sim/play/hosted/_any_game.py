"""The laptop's side of any game: who plays, how to play, and a card that it has revealed."""

from __future__ import annotations

import copy
from collections import Counter
from dataclasses import replace

from game import rules
from game.files.settings import Settings
from game.show.scene import Scene
from host_sim import few
from host_sim.party.evening import Evening
from host_sim.party.evening.awards import Turn
from host_sim.play import manual
from host_sim.play.commands import Command, Offer
from host_sim.play.deal import Plan
from host_sim.play.drawing.picture import Place, Stage, Step, printable
from host_sim.play.plug import Chime

_REVEAL_MS = 2000
_MENU_HOLD = "While no clock runs, hold the side button for the menu."
_NOT_PLAY = ("sleep", "wake", "category")
#: The first is for the team that is up. Chart Race has two teams up at once.
_NEXT_PLAYER = (Command.NEXT_PLAYER, Command.NEXT_RIVAL)


class HostedGame:
    game_class = rules.Game
    #: Its line on the menu, and what else the table needs for it.
    blurb = ""
    needs = "nothing else"
    #: Whether the game's teams take turns by player.
    has_turns = False
    steps: tuple[Step, ...] = ()

    def __init__(self, game: rules.Game, plan: Plan, evening: Evening, game_id: str) -> None:
        self.game = game
        game.keeps_history = True
        team_count = len(game.match.scores)
        self.lineup = evening.lineup(game_id, team_count)
        #: A sound that is due. Whoever plays it clears this.
        self.chime: Chime | None = None
        self._plan = plan
        self._evening = evening
        self._first_team = plan.first_team if 0 < plan.first_team <= team_count else 1
        self._has_begun = False
        self._members = self.lineup.members
        self._teams_left_out: list[str] = []  # the party's teams that this game has no place for
        self._last_reveal = (game.revealed, game.revealed_at)
        #: In both of these, a turn is (its team, the number of turns that ended before it).
        self._cards_by_turn = Counter[tuple[int, int]]()
        self._battles_won: set[tuple[int, int]] = set()

    @classmethod
    def begin(
        cls, game: type[rules.Game], settings: Settings, plan: Plan, evening: Evening, game_id: str
    ) -> HostedGame:
        return cls(game(settings), plan, evening, game_id)

    @property
    def is_cardless(self) -> bool:
        """Whether it is one of our own games that need no box."""
        return self.has_turns and not self.game.own_file

    def manual(self) -> manual.Manual:
        found = manual.of_game(type(self.game), self.game.settings)
        return found._replace(text=f"{found.text}\n{_MENU_HOLD}") if self.is_cardless else found

    def players_deal(self, settings: Settings) -> Plan | None:
        """A plan for the players to choose the deck, if the game could begin that way."""
        return None

    def next_plan(self) -> Plan | None:
        """The plan for the game that follows this one, unless that is dealt afresh."""
        return None

    def seat(self, settings: Settings) -> None:
        """Call it with the party's settings when players may have come, gone or moved."""
        players = self._evening.players(settings)
        self.lineup.seat(players)
        # A game that keeps no score has no line-up, but the room still sees who is in which team.
        self._members = self.lineup.members or {
            team: [player.name for player in players if player.team == team] for team in (1, 2)
        }
        if self.lineup.members:
            count = max([self._evening.team_count(settings), *(player.team for player in players)])
            self._teams_left_out = settings.team_names[len(self.lineup.members) : count]

    def before_press(self, button: int, scene: Scene, now: int) -> None:
        """Called when a button goes down, also in a replay."""

    def after_event(self, event: str, text: str, team: int) -> None:
        """Called after each event, also in a replay."""
        self._has_begun |= event not in _NOT_PLAY
        if event == "new_game":
            self._cards_by_turn.clear()
            self._battles_won.clear()
        reveal = (self.game.revealed, self.game.revealed_at)
        if self.game.revealed and reveal != self._last_reveal:
            self.chime = Chime.REVEAL
        self._last_reveal = reveal

    def turns(self) -> list[Turn]:
        """What each player has done in this game, for the evening's awards."""
        return [
            Turn(player, cards, turn in self._battles_won)
            for turn, cards in self._cards_by_turn.items()
            if (player := self.lineup.was_up(*turn))
        ]

    def teams_up(self) -> tuple[int, ...]:
        """The teams that have a player up, or about to be."""
        return ()

    def teams_in_turn(self) -> tuple[int, ...]:
        """The teams whose player has begun a turn, and not yet ended it."""
        return () if self.game.phase == rules.READY else self.teams_up()

    def clue_giver(self) -> str:
        """The one player who may see the next secret, if that is known."""
        teams = self.teams_up()
        return self.lineup.up(teams[0]) if len(teams) == 1 else ""

    def offers(self) -> tuple[Offer, ...]:
        offers = []
        for command, team in zip(_NEXT_PLAYER, self.teams_up(), strict=False):
            queue = self.lineup.queue(team)
            if len(queue) > 1:
                offers.append(Offer(command, printable(f"Let {queue[1]} go instead of {queue[0]}")))
        return tuple(offers)

    def handle(self, command: Command) -> None:
        for next_player, team in zip(_NEXT_PLAYER, self.teams_up(), strict=False):
            if command is next_player:
                self.lineup.move_on(team)

    def is_humming(self) -> bool:
        """Whether the room may be listening to a hum, which a sound would drown."""
        return False

    def named(self, scene: Scene) -> Scene:
        """The scene, or a copy that says which player is up. Every screen starts from this."""
        return scene

    def for_room(self, stage: Stage, scene: Scene, paused: bool) -> Stage:
        """Adds only what can no longer be guessed."""
        if not paused and scene.now < self.game.revealed_at + _REVEAL_MS:
            stage = replace(stage, revealed=printable(self.game.revealed))
        if self._has_begun or scene.asleep:
            return stage
        remarks = filter(None, (self._who_plays(), self._who_lacks_players()))
        teams = tuple(
            team._replace(players=printable(", ".join(self._members.get(number, ()))))
            for number, team in enumerate(stage.teams, 1)
        )
        return replace(
            stage,
            has_begun=False,
            teams=teams,
            steps=() if self.game.own_file else self.steps,
            remark=printable(" ".join(remarks)),
        )

    def for_clue_giver(self, stage: Stage, scene: Scene) -> Stage:
        return stage if scene.guessing else self.for_room(stage, scene, paused=False)

    def hand(self, scene: Scene) -> tuple[Place, ...]:
        """The secret cards that the clue-giver is looking at, apart from the caption."""
        return ()

    def has_secret(self, scene: Scene) -> bool:
        return scene.guessing or bool(self.hand(scene))

    def cards_in_play(self) -> list[str]:
        """The secrets that are dealt. Saved games have a checksum of them, so keep it as it is."""
        game = self.game
        if game.caption_kind() != rules.SECRET:
            return []
        return list(game.open_question.options) if game.open_question else [game.caption()]

    def hint_words(self, scene: Scene) -> dict[str, str]:
        """By gesture: what it does just now, or "" if that is not worth a hint."""
        return {}

    def press_hint(self, scene: Scene) -> str:
        """What a press of the big button shows, where the game has no rule for one."""
        return ""

    def _who_lacks_players(self) -> str:
        members = self.lineup.members
        empty = [self.game.team_name(team) for team in members if not members[team]]
        if not (self.has_turns and 0 < len(empty) < len(members)):
            return ""
        return f"Nobody is in {few(empty)}: move some players there."

    def _who_plays(self) -> str:
        if not self._teams_left_out:
            return ""
        playing = [self.game.team_name(team) for team in self.lineup.members]
        joining = []
        for team, team_name in enumerate(playing, 1):
            names = [player.name for player in self.lineup.shared_out if player.team == team]
            if names:
                verb = "join" if len(names) > 1 else "joins"
                joining.append(f"{', '.join(names)} {verb} {team_name}")
        rest = "; ".join(joining) or f"It has no place for {few(self._teams_left_out)}"
        return f"{' and '.join(playing)} play this game. {rest}."

    def _player_or_team(self, team: int) -> str:
        return self.lineup.up(team) or self.game.team_name(team)

    def _who_had_turn(self, team: int, turns_ended: int) -> str:
        return self.lineup.was_up(team, turns_ended) or self.game.team_name(team)

    def _for_team(self, team: int) -> str:
        player, team_name = self.lineup.up(team), self.game.team_name(team)
        return f"{player} for {team_name}" if player else team_name

    def _gives_clues(self, team: int) -> str:
        player = self.lineup.up(team)
        return f"{player} gives the clues" if player else f"{self.game.team_name(team)} to play"


def reworded(scene: Scene, **fields: object) -> Scene:
    changed = copy.copy(scene)
    vars(changed).update(fields)
    return changed


def got(player: str, count: int) -> str:
    return printable(f"{player} got {count or 'none'}")
