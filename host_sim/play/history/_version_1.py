"""A record of version 1 holds no lists, so its replay needs the lists of its release."""

import copy

from game.files.settings import Settings
from host_sim import SHIPPED
from host_sim.memory_disk import MemoryDisk

#: Our lists of artists are the same as then, apart from these lines.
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
