"""What a replay needs to know of the release that saved its record."""

import copy
from dataclasses import replace

from game import games
from game.deck_of_fame import DeckOfFame
from game.files.settings import Settings
from host_sim import SHIPPED
from host_sim.memory_disk import MemoryDisk
from host_sim.play.history._record import Record

#: A record of version 1 holds no lists. Our artists are the same as then, apart from these lines.
_ADDED_SINCE = {
    b"50 Cent\n",
    b"Brenda Lee\n",
    b"Cardi B\n",
    b"Chicago\n",
    b"Chris Brown\n",
    b"Connie Francis\n",
    b"Doja Cat\n",
    b"Drake\n",
    b"Eminem\n",
    b"Fergie\n",
    b"Flo Rida\n",
    b"Jay-Z\n",
    b"John Mellencamp\n",
    b"Kanye West\n",
    b"Kendrick Lamar\n",
    b"Kenny Rogers\n",
    b"Kesha\n",
    b"Lil Nas X\n",
    b"Maroon 5\n",
    b"Monica\n",
    b"Morgan Wallen\n",
    b"Nelly\n",
    b"Nicki Minaj\n",
    b"Pitbull\n",
    b"Shaboozey\n",
    b"Three Dog Night\n",
}


def with_lists_of_then(settings: Settings) -> Settings:
    """A copy of the settings, in which our artists are as they were. The party's own stay."""
    if not isinstance(settings.disk, MemoryDisk):
        return settings
    artists = dict(settings.disk.folders["artists"])
    for path in (SHIPPED / "artists").glob("*.txt"):
        if artists.get(path.name) == path.read_bytes():
            lines = artists[path.name].splitlines(keepends=True)
            artists[path.name] = b"".join(line for line in lines if line not in _ADDED_SINCE)
    then = copy.copy(settings)
    then.disk = MemoryDisk(settings.disk.folders | {"artists": artists})
    return then


def with_first_team_of_then(past: Record) -> Record:
    """Up to version 2, team 1 began any game that a user had built on Deck of Fame."""
    game = games.load(past.game)
    if past.version <= 2 and game.own_file and issubclass(game, DeckOfFame):
        return replace(past, plan=replace(past.plan, first_team=1))
    return past
