"""Reads in the JSON files in which release 0.5 kept the evening, and then sets them aside."""

import json
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from host_sim import UserError
from host_sim.party.evening._store import PLAYER, Store
from host_sim.party.evening.choices import BEFORE_CHILDREN, FIRST_TEAM, Choices
from host_sim.party.evening.players import Player
from host_sim.party.evening.seen import SeenCards
from host_sim.party.evening.standings import UNKNOWN_WIN, Side, Standings
from host_sim.party.evening.turns import give_seat, log_queue
from host_sim.party.folder import PartyFolder

Fields = dict[str, Any]


def migrate(folder: PartyFolder, store: Store, warn: Callable[[str], None]) -> None:
    """A file that cannot be read or moved stays, so call it again later."""
    for name, read_in in _READERS.items():
        path = folder.find(name)
        if not (path and path.is_file()):
            continue
        try:
            if not _read_in_once(path, read_in, store):
                warn(f"{path} is damaged or from a later version; it is now in set-aside")
            if store.sync():
                folder.set_aside(path)
        except (OSError, UserError) as error:
            warn(f"{path} is tried again later: {getattr(error, 'strerror', error)}")


def _read_in_once(path: Path, read_in: Callable[[Store, Fields], None], store: Store) -> bool:
    """False if the file is damaged."""
    content = path.read_bytes()
    mark = f"{path.name} {zlib.crc32(content):08x}"
    if Choices(store).get(mark):
        return True
    with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
        fields = json.loads(content)
        if fields["version"] == 1:
            read_in(Store(PartyFolder(None), print), fields)  # A trial, so that none is half read.
            read_in(store, fields)
            Choices(store).set(mark, True)
            return True
    return False


def _read_turns(store: Store, fields: Fields) -> None:
    Choices(store).set(FIRST_TEAM, int(fields["first_team"]))
    game = ""
    for change in fields["log"]:
        game = str(change["game"])
        log_queue(store, game, int(change["turns"]), int(change["team"]), change["queue"])
    # These were the last game's teams, both of those shared out and of those with no number.
    for name, team in fields["places"].items():
        give_seat(store, game, Player(name, int(team)))
        store.change(f"UPDATE players SET team = ? WHERE id = {PLAYER}", int(team), name.casefold())


def _read_seen(store: Store, fields: Fields) -> None:
    for kind, cards in fields["seen"].items():
        for card in cards:
            SeenCards(store).add(kind, card)


def _read_standings(store: Store, fields: Fields) -> None:
    standings = Standings(store)
    for result in fields["results"]:
        # A team with no players was credited by its own name. In a tie, which team a player was in
        # was not kept, so each winning team gets them all.
        players = [name for name in result["credited"] if name not in result["winners"]]
        sides = []
        for name, score in zip(result["teams"], result["scores"], strict=True):
            has_won = name in result["winners"]
            had_players = has_won and name not in result["credited"]
            sides.append(Side(str(name), int(score), has_won, players if had_players else []))
        game, match = str(result["game"]), int(result["match"])
        standings.add_win(game, match, UNKNOWN_WIN, str(result["title"]), sides)
    standings.note_play(str(fields["last_game"]), int(fields["played_at"]))
    standings.set_new(bool(fields["is_new"]))


def _read_children(store: Store, fields: Fields) -> None:
    ticked = {kind: list(map(str, names)) for kind, names in fields["ticked"].items()}
    earlier = {"ticked": ticked, "round1_skips": bool(fields["round1_skips"])}
    Choices(store).set(BEFORE_CHILDREN, earlier)


_READERS = {
    ".turns.json": _read_turns,
    ".seen.json": _read_seen,
    ".standings.json": _read_standings,
    ".children.json": _read_children,
}
