"""Remakes what the docs take from the code: the state diagrams and the pictures of the window."""

import os
import random
import re
import tempfile
from itertools import product
from pathlib import Path
from unittest import mock

import pygame
from PIL import Image

from game import games
from game.show.scene import Scene
from hal.parts.lettering import HEIGHT, LETTER_WIDTH, WIDTH
from hal.parts.page import Page
from host_sim.party import Party
from host_sim.play.commands import Command
from host_sim.play.composer import for_room
from host_sim.play.drawing import dial
from host_sim.play.drawing.brush import Brush
from host_sim.play.drawing.painter import Painter
from host_sim.play.drawing.theme import INK, PAPER, SLATE
from host_sim.play.window import Window
from host_sim.scripts import script
from tests.bench.tv import open_tv

DOCS = Path(__file__).parent
_PICKED = "1 tap|2 team1|3 side|6 side|7 tap|8 hold|12 tap|13 tap|14 tap|15 hold|18 tap|19 tap"
#: {game: (its script, and the stretches of it to film, in seconds)}
DEMO: dict[str, tuple[str, list[tuple[float, float]]]] = {
    "chart-race": (
        _PICKED + "|20 tap|23 hold|27 tap|29 tap|31 tap|33 tap|58 tap|59 hold|63 tap|94 tap",
        [(0.1, 1), (25.5, 35), (56, 57.5), (93.8, 96.5)],
    ),
    "deck-of-fame": (
        "1 tap|2 tap|3 tap|4 tap|5 side|8 tap|9 tap|10 tap|11 side|15 tap|16.4 tap",
        [(15.3, 19.4)],
    ),
    "catch-phrase": (
        "1 tap|2 tap|3.5 tap|5 tap|6 tap|7.2 tap|"
        + "|".join(f"{at} team1" for at in range(11, 18)),
        [(4, 10), (18.1, 21.5)],
    ),
}
EVENING_ENDS_MS = 18_000  # in the last game
PLAYERS = "Ana = 1\nBen = 2\nCleo = 3\nDev = 1\nEli = 2\nFay = 3\nGus = 1"
SETTINGS = """BUZZER_TEAM1_NAME = "Kids"
BUZZER_TEAM2_NAME = "Grown-ups"
BUZZER_TEAM3_NAME = "Grandparents"
BUZZER_ROUND_SECONDS = 7
BUZZER_CARDS_TO_WIN = 4
"""
FRAME_MS = 100
SIZE = (896, 504)
HALF = (640, 360)  # The animation has two windows of this size.


def diagram(name: str) -> str:
    lines = ["```mermaid", "stateDiagram-v2", f"    %% made from the table of {name}"]
    for phase, rules in games.load(name).table.items():
        labels: dict[str, list[str]] = {}
        for gesture, (event, target) in rules.items():
            labels.setdefault(target, []).append(f"{gesture} / {event}")
        lines += [f"    {phase} --> {target}: {'<br>'.join(by)}" for target, by in labels.items()]
    return "\n".join([*lines, "```"])


def with_diagrams(page: str) -> str:
    block = r"```mermaid\n[^`]*?made from the table of (\S+)[^`]*```"
    return re.sub(block, lambda match: diagram(match[1]), page)


class Recording(Window):
    """The real window, on a counted clock."""

    def __init__(self, game: str, stretches: list[tuple[float, float]], folder: Path) -> None:
        self.ms = 0
        self.frames: list[Image.Image] = []
        self._stretches = stretches
        party = Party(folder, game)
        folder.with_name("last-game.txt").unlink(missing_ok=True)
        super().__init__(party.settings(), party, lambda: self.ms)
        steps, _ = DEMO[game]
        self._displays.main.window.size = SIZE
        self._edges = script.parse(steps.replace("|", "\n").encode(), "demo").edges

    def events(self, timeout_ms: int) -> list[pygame.Event]:
        if self.ms == 0:
            self.handle(Command.NO)  # Deck of Fame asks whether the players choose the deck.
            self.buttons.edges = self._edges
        if self.scene.winners and self.ms == EVENING_ENDS_MS:
            self.menus.end_evening()
        if any(start <= self.ms / 1000 < end for start, end in self._stretches):
            self.frames.append(self._both_windows())
        self.ms += FRAME_MS
        self.quitting = self.ms / 1000 >= self._stretches[-1][1]
        return []

    def _both_windows(self) -> Image.Image:
        sheet = pygame.Surface((2 * HALF[0] + 12, HALF[1] + 40))
        sheet.fill(PAPER)
        panes = {"The clue-giver's laptop": self._displays.main, "The TV": self.room}
        for left, (label, pane) in zip((0, HALF[0] + 12), panes.items(), strict=True):
            if pane:
                sheet.blit(pane.canvas().surface, (left, 40))
                Brush(sheet, 1, pygame.Vector2()).write(
                    label, pygame.FRect(left, 0, HALF[0], 40), 28, INK
                )
        return Image.frombytes("RGB", sheet.size, pygame.image.tobytes(sheet, "RGB"))


