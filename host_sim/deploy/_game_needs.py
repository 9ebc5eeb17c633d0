"""Reports what the chosen game needs and the board lacks: a screen, or enough lists and entries."""

from collections.abc import Iterator

from game import games
from game.files.settings import Settings, own_setting
from game.rules import Game
from host_sim import counted, my_games
from host_sim.deploy.install import SETTINGS


def unmet(
    settings: Settings, has_screen_pins: bool, dealt: dict[str, list[list[str]]]
) -> Iterator[str]:
    """`dealt` maps each folder that could be read to the entries of each of its lists in play."""
    names = _games_to_check(settings)
    race = games.load("chart-race")
    _, most_race_lists, _ = race.list_needs
    # Too many lists in artists/ means that the user added some, and so means to play Chart Race.
    if "chart-race" not in names and len(dealt.get("artists", ())) > most_race_lists:
        yield from _list_problems(race, settings, "artists", dealt["artists"])
    for name in names:
        game = my_games.declared(name)
        if not game:
            continue
        if game.needs_screen and not has_screen_pins and name == names[0]:
            yield (
                f"{SETTINGS}: {game.title} needs a screen, and that has no pins."
                " Set BUZZER_SDA_PIN and BUZZER_SCL_PIN, or choose another game"
            )
        if game.needs_screen or has_screen_pins:  # With no screen, it plays from cards.
            main_folder = next(iter(my_games.folders(game)), "")
            if main_folder in dealt:
                yield from _list_problems(game, settings, main_folder, dealt[main_folder])


def _games_to_check(settings: Settings) -> list[str]:
    """The chosen game, then each game whose deck size is set: the user means to play those too."""
    names = [settings.game] if settings.game else []
    for name in games.NAMES:
        _, _, needed = games.load(name).list_needs
        if isinstance(needed, str) and hasattr(settings, needed) and name not in names:
            names.append(name)
    return names


def _list_problems(
    game: type[Game], settings: Settings, folder: str, lists: list[list[str]]
) -> Iterator[str]:
    fewest, most, needed = game.list_needs
    count = len({entry.lower() for entries in lists for entry in entries})
    plural = "cards" if game.deals_from[0] == "own" else folder
    singular = plural[:-1]
    has_only = f"{folder}/ has only {counted(count, f'different {singular}')}"
    if not fewest <= len(lists) <= most:
        fix = "Choose some with BUZZER_LISTS" if len(lists) > most else "Add one for each category"
        has = f"{folder}/ has {counted(len(lists), 'list')} to play"
        yield f"{has}, and {game.title} needs {fewest} to {most}. {fix}"
    elif needed and not count:
        fix = "Put .txt lists there"
        if not game.needs_screen:
            fix += '; or, to play from cards with no screen, set BUZZER_SDA_PIN = "none"'
        yield f"{folder}/ has no {plural} for {game.title}. {fix}"
    if isinstance(needed, str):  # the name of the setting that gives the deck's size
        size = own_setting(settings, game.own_settings, needed)
        if 0 < 2 * count < size:  # A deck that is a little short plays well enough.
            fix = f"Add more, or lower BUZZER_{needed.upper()}"
            yield f"{has_only} for {game.title}'s deck of {size}. {fix}"
    elif 0 < count < needed:
        yield f"{has_only} to play, and {game.title} needs {needed}. Add more"
