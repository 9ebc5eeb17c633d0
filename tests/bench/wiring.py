"""Proves `buzzer doctor --wiring` under real CircuitPython, on the emulated Pico.

    python -m tests.bench.wiring --uf2 FILE --bootrom FILE [--macropad]

The big button is on GP10, the screen is an SH1106, and the settings are the defaults. This plays
the user, who answers from what the ring, the piezo and the screen really do. With the settings that
were written, it then plays a battle, and shows a word on an SH1106 and on an SSD1306.
On a MacroPad, it presses every key that is asked for, and no setting may change.
"""

import argparse
import json
import re
import socket
import subprocess
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from unittest import mock

from PIL import Image

from host_sim import cli
from host_sim.doctor import buttons
from tests.bench import pico

BIG, SIDE = 10, 15
RING_PIXELS = 12
COLOURS = {"400000": "red", "004000": "green", "000040": "blue"}

SH1106 = b'BUZZER_SCREEN = "sh1106"\n'
WORD = "Lighthouse"


def dots(record):
    """The lit (x, y) of a screen's record."""
    return {
        (x, 2 * line + half)
        for line, row in enumerate(record["rows"])
        for x, block in enumerate(row)
        for half in (0, 1)
        if block in ("▀█", "▄█")[half]
    }


def shape(lit):
    """What a user would call the picture."""
    frame = {(x, y) for x in range(128) for y in range(64) if not (1 < x < 126 and 1 < y < 62)}
    spot = lit - frame
    wide, tall = len({x for x, _ in spot}), len({y for _, y in spot})
    if frame <= lit and wide == tall and 0.77 < len(spot) / (wide * tall) < 0.8:  # pi / 4
        return "circle"
    return "jumble" if lit else "nothing"


def save(pictures, path):
    """One below the other."""
    sheet = Image.new("L", (136, 68 * len(pictures) + 4), "grey")
    for place, lit in enumerate(pictures):
        picture = Image.new("L", (128, 64))
        for dot in lit:
            picture.putpixel(dot, 255)
        sheet.paste(picture, (4, 4 + 68 * place))
    sheet.resize((3 * sheet.width, 3 * sheet.height), Image.Resampling.NEAREST).save(path)


class LivePico:
    def __init__(self, process, port, is_macropad):
        self._pins = pico.ON_MACROPAD if is_macropad else {}
        self.url = f"socket://127.0.0.1:{port}"
        self.records = []
        self.pictures = []  # each that the user was asked about
        self._process = process
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self):
        with suppress(ValueError):  # The pipe is closed at the end, perhaps in mid-line.
            for line in self._process.stdout:
                self.records.append(json.loads(line))

    def of(self, kind):
        return [record for record in self.records if record["type"] == kind]

    def wait_for(self, text, times=1):
        deadline = time.monotonic() + 180
        while sum(text in record["text"] for record in self.of("serial")) < times:
            assert time.monotonic() < deadline and self._process.poll() is None, f"no {text!r}"
            time.sleep(0.1)

    def press(self, pin, down_seconds=1.5, up_seconds=1.5):
        for level, seconds in ((0, down_seconds), (1, up_seconds)):
            print(self._pins.get(pin, pin), level, file=self._process.stdin, flush=True)
            time.sleep(seconds)

    def answer(self, question):
        time.sleep(0.5)  # for the last frame to arrive
        lit = [c for c in self.of("pixels")[-1]["colours"][:RING_PIXELS] if c != "000000"]
        if "fitted" in question:
            reply = "no" if "team" in question else "yes"
        elif "colour" in question or "And now" in question:
            (reply,) = (COLOURS[colour] for colour in lit)
        elif "are lit" in question:
            assert lit[9] == "080000" and lit[8] == "000008", lit
            reply = str(len(lit))
        elif "you see" in question:
            self.pictures.append(dots(self.of("screen")[-1]))
            reply = shape(self.pictures[-1])
        elif "notes" in question:
            heard = {round(tone["hz"], -2) for tone in self.of("tone")[-4:]} - {0}
            reply = ("none", "one", "two")[len(heard)]
        else:
            assert "Write them" in question, question
            reply = "yes"
        print(question + reply)
        return reply

    def read(self, *words, **options):
        """Stands in for the check's print, so as to press each button when asked."""
        print(*words, **options)
        if not (words and words[0].startswith("Press")):
            return
        keys = [pico.KNOB + int(number or 0) for number in re.findall(r"KEY(\d+)|knob", words[0])]
        for pin in keys or [BIG if "big" in words[0] else SIDE]:
            threading.Thread(target=self.press, args=[pin]).start()


