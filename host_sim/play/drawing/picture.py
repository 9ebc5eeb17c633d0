"""The scene in words and screen colours, as both the window and the terminal show it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from game import rules
from game.looks import TEAM_COLOURS
from game.show.ring import CHEER_MS
from game.show.scene import Scene
from host_sim import counted
from host_sim.play.commands import Offer
from host_sim.play.drawing.hints import Hint

Colour = tuple[int, int, int]

TIME_UP = "Time's up!"
SECRET = "?"
ASLEEP = Hint("Any button", "wake up")
NEEDED = "Needed"
TICK = "✓"
_OPTIONS_PER_PAGE = 12


class Team(NamedTuple):
    name: str
    colour: Colour
    score: int | None  # None in a game that keeps none
    playing: bool  # on the clock, or next to play
    won: bool
    cards: tuple[int, ...] = ()  # how many it holds of each category
    players: str = ""  # set only before a game's first press


class Option(NamedTuple):
    text: str
    note: str  # the game's own remark, such as the card's category.
    flagged: bool


class Place(NamedTuple):
    """One of a team's three places on Chart Race's board."""

    way: str
    owner: int
    is_filled: bool = False
    is_up: bool = False  # True while the card is being performed.
    artist: str = ""  # `artist` and `note` are empty while the card is face down.
    note: str = ""
    won_by: int = 0  # A card that is face up and won by nobody was missed.
    turned_at: int = 0


class Entry(NamedTuple):
    """One game on the menu, or something else that the host can do."""

    name: str
    title: str
    colour: int
    line: str
    needs: str
    is_action: bool = False


@dataclass(frozen=True)
class Word:
    """A card that can no longer be guessed."""

    GUESSED = "guessed"
    PASSED = "passed"
    LAST = "last word"

    text: str
    fate: str  # one of the above; or in a collection, its category


class Standing(NamedTuple):
    name: str
    wins: int


class Summary(NamedTuple):
    """What the finale says of an evening."""

    title: str
    champions: str
    how_many: str  # their wins, in words
    others: tuple[Standing, ...]
    awards: tuple[tuple[str, str, str], ...]  # each one's title, player and figure
    results: tuple[tuple[str, str, str], ...]  # each game's title, winners and scores


class Sketch(Enum):
    BUTTON = auto()
    SONG = auto()
    CARDS = auto()
    TALK = auto()
    ONE_WORD = auto()
    KAZOO = auto()
    MIME = auto()
    ARROW = auto()


class Step(NamedTuple):
    sketch: Sketch
    text: str
    example: str


@dataclass(frozen=True)
class Stage:
    """The state of the game, as it is shown."""

    title: str
    round: str = ""
    clock: str = ""
    heading: str = ""
    caption: str = ""
    guessing: bool = False  # If true, the caption is a word to guess.
    teams: tuple[Team, ...] = ()
    team_buttons: bool = False
    kind: str = ""  # the scene's kind of caption, or TIME_UP
    options: tuple[Option, ...] = ()  # a question's options; the caption is its text
    marked: int = 0
    categories: tuple[str, ...] = ()
    cards_left: str = ""
    note: str = ""  # about the word to guess, or the marked option
    option_notes: tuple[str, ...] = ()  # empty unless some option is a card with a note
    goal: str = ""
    aside: str = ""  # a line under the caption
    revealed: str = ""  # the word that has just been guessed
    board: tuple[Place, ...] = ()
    hand: tuple[Place, ...] = ()  # the performer's own cards, which are secret
    #: The results of a game that is won: the columns' headings, and then a row for each team.
    finish: tuple[tuple[str, ...], ...] = ()
    collections: tuple[tuple[Word, ...], ...] = ()  # each team's cards, in a game that is won
    words: tuple[Word, ...] = ()
    steps: tuple[Step, ...] = ()  # how to play
    choices: tuple[str, ...] = ()  # what the side button steps through; `marked` is among them
    is_for_host: bool = False  # If true, the TV gets only the heading, and not the question.
    has_begun: bool = True  # False until the first press
    remark: str = ""  # who plays, before a game that takes fewer teams than there are
    is_timed: bool = False  # A clock is running or frozen, or has just run out.
    has_secrets: bool = False  # False for a game that only keeps time


@dataclass(frozen=True)
class Picture:
    """All that a player sees, except the lights."""

    stage: Stage
    hints: tuple[Hint, ...] = ()
    teams_joined: bool = False  # If not, the teams' buttons are only offered.
    ignored: str = ""
    notice: str = ""
    question: str = ""
    manual: str = ""  # set only while the help is open
    manual_title: str = ""  # On the menu, the help is about the marked game.
    manual_has_teams: bool = False
    muted: bool = False
    answers: tuple[str, str] = ("Yes", "No, play on")
    marked_answer: int = 1
    paused: bool = False
    look_away: str = ""
    party: str = ""  # the party folder's path
    room_open: bool = False
    caps: tuple[str, ...] = ("Space", "C", "A", "L")  # by button: the key that it shows
    bindings: tuple[tuple[str, ...], ...] = ()  # by button: its keys, and any pad's buttons
    secrets_shown: bool | None = None  # None unless a linked buzzer has a screen for secrets
    menu: tuple[Entry, ...] = ()  # set only while the menu is open
    menu_mark: int = 0
    offers: tuple[Offer, ...] = ()
    standings: tuple[Standing, ...] = ()  # set only on the menu and on a winner's screen
    finale: Summary | None = None
    line_up: tuple[Team, ...] = ()  # set only while the players are being entered


def stage(scene: Scene) -> Stage:
    heading = printable(scene.heading)
    caption = printable(scene.caption)
    clock = _clock(scene)
    kind = scene.caption_kind
    question = scene.question
    if scene.asleep:
        caption = "Asleep"
        heading = clock = kind = ""
        question = None
    elif scene.alarm == "time_up":
        # A caption that says more than the phase, such as the word for a bonus guess, stays.
        if kind or question or caption != scene.phase:
            clock = TIME_UP
        else:
            caption = kind = TIME_UP
            clock = "0"
    notes = []
    if question and scene.note_of:
        notes = [scene.note_of(str(card)) for card in question.options]
    return Stage(
        title=printable(scene.title),
        round=f"Round {scene.round}" if scene.round and not scene.winners else "",
        clock=clock,
        heading=heading,
        caption=caption,
        guessing=kind == rules.SECRET,
        teams=_teams(scene),
        team_buttons=scene.team_buttons,
        kind=kind,
        options=_options(question) if question else (),
        marked=question.marked if question else 0,
        categories=tuple(map(printable, scene.categories)),
        cards_left=f"{counted(scene.cards_left, 'name')} left" if scene.cards_left else "",
        note=printable(scene.note) if kind == rules.SECRET else "",
        option_notes=tuple(map(printable, notes)) if any(notes) else (),
        is_timed=bool(clock and (scene.length or scene.alarm == "time_up")),
        has_secrets=bool(scene.secret_phases),
    )


def by_wins(standings: Sequence[Standing]) -> dict[int, str]:
    """The names of those who have each number of wins."""
    names: dict[int, list[str]] = {}
    for name, wins in standings:
        names.setdefault(wins, []).append(name)
    return {wins: ", ".join(names[wins]) for wins in names}


def across(options: tuple[Option, ...]) -> int:
    """How many options go in a row."""
    if any(option.note for option in options):
        return min(3, math.ceil(math.sqrt(len(options))))
    return 1 if len(options) <= 4 else 2


def with_score(stage: Stage) -> str:
    """The winners' line, such as "Winner: Owls, 7 – 4"."""
    teams = sorted(stage.teams, key=lambda team: not team.won)
    score = " – ".join(str(team.score) for team in teams)
    if len(teams) > 2:
        score = f"with {counted(teams[0].score or 0, 'point')}"
    return f"{stage.heading}: {stage.caption}, {score}"


