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

from host_sim.play.commands import MENU
from host_sim.play.drawing.picture import (
    NEEDED,
    TICK,
    Colour,
    Picture,
    Place,
    Stage,
    Team,
    as_seen,
    page_of,
    pastel,
)
from host_sim.play.live import LiveHal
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
    def __init__(self, hal: LiveHal, display: Live, clock: Callable[[], int]) -> None:
        self._hal, self._display, self._clock = hal, display, clock
        self._next_redraw = 0

    def show(self) -> None:
        if self._clock() >= self._next_redraw:
            self._next_redraw = self._clock() + REDRAW_MS
            self._display.update(_panel(self._hal.picture(), self._hal.strip.shown), refresh=True)


def _panel(picture: Picture, ring: list[int]) -> Panel:
    stage = picture.stage
    lights = Text(justify="center")
    for colour in ring:
        lights.append(*(("● ", _style(as_seen(colour))) if colour else ("· ", "dim")))
    secret = stage.guessing and not stage.options
    lines = [
        _line(stage.clock, "bold"),
        _line(stage.heading, "yellow"),
        _line(f"» {stage.caption} «", "bold reverse") if secret else _line(stage.caption, "bold"),
    ]
    note = [_line(stage.note, "italic")] if stage.note else []
    rows: list[RenderableType] = [lights, *lines, *note]
    if stage.options:  # Options need the room that blank lines take.
        rows = [lights, *filter(None, lines), _options(stage), *note]
    rows += _story(stage)
    aside = "  ·  ".join(filter(None, (picture.ignored, picture.notice, picture.look_away)))
    rows.append(_line(aside, "magenta"))
    if stage.categories:
        rows.append(_race(stage))
    elif stage.teams and picture.teams_joined:
        rows += [_scoreboard(stage.teams), Text()]
    if picture.question:
        answers = [
            f"{key}: {answer.lower()}" for key, answer in zip("YN", picture.answers, strict=True)
        ]
        answers[picture.marked_answer] = f"[{answers[picture.marked_answer]}]"
        rows.append(_line(f" {picture.question}  {'  '.join(answers)} ", "bold black on yellow"))
    elif picture.paused:
        rows.append(_line(" Paused. Any button plays on. ", "bold black on yellow"))
    else:
        hints = [f"{how}: {what}" for how, what in picture.hints]
        each = 3 if len("".join(hints[:3])) <= 66 else 2  # No hint may be split over two lines.
        rows += [_line("  ·  ".join(hints[at : at + each])) for at in range(0, len(hints), each)]
    if not picture.teams_joined:
        rows.append(_line("In teams? A and L are their buttons.", "dim"))
    if picture.manual:
        keys = [BUTTON_HELP, TEAM_HELP] if picture.manual_has_teams else [BUTTON_HELP]
        rows = [Text("\n".join([picture.manual.replace("\n", "\n\n"), "", *keys]))]
        rows += [Text(f"Party folder: {picture.party}", "dim")] if picture.party else []
    title = " · ".join(filter(None, (stage.title, stage.round, stage.cards_left, stage.goal)))
    title = picture.manual_title or title
    if picture.menu:
        title, rows = "Choose a game", _menu(picture)
    legend = LEGEND.replace("mute", "unmute") if picture.muted else LEGEND
    if picture.secrets_shown is not None:
        legend += f"  X: {'hide' if picture.secrets_shown else 'show'} secrets"
    return Panel(Group(*rows), title=Text(title), subtitle=Text(legend), width=80)


def _menu(picture: Picture) -> list[RenderableType]:
    rows: list[RenderableType] = []
    for place, entry in enumerate(picture.menu):
        mark, style = ("▶", "bold reverse") if place == picture.menu_mark else (" ", "bold")
        needs = f"needs {entry.needs}" if entry.needs else "your own"
        dot = ("●", _style(pastel(entry.colour)))
        rows.append(
            Text.assemble(f"{mark} {place + 1} ", dot, " ", (entry.title, style), f"  ({needs})")
        )
        rows.append(Text(f"      {entry.line}", "dim", no_wrap=True, overflow="ellipsis"))
    hint = "A number, or arrows and Enter: play it"
    return [*rows, _line(picture.notice, "magenta"), _line(hint)]


def _story(stage: Stage) -> list[Text]:
    def card(place: Place) -> str:
        if place.artist:
            stolen = " (stolen)" * (place.won_by not in (0, place.owner))
            return f"{TICK if place.won_by else 'missed'} {place.artist}{stolen}"
        return f"[{place.way}]" if place.is_filled else "-"

    lines = [_line(f"{TICK} {stage.revealed}", "bold green")] if stage.revealed else []
    if stage.hand:
        lines.append(_line("  ·  ".join(f"{one.way}: {one.artist}" for one in stage.hand), "cyan"))
    for number, team in enumerate(stage.teams, 1):
        cells = [card(place) for place in stage.board if place.owner == number]
        if stage.finish:
            pairs = zip(stage.finish[0], stage.finish[number], strict=True)
            cells = [f"{head} {cell}" if len(stage.finish[0]) > 1 else cell for head, cell in pairs]
        lines += (
            [_line(f"{team.name}: {'  ·  '.join(cells)}", _style(team.colour))] if cells else []
        )
    missed = stage.finish[0][0] if stage.finish and len(stage.finish[0]) == 1 else ""
    return lines + [_line(text, "yellow") for text in (missed, stage.aside) if text]


def _options(stage: Stage) -> Align:
    places, page = page_of(stage)
    widest = max(cell_len(stage.options[place].text) for place in places)
    widest_note = max(cell_len(stage.options[place].note) for place in places)
    lines = []
    for place in places:
        text, note, flagged = stage.options[place]
        mark, style = ("▶", "bold reverse") if place == stage.marked else (" ", "")
        line = Text.assemble((f"{mark} {set_cell_size(text, widest)} ", style))
        line.append(set_cell_size(note, widest_note), "dim").append(f" {NEEDED}" * flagged, "green")
        lines.append(line)
    return Align.center(Group(*lines, *([_line(page, "dim")] if page else [])))


def _race(stage: Stage) -> Align:
    table = Table.grid(padding=(0, 1))
    for team in stage.teams:
        cells = [
            Text(f"●{count if count > 1 else ''} {name}", _style(team.colour) + Style(bold=True))
            if count
            else Text(f"○ {name}", "dim")
            for name, count in zip(stage.categories, team.cards, strict=False)
        ]
        total = "" if team.score is None else str(team.score)
        title = _name(team)
        for cell in (title, *cells):
            cell.no_wrap = True  # Nine cards and the race must fit on 24 lines.
        table.add_row(title, _line(total, _style(team.colour)), *cells[:4])
        if cells[4:]:
            table.add_row("", "", *cells[4:])
    return Align.center(table)


def _name(team: Team) -> Text:
    mark = "★ " if team.won else "▶ " if team.playing else ""
    return _line(mark + team.name, _style(team.colour) + Style(bold=True, reverse=bool(mark)))


def _scoreboard(teams: tuple[Team, ...]) -> Table:
    names, scores = [], []
    for team in teams:
        names.append(_name(team))
        scores.append(_line("" if team.score is None else str(team.score), _style(team.colour)))
    table = Table.grid(expand=True, padding=(0, 1))
    for _ in teams:
        table.add_column(ratio=1, overflow="fold")
    table.add_row(*names)
    table.add_row(*scores)
    return table


def _line(text: str, style: Style | str = "") -> Text:
    return Text.assemble((text, style), justify="center")


def _style(colour: Colour) -> Style:
    return Style(color=Color.from_rgb(*colour))
