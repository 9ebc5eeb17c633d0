"""Draws docs/pictures/macropad.svg, with a frame that the emulated MacroPad's screen showed.

python -m tests.bench.portrait --uf2 FILE --bootrom FILE
"""

import argparse
from pathlib import Path

from game.show.key_lights import JOB_COLOURS
from hal import boards
from tests.bench import pico
from tests.bench.kit_games import race_round
from tests.bench.whole_games import play
from tests.bench.wiring import dots
from tests.table import ROOT

PICKING_MS = 7700  # The first team is choosing its cards.
SETTINGS = "BUZZER_BATTLE_SECONDS = 1"
LABELS = {"BUTTON_PIN": "", "SIDE_PIN": "Side", "TEAM1_PIN": "Team 1", "TEAM2_PIN": "Team 2"}
KEY_SIZE, PITCH = 104, 116
TITLE = "A MacroPad. The top row is team 1, side and team 2; the other nine keys are the big button"


def text(x, y, words, size=21, colour="#14141c"):
    return f'<text x="{x}" y="{y}" font-size="{size}" fill="{colour}">{words}</text>'


def keys():
    board = boards.BOARDS[pico.MACROPAD]
    for (setting, label), colour in zip(LABELS.items(), JOB_COLOURS, strict=True):
        for name in f"{board.pins[setting]} {board.more_keys.get(setting, '')}".split():
            if name.startswith("KEY"):
                row, column = divmod(board.lit_keys.split().index(name), 3)
                x, y = 22 + column * PITCH, 176 + row * PITCH
                size = f'width="{KEY_SIZE}" height="{KEY_SIZE}"'
                yield f'<rect x="{x}" y="{y}" {size} rx="14" fill="#{colour:06x}"/>'
                if label:
                    yield text(x + KEY_SIZE // 2, y + 60, label)


def svg(lit):
    frame = "".join(f"M{x} {y}h1v1h-1z" for x, y in sorted(lit))
    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 380 650" font-family="sans-serif"'
        ' font-weight="bold" text-anchor="middle">',
        f"<title>{TITLE}</title>",
        '<rect width="380" height="650" rx="22" fill="#2b2b38"/>',
        '<rect x="16" y="18" width="268" height="140" rx="6"/>',
        f'<path transform="translate(22 24) scale(2)" fill="#fff" shape-rendering="crispEdges"'
        f' d="{frame}"/>',
        '<circle cx="330" cy="88" r="34" fill="#d8d8e0"/>',
        text(330, 95, "Side", 20),
        *keys(),
        '<rect x="46" y="424" width="288" height="72" rx="14" fill="#14141c"/>',
        text(190, 454, "The big button", 28, "#fff"),
        text(190, 482, "any of these nine, or all", 20, "#fff"),
        "</svg>",
    ]
    return "\n".join(parts) + "\n"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--uf2", type=Path, required=True)
    parser.add_argument("--bootrom", type=Path, required=True)
    options = parser.parse_args()
    pico.install_emulator()
    board = pico.Pico(options.uf2, options.bootrom, (), board_id=pico.MACROPAD)
    trace = play(board, "chart-race", SETTINGS, race_round(4)[0], PICKING_MS)
    (ROOT / "docs/pictures/macropad.svg").write_text(svg(dots(trace.of("screen")[-1])), "utf-8")


if __name__ == "__main__":
    main()
