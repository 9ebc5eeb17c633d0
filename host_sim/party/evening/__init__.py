"""What a party remembers from game to game: its players, their turns, the cards and the wins."""

from collections.abc import Callable

from game.files.settings import Settings
from host_sim.party.evening import _json_files
from host_sim.party.evening._store import PLAYER, Store
from host_sim.party.evening.choices import Choices
from host_sim.party.evening.players import Player, Roster, in_teams
from host_sim.party.evening.seen import SeenCards
from host_sim.party.evening.standings import Standings
from host_sim.party.evening.turns import Lineup
from host_sim.party.folder import PartyFolder

_USUAL_TEAMS = 2


class Evening:
    def __init__(self, folder: PartyFolder, warn: Callable[[str], None]) -> None:
        self.roster = Roster(folder, warn)
        self.store = Store(folder, warn)
        self.choices = Choices(self.store)
        self.seen = SeenCards(self.store)
        self.standings = Standings(self.store)
        self._folder = folder
        self._warn = warn
        self.reread()

    def reread(self) -> None:
        """Takes in what has changed in the folder, and tries again whatever has failed."""
        self.roster.read()
        if self.store.sync():
            _json_files.migrate(self._folder, self.store, self._warn)

    def team_count(self, settings: Settings) -> int:
        """BUZZER_TEAMS; or if that is not set, as many as the players' numbers ask for."""
        numbered = max([_USUAL_TEAMS, *(player.team for player in self.roster.players)])
        return getattr(settings, "teams", numbered)

    def players(self, settings: Settings) -> list[Player]:
        """Everyone, each with a team. One who has no number keeps the team that they first join."""
        count = self.team_count(settings)
        joined = dict(
            self.store.read("SELECT folded_name, team FROM players WHERE team <= ?", count)
        )
        listed = self.roster.players
        known = [Player(name, team or joined.get(name.casefold(), 0)) for name, team in listed]
        players = in_teams(known, count)
        for (name, number), player in zip(listed, players, strict=True):
            team = 0 if number else player.team
            self.store.change(
                f"UPDATE players SET team = ? WHERE id = {PLAYER} AND team != ?",
                *(team, self.store.know_player(name), team),
            )
        return players

    def forget_joined_teams(self) -> None:
        self.store.change("UPDATE players SET team = 0 WHERE team")

    def lineup(self, game: str, team_count: int) -> Lineup:
        return Lineup(self.store, game, team_count)

    def rename(self, old: str, new: str) -> None:
        """The player keeps their turn, their team and their wins."""
        old_key, new_key = self.store.know_player(old), new.casefold()
        if new_key != old_key:
            self.store.change(
                "UPDATE players SET folded_name = NULL WHERE folded_name = ?", new_key
            )
        self.store.change(
            "UPDATE players SET folded_name = ?, name = ? WHERE folded_name = ?",
            *(new_key, new, old_key),
        )
