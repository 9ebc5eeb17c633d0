"""Proves the link under real CircuitPython: `buzzer play`, played from the emulated Pico's pins.

    python -m tests.bench.linked --uf2 FILE --bootrom FILE [--pico-w | --macropad] [--png FILE]

It opens the real windows, and hosts an evening for seven players: the three cardless games, each to
its winner, and then the champions. The windows are closed between the games, so the Pico also plays
alone and links again. The Pico's own game is Chart Race, which leaves it the least room.
"""

import argparse
import tempfile
import threading
import time
from pathlib import Path
from unittest import mock

import pygame
from PIL import Image

from hal.parts.page import Page
from host_sim import cli
from host_sim.deploy import firmware
from host_sim.play.link import Link
from host_sim.play.screens import Finale, Menu
from tests.bench import pico
from tests.bench.figures import CLICK_HZ, SKETCHES
from tests.bench.pico import BIG, SIDE, TEAM1
from tests.bench.tv import open_tv
from tests.bench.wiring import dots, live_pico
from tests.host.drive import put

PARTY = {
    "settings.toml": b"""BUZZER_DECK_SIZE = 3
BUZZER_BATTLE_SECONDS = 3
BUZZER_ROUND_SECONDS = 12
BUZZER_CARDS_TO_WIN = 6
BUZZER_TEAM1_NAME = "Aunts"
""",
    "players.txt": b"Ana\nBen\nCy\nDi\nEd\nFlo\nGus\n",
}
WINDOW = (640, 360)


class Players:
    """They press the Pico's buttons from a thread, while the window runs as it always does."""

    def __init__(self, board):
        self.board, self.hal, self.rows, self.failure = board, None, [], None
        self._windows = None

    def play(self, game, moves, party):
        show = Link.show

        def watch(link):
            self.hal = link._app
            if not self.hal.room:
                open_tv(self.hal, (1280, 720))
            if self._windows is False:
                panes = (self.hal, self.hal.room)
                self._windows = [pane.canvas().surface.copy() for pane in panes]
            show(link)

        def make_moves():
            try:
                self.until(lambda: self.hal and self.hal.gate.has_private_screen, 120)
                self.look()
                moves(self)
            except BaseException as error:
                self.failure = error
            self.hal.quitting = True

        self.hal = None
        threading.Thread(target=make_moves, daemon=True).start()
        with mock.patch.object(Link, "show", watch):
            flags = ["--game", game, "--party", party, "--port", self.board.url]
            assert cli.main(["play", *flags]) == 0
        pygame.quit()
        if self.failure:
            raise self.failure

    def until(self, is_so, seconds=10):
        deadline = time.monotonic() + seconds
        while not is_so():
            assert time.monotonic() < deadline, self.hal and self.hal.picture()
            time.sleep(0.05)

    def press(self, pin, phase, seconds=0.3):
        """The emulator is several times slower than the window's clock, so they take their time."""
        self.board.press(pin, seconds, 1.1)
        self.until(lambda: self.hal.scene.phase == phase)
        assert not self.hal.screens.is_stopped

    def look(self):
        """Keeps both screens, and checks that a secret is on the small one alone."""
        time.sleep(1.2)
        self._windows = False
        self.until(lambda: self._windows)
        scene, lit = (
            self.hal.playing.hosted.named(self.hal.scene),
            dots(self.board.of("screen")[-1]),
        )
        if scene.guessing:
            secret = scene.question.options[0] if scene.question else scene.caption
            assert repr(secret) not in repr(self.hal.picture())
            page = Page(scene)
            page.lay_out(scene)
            for text, left, top, scale in page.lines[1:]:
                across = range(left, left + 6 * scale * len(text))
                assert not text or any(x in across and 0 <= y - top < 12 * scale for x, y in lit)
        row = Image.new("RGB", (2 * WINDOW[0] + 400, WINDOW[1]), "grey")
        for place, window in enumerate(self._windows):
            pixels = pygame.image.tobytes(pygame.transform.smoothscale(window, WINDOW), "RGB")
            row.paste(Image.frombytes("RGB", WINDOW, pixels), (place * WINDOW[0], 0))
        small = Image.new("L", (128, 64))
        for dot in lit:
            small.putpixel(dot, 255)
        row.paste(small.resize((384, 192), Image.Resampling.NEAREST), (2 * WINDOW[0] + 8, 60))
        for place, colour in enumerate(self.board.of("pixels")[-1]["colours"]):
            left = 2 * WINDOW[0] + 8 + 24 * place
            row.paste(f"#{colour}", (left, 280, left + 22, 302))
        self.rows.append(row)


