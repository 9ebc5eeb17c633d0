"""Draws the picture in a terminal."""

from collections.abc import Callable

from rich.align import Align
from rich.cells import cell_len, set_cell_size
from rich.color import Color
from rich.console import Group, RenderableType
from rich.live import Live
from rich.panel import Panel
from rich.style import Style
from rich.table import Table
from rich.text import Text

from game.rules import WINNER
from host_sim import counted
from host_sim.play.app import App
from host_sim.play.commands import KEYS, MENU
from host_sim.play.drawing.picture import (
    NEEDED,
    TICK,
    Colour,
    Picture,
    Place,
    Stage,
    Standing,
    Summary,
    Team,
    as_seen,
    by_wins,
    page_of,
    pastel,
    with_score,
)
from host_sim.play.plug import Plug

LEGEND = "  ".join(
    f"{keys.terminal[0].upper()}: {command.value.lower()}"
    for command, keys in MENU.items()
    if keys.terminal
)
BUTTON_HELP = (
    "Big button: Space or Enter taps, H holds, K knocks.\n"
    "Side button: C taps, V holds. B holds both."
)
TEAM_HELP = "Team buttons: A and L tap, 1 and 2 hold."
REDRAW_MS = 50


class TextPanel(Plug):
    def __init__(self, app: App, display: Live, clock: Callable[[], int]) -> None:
        self._app = app
        self._display = display
        self._clock = clock
        self._next_redraw = 0

    def show(self) -> None:
        if self._clock() >= self._next_redraw:
            self._next_redraw = self._clock() + REDRAW_MS
            self._display.update(
                _panel(self._app.picture(), self._app.parts.ring.shown), refresh=True
            )


def _panel(picture: Picture, ring: list[int]) -> Panel:
    stage = picture.stage
    details = (stage.title, stage.round, stage.cards_left, stage.goal)
    title = picture.manual_title or " · ".join(filter(None, details))
    if picture.menu:
        title = "Choose a game"
        rows = _menu(picture)
    elif picture.manual:
        rows = _help(picture)
    elif picture.finale:
        title = picture.finale.title
        rows = [*_finale(picture.finale), *_footer(picture)]
    else:
        rows = _game(picture, ring)
    return Panel(Group(*rows), title=Text(title), subtitle=Text(_legend(picture)), width=80)


def _legend(picture: Picture) -> str:
    legend = LEGEND.replace("mute", "unmute") if picture.muted else LEGEND
    if picture.secrets_shown is not None:
        legend += "  X: hide cards" if picture.secrets_shown else "  X: show cards"
    return legend


def _help(picture: Picture) -> list[RenderableType]:
    lines = [picture.manual.replace("\n", "\n\n"), "", BUTTON_HELP]
    if picture.manual_has_teams:
        lines.append(TEAM_HELP)
    rows: list[RenderableType] = [Text("\n".join(lines))]
    if picture.party:
        rows.append(Text(f"Party folder: {picture.party}", "dim"))
    return rows


def _game(picture: Picture, ring: list[int]) -> list[RenderableType]:
    stage = picture.stage
    rows: list[RenderableType] = [_lights(ring), *_headlines(stage)]
    if stage.options:
        rows.append(_options(stage))
    if stage.note:
        rows.append(_line(stage.note, "italic"))
    rows += _story(stage)
    rows += _standings(picture.standings)
    notices = "  ·  ".join(filter(None, (picture.ignored, picture.notice, picture.look_away)))
    rows.append(_line(notices, "magenta"))
    if stage.categories:
        rows.append(_race(stage))
    elif stage.teams and picture.teams_joined:
        rows += [_scoreboard(stage.teams), Text()]
    rows += _footer(picture)
    if picture.offers and not stage.options:
        offers = [f"{KEYS[command].terminal.upper()}: {label}" for command, label in picture.offers]
        rows.append(_line("  ·  ".join(offers), "dim"))
    if not picture.teams_joined:
        rows.append(_line("In teams? A and L are their buttons.", "dim"))
    return rows


