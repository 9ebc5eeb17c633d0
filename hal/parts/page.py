"""Lays the scene out on the screen: a heading, the caption, the clock and the score."""

from __future__ import annotations

from game.rules import TEAM
from hal.parts.lettering import HEIGHT, LETTER_HEIGHT, LETTER_WIDTH, WIDTH, fit, to_ascii, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.show.scene import Scene
    from hal.parts.note_rows import NoteRows

    #: text, left, top, scale
    Line = tuple[str, int, int, int]

COLUMNS = WIDTH // LETTER_WIDTH
FIGURE_SCALE = 3


class Page:
    _note_rows: NoteRows | None = None

    def __init__(self, scene: Scene) -> None:
        self._words = (scene.caption, scene.heading, scene.button_line, scene.note)
        self._scores = list(scene.scores)
        self._running = scene.running
        self._team = scene.team
        self._winners = scene.winners
        self._question = scene.question
        self._marked = scene.question.marked if scene.question else 0
        self._caption = to_ascii(scene.caption)
        self._heading = to_ascii(scene.heading or _default_heading(scene))
        self.dark = scene.asleep
        self.bar = bool(self._heading or scene.question)
        self.lines: list[Line] = []
        self.figures = max(2, len(str(scene.seconds))) if scene.seconds else 0
        self.clock = (0, 0, 1)  # left, top, scale

    def is_of(self, scene: Scene) -> bool:
        """Whether the scene differs in nothing but its seconds."""
        return (
            scene.caption == self._words[0]
            and scene.heading == self._words[1]
            and scene.button_line == self._words[2]
            and scene.note == self._words[3]
            and not (self._note_rows and scene.now >= self._note_rows.turns_at)
            and scene.asleep == self.dark
            and scene.running == self._running
            and scene.scores == self._scores
            and scene.team == self._team
            and scene.winners == self._winners
            and scene.question is self._question
            and (not scene.question or scene.question.marked == self._marked)
            and (0 < scene.seconds < 10**self.figures if self.figures else not scene.seconds)
        )

    def lay_out(self, scene: Scene) -> None:
        top = LETTER_HEIGHT + 1 if self.bar else 0
        bottom = HEIGHT
        room = COLUMNS - self.figures - 1 if self.figures else COLUMNS  # for the heading
        self.clock = (WIDTH - 1 - self.figures * LETTER_WIDTH, 0, 1)
        note = None
        if scene.note:
            from hal.parts.note_rows import NoteRows  # Lists without notes cost nothing.

            note = NoteRows(scene, COLUMNS)
            self._note_rows = note
        if scene.question:
            from hal.parts.menu import rows_of  # Most games ask nothing.

            # A secret has only one reader, who need not be named.
            heading = "" if scene.guessing else self._heading
            for index, row in enumerate(rows_of(scene.question, heading, room, COLUMNS, note)):
                self.lines.append((row[:COLUMNS], 1, index * (LETTER_HEIGHT + 1), 1))
            return
        if note:  # A note takes priority over the large clock and the score.
            self.lines.append((self._heading[:room], 1, 0, 1))
            for block in note.under(self._caption, LETTER_HEIGHT + 1 if self.figures else top):
                self._write(*block)
            return
        if scene.button_line:
            bottom -= LETTER_HEIGHT
            self._write([scene.button_line[:COLUMNS]], bottom, 1)
        scores = _score_rows(scene) if self._shows_scores(scene) else []
        needs_room = len(scores) > 1 or (self.bar and (scores or len(self._caption) > COLUMNS))
        if self.figures and not (scene.heading or needs_room):
            room = COLUMNS
            bottom -= FIGURE_SCALE * LETTER_HEIGHT
            self.clock = (_centre(self.figures, FIGURE_SCALE), bottom, FIGURE_SCALE)
        elif self.figures:
            top = LETTER_HEIGHT + 1
        self.lines.append((self._heading[:room], 1, 0, 1))
        bottom -= len(scores) * LETTER_HEIGHT
        self._write(scores, bottom, 1)
        scale, rows = fit(self._caption, COLUMNS, (bottom - top) // LETTER_HEIGHT)
        self._write(rows, (top + bottom - len(rows) * scale * LETTER_HEIGHT) // 2, scale)

    def _shows_scores(self, scene: Scene) -> bool:
        caption_rows = len(wrap(self._caption.split(), COLUMNS))
        has_room = caption_rows <= (1 if scene.cards else 3)
        return has_room and not scene.running and (any(scene.scores) or scene.round > 0)

    def _write(self, rows: list[str], top: int, scale: int) -> None:
        for row in rows:
            self.lines.append((row, _centre(len(row), scale), top, scale))
            top += scale * LETTER_HEIGHT


def _default_heading(scene: Scene) -> str:
    """A heading that names the winners or the team to play, for a game that gives none."""
    if scene.winners:
        return "Won: " + " & ".join([scene.team_names[team - 1] for team in scene.winners])
    return scene.team_names[scene.team - 1] if scene.team and scene.caption_kind != TEAM else ""


def _score_rows(scene: Scene) -> list[str]:
    """The score, with the teams' names if they fit. With cards, each category has a digit."""
    if scene.cards:
        room = COLUMNS - len(scene.categories) - 1
        names = [(to_ascii(name) + " " * room)[:room] for name in scene.team_names]
        rows = ["".join([str(min(count, 9) or "-") for count in counts]) for counts in scene.cards]
        return [f"{name} {row}" for name, row in zip(names, rows)]
    scores = [str(score) for score in scene.scores]
    named = [f"{to_ascii(name)}:{score}" for name, score in zip(scene.team_names, scores)]
    for row in ("  ".join(named), " ".join(named), " - ".join(scores)):
        if len(row) <= COLUMNS:
            return [row]
    return wrap(scores, COLUMNS)


def _centre(letters: int, scale: int) -> int:
    return (WIDTH - letters * scale * LETTER_WIDTH) // 2