@contextmanager
def live_pico(options, drive, screen):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = [
        "node",
        pico.EMULATOR / "run.mjs",
        "--uf2",
        options.uf2,
        "--bootrom",
        options.bootrom,
    ]
    command += [
        "--drive",
        drive,
        "--ms",
        "3600000",
        "--console",
        str(port),
        screen,
        "--changes",
    ]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as process:
        try:
            yield LivePico(process, port, screen == "--macropad")
        finally:
            process.kill()


def word_on(options, flag, settings):
    files = {
        "settings.toml": settings + b'BUZZER_GAME = "catch-phrase"\n',
        "words/A word.txt": WORD.encode(),
    }
    edges = [(3000, SIDE, 0), (3080, SIDE, 1), (3500, BIG, 0), (3580, BIG, 1)]
    trace = pico.Pico(options.uf2, options.bootrom, ("--changes", flag)).run(4200, edges, files)
    assert trace.events()[-1] == ("word", WORD), trace.console()
    whole = trace.of("screen")[-1]
    print(f"{flag}: the word is whole after {whole['ms'] - trace.times('word')[0]:.0f} ms")
    return dots(whole)


def run_check(options, board_id, screen):
    """Deploys and checks a board. Returns it, and the settings before and after."""
    with tempfile.TemporaryDirectory() as drive:
        # The computer never mounts the emulator's drive, so the board cannot write this.
        Path(drive, "boot_out.txt").write_text(f"CircuitPython 9.2.1\nBoard ID:{board_id}\n")
        assert cli.main(["deploy", drive]) == 0
        before = Path(drive, "settings.toml").read_bytes()
        with live_pico(options, drive, screen) as board:
            board.wait_for("ms: ready")
            with (
                mock.patch("builtins.input", board.answer),
                mock.patch.object(buttons, "print", board.read, create=True),
            ):
                assert cli.main(["doctor", drive, "--wiring", "--port", board.url]) == 0
            board.wait_for("ms: ready", times=2)
            time.sleep(3)  # for its first page
        return board, before, Path(drive, "settings.toml").read_bytes()


def check_macropad(options):
    board, before, after = run_check(options, pico.MACROPAD, "--macropad")
    pages = [dots(record) for record in board.of("screen")]
    if options.png:
        save([*board.pictures, pages[-1]], options.png)
    assert before == after and not any("Warning" in line["text"] for line in board.of("serial"))
    assert pages[-1] and pages[-1] != board.pictures[-1]
    print("\nThe check passed every part, and the MacroPad then drew its own page again.")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--uf2", type=Path, required=True)
    parser.add_argument("--bootrom", type=Path, required=True)
    parser.add_argument("--macropad", action="store_true", help="the UF2 is a MacroPad's")
    parser.add_argument("--png", type=Path, help="where to save what the screens showed")
    options = parser.parse_args()
    pico.install_emulator()
    if options.macropad:
        check_macropad(options)
        return
    board, _, settings = run_check(options, "raspberry_pi_pico", "--sh1106")
    assert settings.endswith(b'\nBUZZER_BUTTON_PIN = "GP10"\nBUZZER_PIXEL_COUNT = 12\n' + SH1106)

    on_sh1106 = word_on(options, "--sh1106", settings)
    on_ssd1306 = word_on(options, "--screen", settings.removesuffix(SH1106))
    if options.png:
        save([*board.pictures, on_sh1106, on_ssd1306], options.png)
    assert on_sh1106 == on_ssd1306 and len(on_sh1106) > 200

    edges = [(5000, BIG, 0), (5080, BIG, 1), (6000, BIG, 0), (6080, BIG, 1)]
    board = pico.Pico(options.uf2, options.bootrom, ("--changes",))
    trace = board.run(21_300, edges, {"settings.toml": settings})
    print("", *trace.console(), sep="\n")
    assert [name for name, _ in trace.events()] == ["ready", "battle", "battle", "time_up"]
    assert len(trace.of("pixels")[-1]["colours"]) == RING_PIXELS
    print("\nThe check found the button and the SH1106, and both were played on.")


if __name__ == "__main__":
    main()