def film(folder: Path) -> tuple[list[Image.Image], Recording]:
    """Returns the frames, and the last game's windows."""
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    random.seed(1)
    frames = []
    for game, (_, stretches) in DEMO.items():
        recording = Recording(game, stretches, folder)
        open_tv(recording, HALF)
        recording.play(game)
        frames += recording.frames
    return frames, recording


def small_screen(scene: Scene) -> pygame.Surface:
    from hal.parts.screen import COLUMN_BYTES, Canvas  # Blinka's font starts a thread as it loads.

    page, canvas = Page(scene), Canvas()
    page.lay_out(scene)
    canvas.clear(page.bar)
    for text, left, top, scale in [*page.lines, (str(scene.seconds), *page.clock)]:
        for place, code in enumerate(text.encode()):
            canvas.learn(code)
            canvas.flip(code, left + place * scale * LETTER_WIDTH, top, scale)
    screen = pygame.Surface((WIDTH, HEIGHT))
    for x, y in product(range(WIDTH), range(HEIGHT)):
        if canvas.pixels[1 + x * COLUMN_BYTES + y // 8] >> y % 8 & 1:
            screen.set_at((x, y), "white")
    return screen


def a_turn(folder: Path, is_linked: bool) -> Recording:
    """Deck of Fame, stopped in a turn."""
    random.seed(2)
    recording = Recording("deck-of-fame", [(19, 19)], folder)
    recording.gate.has_private_screen = is_linked
    recording.play("deck-of-fame")
    return recording


def linked_picture(folder: Path) -> pygame.Surface:
    """One moment of Deck of Fame, in the window and on a linked buzzer."""
    recording = a_turn(folder, is_linked=True)
    scene = recording.playing.hosted.named(recording.scene)
    sheet = pygame.Surface((1440, 650))
    sheet.fill(PAPER)
    brush = Brush(sheet, 1, pygame.Vector2())
    pygame.draw.line(sheet, SLATE, (900, 420), (1090, 420), 10)
    brush.slab(pygame.FRect(20, 20, SIZE[0] + 28, SIZE[1] + 28), 16, (0, 0, 0))
    sheet.blit(recording.canvas().surface, (34, 34))
    brush.slab(pygame.FRect(1060, 20, 360, 532), 28, SLATE)
    sheet.blit(pygame.transform.scale_by(small_screen(scene), 2), (1112, 44))
    top = Brush(sheet, 0.64, pygame.Vector2(1240, 366) - pygame.Vector2(dial.CENTRE) * 0.64)
    dial.paint_case(top)
    dial.paint_buttons(top, "", [False] * 2, [""])
    dial.paint_ring(top, recording.parts.ring.shown)
    for words, box in (
        ("The laptop or TV: the clock and the score", (20, 570, 924, 60)),
        ("The buzzer: the secret", (1060, 570, 360, 60)),
        ("USB", (960, 370, 80, 40)),
    ):
        brush.write(words, pygame.FRect(box), 34, INK)
    return sheet


def main() -> None:
    page = DOCS / "reference.md"
    page.write_text(with_diagrams(page.read_text("utf-8")), "utf-8")
    with (
        tempfile.TemporaryDirectory() as data,
        mock.patch("platformdirs.user_data_path", return_value=Path(data)),  # for the saved game
    ):
        party = Path(data, "party")
        party.mkdir()
        (party / "players.txt").write_text(PLAYERS)
        (party / "settings.toml").write_text(SETTINGS)
        frames, last_game = film(party)
        finale = pygame.Surface(SIZE)
        tv_picture = for_room(last_game.public_picture())
        Painter(finale, for_room=True).show(tv_picture, last_game.held, [], cheering=1500)
        pygame.image.save(finale, DOCS / "pictures/finale.png")
        window = a_turn(party, is_linked=False).canvas().surface
        pygame.image.save(window, DOCS / "pictures/window.png")
        pygame.image.save(linked_picture(party), DOCS / "pictures/linked.png")
    # One palette for all frames lets the file keep only what changes between them.
    width, height = frames[0].size
    sheet = Image.new("RGB", (width, height * len(frames[::8])))
    for row, frame in enumerate(frames[::8]):
        sheet.paste(frame, (0, row * height))
    palette = sheet.quantize(255, Image.Quantize.MEDIANCUT, kmeans=3)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(
        DOCS / "pictures/demo.gif", save_all=True, append_images=rest, duration=FRAME_MS, loop=0
    )


if __name__ == "__main__":
    main()
