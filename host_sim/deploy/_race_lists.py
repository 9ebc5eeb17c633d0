"""Changes BUZZER_LISTS when a deploy would leave Chart Race with lists that it cannot play."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from json import dumps
from pathlib import PurePosixPath

from game.chart_race.cards import LEAST_LISTS, MOST_LISTS, OFFERED
from game.files import folder, settings_file
from host_sim import few, lists, settings_edit
from host_sim.deploy import manifest
from host_sim.deploy.firmware import EXAMPLE_SETTINGS
from host_sim.deploy.install import SETTINGS, Plan


def mended(
    settings: bytes, ours: dict[str, bytes], given: Collection[str], files: dict[str, bytes]
) -> tuple[bytes, str] | None:
    """Returns settings.toml with a new BUZZER_LISTS, and a message for the user.

    `files` are all that the drive will have, and `given` the paths that the user is adding now.
    """
    settings = settings or ours[EXAMPLE_SETTINGS]
    cards = _lists_among(files)
    named = settings_file.parse(settings, SETTINGS).lists
    in_play = folder.wanted(list(cards), named)
    # Names that were ticked stay first. With none ticked, the user's lists come before ours.
    ranked = sorted(cards, key=lambda path: (path not in in_play, path not in given, path in ours))
    chosen = ranked[:MOST_LISTS]
    if _can_be_played(in_play, cards) or not _can_be_played(chosen, cards):
        return None
    names = [PurePosixPath(path).stem for path in cards if path in chosen]
    others = [PurePosixPath(path).stem for path in cards if path not in chosen]
    value = ", ".join(folder.unknown(named, names + others) + names)
    left_out = f", and not {few(others)}" if others else ""
    return (
        settings_edit.merge(settings, {"BUZZER_LISTS": dumps(value, ensure_ascii=False)}),
        f"Set BUZZER_LISTS in {SETTINGS}: Chart Race takes {LEAST_LISTS} to {MOST_LISTS} lists and"
        f" {OFFERED} artists, so it plays {', '.join(names)}{left_out}",
    )


def _can_be_played(paths: Sequence[str], cards: dict[str, list[str]]) -> bool:
    artists = {card.lower() for path in paths for card in cards[path]}
    return LEAST_LISTS <= len(paths) <= MOST_LISTS and len(artists) >= OFFERED


def files_afterwards(steps: Plan) -> dict[str, bytes]:
    """The contents, by path, of the files to be written and of those that stay in artists/."""
    files = {
        f"artists/{path.name}": manifest.contents(path) or b""
        for path in steps.drive.glob("artists/[!.]*")
    }
    staying = {name: files[name] for name in files if name not in steps.remove + steps.back_up}
    return staying | steps.write


def _lists_among(files: dict[str, bytes]) -> dict[str, list[str]]:
    found = {}
    for name, content in sorted(files.items()):
        if name.startswith("artists/") and name.lower().endswith(".txt"):
            with suppress(ValueError):  # Deploy's own checks report an unreadable list.
                found[name] = lists.entries_in(content.decode())
    return found
