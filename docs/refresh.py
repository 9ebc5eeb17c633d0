"""Remakes what the docs take from the code: the state diagrams and the pictures of the window."""

import os
import random
import re
from pathlib import Path

import pygame
from PIL import Image

from game import games
from game.files.settings import Settings
from host_sim.play import launch
from host_sim.play.window import Window
from host_sim.scripts import script

DOCS = Path(__file__).parent
DRIVE = DOCS.parent / "host_sim" / "drive"
#: {game: (its script, and the stretches of it to film, in seconds)}
DEMO: dict[str, tuple[str, list[tuple[float, float]]]] = {
    "top-of-the-pops": (
        "1 side|2 team1|3.4 team2|4.6 team2|5.8 team1",
        [(3.9, 7), (18.6, 23.6)],
    ),
    "catch-phrase": (
        "1 team1|2 team2|3 team1|4 team2|5 team1|8 tap|9.4 tap",
        [(8.3, 11)],
    ),
    "deck-of-fame": (
        "1 tap|2 tap|3 tap|4 tap|5 side|8 tap|9 tap|10 tap|11 side|15 tap|16.4 tap",
        [(13.6, 17.8)],
    ),
    "chart-race": (
        (DOCS.parent / "host_sim/examples/chart-race.txt").read_text(),
        [(26.2, 29.8), (46.8, 50), (108.4, 110.4)],
    ),
}
FRAME_MS = 100
STILL = 135  # This frame is the one that docs/laptop.md shows.
SIZE = (896, 504)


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

    def __init__(self, steps: str, stretches: list[tuple[float, float]]) -> None:
        self.ms = 0
        self.frames: list[Image.Image] = []
        self._stretches = stretches
        settings = Settings()
        settings.team_names[:3] = ["Kids", "Grown-ups", "Grandparents"]
        vars(settings).update(teams=3)
        for lists in ("words", "prompts", "names", "artists"):
            setattr(settings, f"{lists}_folder", str(DRIVE / lists))
        super().__init__(settings, lambda: self.ms)
        self._displays.main.window.size = SIZE
        self.edges = script.parse(steps.replace("|", "\n").encode(), "demo").edges

    def events(self, timeout_ms: int) -> list[pygame.Event]:
        if any(start <= self.ms / 1000 < end for start, end in self._stretches):
            pixels = pygame.image.tobytes(self.canvas().surface, "RGB")
            self.frames.append(Image.frombytes("RGB", SIZE, pixels))
        self.ms += FRAME_MS
        self.quitting = self.ms / 1000 >= self._stretches[-1][1]
        return []


def film() -> list[Image.Image]:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    random.seed(1)
    frames = []
    for game, (steps, stretches) in DEMO.items():
        recording = Recording(steps, stretches)
        launch.play_on(recording, game)
        frames += recording.frames
    return frames


def main() -> None:
    page = DOCS / "reference.md"
    page.write_text(with_diagrams(page.read_text("utf-8")), "utf-8")
    frames = film()
    frames[STILL].save(DOCS / "pictures/window.png", optimize=True)
    # One palette for all frames lets the file keep only what changes between them.
    sheet = Image.new("RGB", (SIZE[0], SIZE[1] * len(frames[::8])))
    for row, frame in enumerate(frames[::8]):
        sheet.paste(frame, (0, row * SIZE[1]))
    palette = sheet.quantize(255, Image.Quantize.MEDIANCUT, kmeans=3)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(
        DOCS / "pictures/demo.gif", save_all=True, append_images=rest, duration=FRAME_MS, loop=0
    )


if __name__ == "__main__":
    main()
