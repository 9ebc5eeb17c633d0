"""Chart Race's cards as the room may see them: face down until they can no longer be guessed."""

from game.chart_race import ChartRace
from game.chart_race.cards import WAYS, Card, Round
from game.chart_race.table import ARTIST
from host_sim.play.drawing.picture import Place, Word, printable


def board(game: ChartRace, cards: Round) -> tuple[Place, ...]:
    return tuple(_place(game, cards, team, way) for team in (1, 2) for way in WAYS)


def collections(game: ChartRace) -> tuple[tuple[Word, ...], ...]:
    """For each team, its cards with their categories."""
    held = game.steps.held
    return tuple(
        tuple(
            Word(printable(card.artist), printable(held.categories[card.category]))
            for card in sorted(cards, key=lambda card: card.category)
        )
        for cards in held.cards
    )


def face_up(game: ChartRace, card: Card, turned_at: int) -> Place:
    return Place(
        card.way,
        card.owner,
        is_filled=True,
        artist=printable(card.artist),
        note=printable(game.note_of(card.artist)) if game.note_of else "",
        won_by=card.won_by,
        turned_at=turned_at,
    )


def _place(game: ChartRace, cards: Round, team: int, way: str) -> Place:
    for card in cards.kept:
        if (card.owner, card.way) != (team, way):
            continue
        if card.won_by:
            return face_up(game, card, card.turned_at)
        if cards.ended_at:
            return face_up(game, card, cards.ended_at)
        is_up = game.phase == ARTIST and card is cards.on_show
        return Place(way, team, is_filled=True, is_up=is_up)
    return Place(way, team)