def page_of(stage: Stage, first: bool = False) -> tuple[range, str]:
    """The indexes on the marked option's page, and a label if there are other pages."""
    count = len(stage.options or stage.choices)
    page = 0 if first else (stage.marked % count) // _OPTIONS_PER_PAGE
    start = page * _OPTIONS_PER_PAGE
    stop = min(count, start + _OPTIONS_PER_PAGE)
    label = f"{start + 1} to {stop} of {count}" if count > _OPTIONS_PER_PAGE else ""
    return range(start, stop), label


def cheering(scene: Scene) -> int | None:
    """How many milliseconds ago the game was won, or None once the cheer is over."""
    age = scene.now - scene.event_at
    return age if scene.winners and scene.event == "winner" and age < CHEER_MS else None


@lru_cache(maxsize=1024)
def printable(text: str) -> str:
    """The text without control codes, which a terminal would obey and a font refuse."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


@lru_cache(maxsize=1024)
def as_seen(colour: int) -> Colour:
    """An LED looks far brighter than the same numbers do on a monitor."""
    channels = colour.to_bytes(3, "big")
    peak = max(*channels, 1)
    gain = 255 * min(1.0, peak / 80) ** 0.6
    red, green, blue = (round(gain * (channel / peak) ** 0.6) for channel in channels)
    return red, green, blue


def _clock(scene: Scene) -> str:
    """The time left; with no clock, the time that a press would give."""
    if scene.secret_clock:
        return SECRET if scene.length else ""
    seconds = scene.seconds
    if not (scene.length or scene.winners):
        seconds = _next_clock_ms(scene) // 1000
    if seconds >= 100:
        return f"{seconds // 60}:{seconds % 60:02}"
    return str(seconds) if seconds else ""


def _next_clock_ms(scene: Scene) -> int:
    """The length of the first clock that this phase's rules can start, or 0."""
    for event, _ in scene.rules.values():
        if scene.lengths.get(event):
            return scene.lengths[event]
    return 0


def _options(question: rules.Question) -> tuple[Option, ...]:
    notes = dict(enumerate(question.notes))
    options = []
    for index, text in enumerate(question.options):
        note = printable(str(notes.get(index, "")))
        options.append(Option(printable(str(text)), note, index in question.flagged))
    return tuple(options)


def _teams(scene: Scene) -> tuple[Team, ...]:
    scores = dict(enumerate(scene.scores, 1))
    cards = dict(enumerate(scene.cards, 1))
    count = len(scores)
    if not scores and (scene.team_buttons or scene.team or scene.winners or cards):
        count = 2
    count = max(count, scene.team, *scene.winners)
    return tuple(
        Team(
            printable(scene.team_names[team - 1]),
            pastel(TEAM_COLOURS[team - 1]),
            scores.get(team),
            playing=team == scene.team,
            won=team in scene.winners,
            cards=tuple(cards.get(team, ())),
        )
        for team in range(1, count + 1)
    )


def pastel(colour: int) -> Colour:
    """A team's colour, lightened to be read on a dark background, or under dark text."""
    red, green, blue = (80 + channel * 175 // 255 for channel in as_seen(colour))
    return red, green, blue
