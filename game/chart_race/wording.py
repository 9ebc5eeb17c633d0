"""All that the players are told and asked. A heading has about 18 letters on the small screen."""

from __future__ import annotations

from game.chart_race import table
from game.chart_race.cards import LEAST_LISTS, MOST_LISTS, OFFERED, SWAP_COST
from game.rules import READY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.chart_race.cards import Card, Collections
    from game.rules import Game, Question

NEEDS_ARTISTS = f"Needs {LEAST_LISTS} to {MOST_LISTS} lists and {OFFERED} names in artists/"
ADVICE = "Chart Race needs .txt lists of artists there; with the box, choose Top of the Pops"
_HEADINGS = {
    table.FACE_OFF: "Know a song? Press",
    table.BATTLE: "Answer, then press",
    table.LOOK: "Performer only",
    table.SET: "Hide it from guessers",
}


def lack(categories: list[str]) -> str:
    if len(categories) > MOST_LISTS:
        return f"Chart Race takes at most {MOST_LISTS} lists of artists; choose with BUZZER_LISTS"
    if len(categories) < LEAST_LISTS:
        return f"Chart Race needs at least {LEAST_LISTS} lists of artists, one for each category"
    return f"Chart Race needs at least {OFFERED} different artists in its lists"


def heading(game: Game, on_show: Card | None) -> str:
    team = game.match.team
    if on_show:
        return on_show.way if on_show.owner == team else "Steal! " + on_show.way
    if game.phase == READY:
        return f"Round {game.match.round}"
    if team and game.phase == table.BATTLE:
        return game.team_name(team)
    return _HEADINGS.get(game.phase, game.team_name(team) if team else "")


def caption(game: Game, prompt: str) -> str:
    if game.phase == READY:
        return "Pick two performers"
    if game.phase in (table.LOOK, table.SET):
        what = "look alone" if game.phase == table.LOOK else "perform"
        return f"{game.team_name(game.match.team)} to {what}"
    return prompt or "Think of a topic, like songs about rain"


def ask_verdict(game: Game, verdicts: list[tuple[str, int]], now: int) -> None:
    words = {"carry on": "Carry on", "battle again": "Battle again"}
    options = [game.team_name(team) if team else words[outcome] for outcome, team in verdicts]
    game.ask("Challenge! Who wins?" if game.clock.length else "Who won the battle?", options, now)


def ask_pick(game: Game, way: str, cards: list[Card], now: int) -> None:
    question = game.ask(
        f"Keep one for {way}", [card.artist for card in cards], now, game.match.team
    )
    question.notes = [game.match.categories[card.category] for card in cards]
    _flag_needed(game, question, [card.category for card in cards], 0)


def ask_check(game: Game, shown: list[Card], now: int) -> None:
    options = ["Go on"]
    for card in shown:
        whose = "our" if card.owner == game.match.team else "their"
        options.append(f"{'Undo' if card.won_by else 'Add'} {whose} {card.way}")
    game.ask("Score right?", options, now, game.match.team)


def ask_swap(game: Game, collections: Collections, first: int, now: int) -> None:
    team = game.match.team
    on_offer = collections.on_offer(team)
    text = f"Pay {SWAP_COST} cards ({collections.categories[collections.biggest(team)]}) for:"
    if collections.winner(first) == 3 - team:
        text = "No swap loses! " + text
    question = game.ask(
        text, ["No swap"] + [collections.categories[category] for category in on_offer], now, team
    )
    _flag_needed(game, question, on_offer, 1)


def _flag_needed(game: Game, question: Question, categories: list[int], first: int) -> None:
    """Under the easy rule, any card is as good as another."""
    if not game.setting("cards_to_win"):
        counts = game.match.cards[game.match.team - 1]
        question.flagged = [at for at, kind in enumerate(categories, first) if not counts[kind]]
