"""What a party remembers from game to game: its players, their turns, the cards and the wins."""

from collections.abc import Callable

from game.files.settings import Settings
from host_sim import UserError
from host_sim.party.evening.players import Player, Roster, in_teams
from host_sim.party.evening.seen import SeenCards
from host_sim.party.evening.standings import Standings
from host_sim.party.evening.turns import Turns
from host_sim.party.folder import PartyFolder, usual_path
from host_sim.party.stored import Stored

_USUAL_TEAMS = 2


class Evening:
    def __init__(self, folder: PartyFolder, warn: Callable[[str], None]) -> None:
        self.roster = Roster(folder, warn)
        boot_file = folder.find("boot_out.txt")
        if boot_file and boot_file.exists():
            # The party folder is a board's drive. Each write would restart it, so save elsewhere.
            folder = PartyFolder(usual_path())
        self.turns = Turns(Stored(folder, ".turns.json", warn))
        self.seen = SeenCards(Stored(folder, ".seen.json", warn))
        self.standings = Standings(Stored(folder, ".standings.json", warn))
        self.is_saved = folder.path is not None
        self._warn = warn

    def team_count(self, settings: Settings) -> int:
        """BUZZER_TEAMS; or if that is not set, as many as the players' numbers ask for."""
        numbered = max([_USUAL_TEAMS, *(player.team for player in self.roster.players)])
        return getattr(settings, "teams", numbered)

    def players(self, settings: Settings) -> list[Player]:
        """Everyone, each with a team."""
        return in_teams(self.roster.players, self.team_count(settings))

    def rename(self, old: str, new: str) -> None:
        """The player keeps their turn and their wins."""
        self.turns.rename(old, new)
        self.standings.rename(old, new)

    def save(self) -> None:
        """Writes what has changed. After a failure, it tries again at the next change."""
        for part in (self.standings, self.turns, self.seen):
            if part.is_changed and self.is_saved:
                part.is_changed = False
                try:
                    part.save()
                except UserError as error:
                    self._warn(f"the evening is not kept for next time: {error}")