def _lights(ring: list[int]) -> Text:
    lights = Text(justify="center")
    for colour in ring:
        if colour:
            lights.append("● ", _style(as_seen(colour)))
        else:
            lights.append("· ", "dim")
    return lights


def _headlines(stage: Stage) -> list[Text]:
    if stage.kind == WINNER and any(team.score for team in stage.teams):
        return [Text(), _line(with_score(stage), "bold"), Text()]
    lines = [_line(stage.clock, "bold"), _line(stage.heading, "yellow")]
    if stage.guessing and not stage.options:
        lines.append(_line(f"» {stage.caption} «", "bold reverse"))
    else:
        lines.append(_line(stage.caption, "bold"))
    if stage.options:  # Drop the blank lines, to make space for the options.
        return [line for line in lines if line]
    return lines


def _footer(picture: Picture) -> list[Text]:
    if picture.question:
        yes, no = picture.answers
        answers = [f"Y: {yes.lower()}", f"N: {no.lower()}"]
        answers[picture.marked_answer] = f"[{answers[picture.marked_answer]}]"
        return [_line(f" {picture.question}  {'  '.join(answers)} ", "bold black on yellow")]
    if picture.paused:
        return [_line(" Paused. Any button plays on. ", "bold black on yellow")]
    hints = [f"{how}: {what}" for how, what in picture.hints]
    per_line = 3 if len("".join(hints[:3])) <= 66 else 2  # No hint may be split over two lines.
    lines = []
    for first in range(0, len(hints), per_line):
        lines.append(_line("  ·  ".join(hints[first : first + per_line])))
    return lines


def _menu(picture: Picture) -> list[RenderableType]:
    rows: list[RenderableType] = []
    for index, entry in enumerate(picture.menu):
        is_marked = index == picture.menu_mark
        mark = "▶" if is_marked else " "
        dot = ("●", _style(pastel(entry.colour)))
        title = (entry.title, "bold reverse" if is_marked else "bold")
        if entry.is_action:
            rows.append(Text.assemble(f"{mark} {index + 1}   ", title))
            continue
        needs = f"needs {entry.needs}" if entry.needs else "your own"
        rows.append(Text.assemble(f"{mark} {index + 1} ", dot, " ", title, f"  ({needs})"))
        rows.append(Text(f"      {entry.line}", "dim", no_wrap=True, overflow="ellipsis"))
    hint = "A number, or arrows and Enter: play it"
    return [*rows, *_standings(picture.standings), _line(picture.notice, "magenta"), _line(hint)]


def _standings(standings: tuple[Standing, ...], when: str = " tonight") -> list[Text]:
    ranks = by_wins(standings).items()
    return [_line(f"{counted(wins, 'win')}{when}: {names}", "yellow") for wins, names in ranks]


def _finale(finale: Summary) -> list[Text]:
    awards = [_line(f"{title}: {who}, {figure}", "green") for title, who, figure in finale.awards]
    results = [_line("  ·  ".join(result)) for result in finale.results]
    champions = [_line(f"★ {finale.champions} ★", "bold reverse"), _line(finale.how_many)]
    return [*champions, Text(), *_standings(finale.others, when=""), *awards, Text(), *results]