def deck_of_fame(players):
    players.board.press(SIDE, 0.3, 1.1)  # This marks "We'll pick".
    players.press(BIG, "Ready")
    players.press(BIG, "Look", 2.6)
    players.look()
    for pin, phase in ((BIG, "Look"), (BIG, "Ready"), (SIDE, "Ready"), (SIDE, "Ready")):
        players.press(pin, phase)
    players.look()
    for after in ("Between", "Between", "Over"):
        players.press(BIG, "Turn")
        if players.hal.scene.round == 1:
            players.look()
        for phase in ("Turn", "Turn", after):
            players.press(BIG, phase)
        time.sleep(1.5)
    players.look()
    assert players.hal.scene.scores == [9, 0] and players.hal.scene.winners == (1,)


def chart_race(players):
    players.press(BIG, "Face-off")
    players.press(TEAM1, "Verdict")
    time.sleep(2)
    players.look()
    players.press(BIG, "Look")
    for after in ("Look", "Set"):
        players.press(BIG, "Pick", 2.6)
        players.press(SIDE, "Pick")
        if after == "Look":
            players.look()
        for phase in ("Pick", "Pick", after):
            players.press(BIG, phase)
    players.press(BIG, "Artist", 2.6)
    players.look()
    for phase in ["Artist"] * 5 + ["Check"]:
        players.press(BIG, phase)
    time.sleep(1.5)
    players.press(BIG, "Over")
    players.look()
    assert players.hal.scene.scores == [6, 0] and players.hal.scene.winners == (1,)


def catch_phrase_and_the_end(players):
    app = players.hal
    for _ in range(2):
        players.press(BIG, "Round")
    players.look()
    players.until(lambda: players.hal.scene.phase == "Ready", 20)
    players.look()
    while not players.hal.scene.winners:
        players.press(TEAM1, "Ready")
    players.look()
    players.board.press(SIDE, 2.8, 1.1)
    players.until(lambda: app.screens.find(Menu))
    while app.screens.top.marked.name != "End the evening":
        players.board.press(SIDE, 0.3, 1.1)
    players.look()
    players.board.press(BIG, 0.2, 1.1)
    players.until(lambda: app.screens.find(Finale))
    players.look()
    assert app.picture().finale[1:3] == ("Ana, Cy, Ed, Gus", "3 wins")


EVENING = {
    "deck-of-fame": deck_of_fame,
    "chart-race": chart_race,
    "catch-phrase": catch_phrase_and_the_end,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--uf2", type=Path, required=True)
    parser.add_argument("--bootrom", type=Path, required=True)
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--pico-w", action="store_true", help="leave it only a Pico W's heap")
    which.add_argument("--macropad", action="store_true", help="the UF2 is a MacroPad's")
    parser.add_argument("--png", type=Path, help="where to save what the screens showed")
    options = parser.parse_args()
    pico.install_emulator()
    with tempfile.TemporaryDirectory() as folder:
        board_id = (
            pico.MACROPAD if options.macropad else "raspberry_pi_pico" + "_w" * options.pico_w
        )
        files = {"boot_out.txt": f"CircuitPython 9.2.1\nBoard ID:{board_id}\n".encode()}
        drive = put(Path(folder, "drive"), files | {"settings.toml": b'BUZZER_GAME = "chart-race"'})
        party = str(put(Path(folder, "party"), PARTY))
        assert cli.main(["deploy", str(drive)]) == 0
        for name in ("code.py", "hal/link/__main__.py") if options.pico_w else ():
            put(drive, {name: (SKETCHES / "pico_w.py").read_bytes() + firmware.files()[name]})
        with (
            live_pico(options, drive, "--macropad" if options.macropad else "--screen") as board,
            mock.patch("platformdirs.user_data_path", lambda *_, **__: Path(folder, "data")),
        ):
            players = Players(board)
            board.wait_for("ms: ready")
            for times, (game, moves) in enumerate(EVENING.items(), 2):
                players.play(game, moves, party)
                board.wait_for("ms: ready Chart Race", times)
            said = [line["text"] for line in board.of("serial")]
            linked_at = next(line["ms"] for line in board.of("serial") if "linked" in line["text"])
            later = [tone for tone in board.of("tone") if tone["ms"] > linked_at]
    assert not [line for line in said if "Error" in line or "arning" in line], said
    pitches = {round(tone["hz"], -1) for tone in later if tone["hz"] < 7000}
    assert pitches == {0, CLICK_HZ}, pitches
    if options.png:
        width, height = players.rows[0].size
        sheet = Image.new("RGB", (width, height * len(players.rows)))
        for place, row in enumerate(players.rows):
            sheet.paste(row, (0, place * height))
        sheet.save(options.png)
    print(
        "\nThe evening was played from the board's pins, and it played alone again after each game."
    )


if __name__ == "__main__":
    main()