def _story(stage: Stage) -> list[Text]:
    """How to play, the word just guessed, the performer's hand, and each team's cards."""
    lines = [_line(f"{step.text}  ·  {step.example}", "cyan") for step in stage.steps]
    if stage.choices:
        indexes, _ = page_of(stage)
        names = [
            f"[{stage.choices[at]}]" if at == stage.marked else stage.choices[at] for at in indexes
        ]
        lines.append(_line("  ·  ".join(names), "cyan"))
    if stage.revealed:
        lines.append(_line(f"{TICK} {stage.revealed}", "bold green"))
    if stage.hand:
        hand = "  ·  ".join(f"{place.way}: {place.artist}" for place in stage.hand)
        lines.append(_line(hand, "cyan"))
    for number, team in enumerate(stage.teams, 1):
        cells = _team_cells(stage, number)
        if cells:
            lines.append(_line(f"{team.name}: {'  ·  '.join(cells)}", _style(team.colour)))
    for fate in dict.fromkeys(word.fate for word in stage.words):
        words = "  ·  ".join(word.text for word in stage.words if word.fate == fate)
        lines.append(_line(f"{fate.capitalize()}: {words}"))
    return lines + [_line(text, "yellow") for text in (stage.aside, stage.remark) if text]


def _team_cells(stage: Stage, team: int) -> list[str]:
    if stage.collections:
        return [card.text for card in stage.collections[team - 1]]
    if stage.finish:
        results = zip(stage.finish[0], stage.finish[team], strict=True)
        return [f"{heading} {result}" for heading, result in results]
    if players := stage.teams[team - 1].players:
        return [players]
    return [_card(place) for place in stage.board if place.owner == team]


def _card(place: Place) -> str:
    if not place.artist:
        return f"[{place.way}]" if place.is_filled else "-"
    if not place.won_by:
        return f"missed {place.artist}"
    if place.won_by != place.owner:
        return f"{TICK} {place.artist} (stolen)"
    return f"{TICK} {place.artist}"


def _options(stage: Stage) -> Align:
    indexes, page_label = page_of(stage)
    widest = max(cell_len(stage.options[index].text) for index in indexes)
    widest_note = max(cell_len(stage.options[index].note) for index in indexes)
    lines = []
    for index in indexes:
        option = stage.options[index]
        is_marked = index == stage.marked
        mark = "▶" if is_marked else " "
        style = "bold reverse" if is_marked else ""
        line = Text.assemble((f"{mark} {set_cell_size(option.text, widest)} ", style))
        line.append(set_cell_size(option.note, widest_note), "dim")
        if option.flagged:
            line.append(f" {NEEDED}", "green")
        lines.append(line)
    if page_label:
        lines.append(_line(page_label, "dim"))
    return Align.center(Group(*lines))


def _race(stage: Stage) -> Align:
    table = Table.grid(padding=(0, 1))
    for team in stage.teams:
        cells = [
            _category(name, count, team.colour)
            for name, count in zip(stage.categories, team.cards, strict=False)
        ]
        title = _name(team)
        for cell in (title, *cells):
            cell.no_wrap = True  # Nine cards and the race must fit on 24 lines.
        table.add_row(title, _score(team), *cells[:4])
        if len(cells) > 4:
            table.add_row("", "", *cells[4:])
    return Align.center(table)


def _category(name: str, count: int, colour: Colour) -> Text:
    if not count:
        return Text(f"○ {name}", "dim")
    mark = f"●{count}" if count > 1 else "●"
    return Text(f"{mark} {name}", _style(colour) + Style(bold=True))


def _name(team: Team) -> Text:
    if team.won:
        mark = "★ "
    elif team.playing:
        mark = "▶ "
    else:
        mark = ""
    return _line(mark + team.name, _style(team.colour) + Style(bold=True, reverse=bool(mark)))


def _score(team: Team) -> Text:
    return _line("" if team.score is None else str(team.score), _style(team.colour))


def _scoreboard(teams: tuple[Team, ...]) -> Table:
    table = Table.grid(expand=True, padding=(0, 1))
    for _ in teams:
        table.add_column(ratio=1, overflow="fold")
    table.add_row(*map(_name, teams))
    table.add_row(*map(_score, teams))
    return table


def _line(text: str, style: Style | str = "") -> Text:
    return Text.assemble((text, style), justify="center")


def _style(colour: Colour) -> Style:
    return Style(color=Color.from_rgb(*colour))
