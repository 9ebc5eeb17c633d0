import ast
import re
import runpy
import shutil
import textwrap
from importlib.util import find_spec
from xml.etree import ElementTree

import pytest

from game import __version__, games
from game.files.settings import Settings
from game.rules import Game
from hal import boards
from host_sim import cli
from tests.fakes import World
from tests.host.drive import put
from tests.plain_copy import copy_from_clone
from tests.table import ROOT

DOCS = ROOT / "docs"


def test_the_diagrams_are_the_tables():
    page = (DOCS / "reference.md").read_text("utf-8")
    assert runpy.run_path(str(DOCS / "refresh.py"))["with_diagrams"](page) == page
    assert re.findall(r"made from the table of (\S+)", page) == list(games.NAMES)


@pytest.mark.parametrize(("picture", "board"), [("pico", boards.PICO), ("pi", boards.PI_COMPUTER)])
def test_a_wiring_picture_has_the_boards_pins(picture, board):
    drawn = re.findall(r">((?:GP|D)\d+) \(", (DOCS / f"pictures/wiring-{picture}.svg").read_text())
    assert sorted(drawn) == sorted(board.pins.values())


@pytest.fixture
def lid():
    return ElementTree.parse(DOCS / "pictures/lid.svg").getroot()


def test_the_lid_template_prints_at_true_size(lid):
    _, _, width, height = lid.get("viewBox").split()
    assert (lid.get("width"), lid.get("height")) == (f"{width}mm", f"{height}mm")
    assert float(width) <= 210 - 2 * 12 and float(height) <= 279 - 2 * 12  # A4 across, Letter down
    assert not lid.findall(".//*[@transform]")
    ruler = lid.find("*[@id='ruler']")
    assert float(ruler.get("x2")) - float(ruler.get("x1")) == 100
    assert "must measure 100 mm" in "".join(lid.itertext())


def test_the_lid_templates_holes_are_the_guides(lid):
    def row(hole):
        size = [2 * float(hole.get("r"))] if hole.get("r") else map(hole.get, ("width", "height"))
        builds = "whole" if hole.get("fill") == "#fff" else "both"
        return hole.get("data-hole"), " \u00d7 ".join(f"{float(mm):g}" for mm in size), builds

    page = (DOCS / "build.md").read_text("utf-8")
    listed = re.findall(r"^\| (.+?) \| (.+?) \| (both|whole) \|", page, re.MULTILINE)
    holes = [row(hole) for hole in lid.findall("*[@data-hole]")]
    assert len(holes) == 7 and set(holes) == set(listed)
    labels = [text for text in lid.itertext() if re.fullmatch(r"\d.* mm", text)]
    assert labels == [f"{size} mm" for _, size, _ in holes]


def test_every_link_leads_somewhere():
    for page in [ROOT / "README.md", *DOCS.glob("*.md")]:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / path if path else page
            assert target.exists(), (page.name, path)
            if anchor:
                titles = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
                anchors = [re.sub(r"[^\w -]", "", t).lower().replace(" ", "-") for t in titles]
                assert anchor in anchors, (page.name, path, anchor)


@pytest.fixture
def examples():
    blocks = re.findall(r"```python\n(.*?)```", (DOCS / "extending.md").read_text("utf-8"), re.S)
    return [textwrap.dedent(block) for block in blocks]


@pytest.fixture
def guide(examples):
    """The egg timer, the quiz, the board and the HAL of extending.md."""
    return examples[1:]


@pytest.mark.parametrize("way", ["edit", "subclass"])
def test_the_guide_changes_a_colour_and_a_sound(examples, tmp_path, way):
    drive = copy_from_clone(tmp_path)
    settings = ""
    if way == "subclass":
        put(drive, {"my_games/our_pops.py": examples[0].encode()})
        settings = 'BUZZER_GAME = "our-pops"'
    else:
        page = (DOCS / "extending.md").read_text("utf-8")
        for name, line in (("looks", r"BLUE = 0x\w+"), ("cues", r'"battle": \(\(.*?\)\)')):
            path = drive / f"game/{name}.py"
            path.write_text(
                re.sub(line, re.search(line, page)[0], path.read_text("utf-8")), "utf-8"
            )
    world = World().run("1 tap|1.5 end", settings, drive=drive)
    assert world.frames[-2][1][:3] == bytes([31, 63, 0])  # green, red, blue
    assert {(1001, 880), (1101, 1760)} <= set(world.tones) and "Warning" not in world.console


def test_the_changelog_begins_with_this_version():
    assert re.findall("## To (.*)", (ROOT / "CHANGELOG.md").read_text("utf-8"))[0] == __version__


@pytest.fixture
def copy(tmp_path):
    for package in ("game", "hal", "host_sim"):
        shutil.copytree(ROOT / package, tmp_path / package)
    shutil.copy(ROOT / "code.py", tmp_path)
    return tmp_path


def append(path, source):
    path.write_text(path.read_text("utf-8") + source, "utf-8")


def test_the_guides_game_plays_on_a_laptop_and_from_the_drive(guide, tmp_path, capsys):
    settings = 'BUZZER_GAME = "egg-timer"\nBUZZER_BOIL_SECONDS = 9'
    files = {"egg_timer.py": guide[0], "egg.toml": settings, "script": "1 tap"}
    paths = [str(put(tmp_path, {name: text.encode()}) / name) for name, text in files.items()]
    assert cli.main(["run", "--game", paths[0], "--settings", paths[1], paths[2]]) == 0
    said = capsys.readouterr().out.split()
    assert said == ["0:01.000", "boil", "9.000", "s", "left", "0:10.000", "time_up"]
    world = World().run("1 tap|11 end", settings, files={"my_games/egg_timer.py": guide[0]})
    assert world.events[1:] == [(1001, "boil"), (10_001, "time_up")]


def test_the_guide_explains_every_name_that_its_games_take_from_us(guide):
    page = re.sub(r"(?s)```.*?```", "", (DOCS / "extending.md").read_text("utf-8"))
    assert guide[1] == (ROOT / "host_sim/examples/quiz_night.py").read_text("utf-8")
    used = set()
    for node in ast.walk(ast.parse(guide[0] + guide[1])):
        if isinstance(node, ast.ClassDef):
            used |= {getattr(line, "targets", [line])[0] for line in node.body}
        used |= {node} if isinstance(node, (ast.alias, ast.Attribute, ast.keyword)) else set()
    fields = ("id", "name", "attr", "arg")
    names = {getattr(node, field) for node in used for field in fields if hasattr(node, field)}
    explained = re.findall(r"\w+", " ".join(re.findall("`(.*?)`", page)))
    assert len(names) > 30 and names - set(explained) == set()


def test_the_guide_explains_all_of_the_kit_that_our_games_use():
    page = (DOCS / "extending.md").read_text("utf-8")
    explained = set(re.findall(r"\w+", " ".join(re.findall("`([^`\n]+)`", page))))
    kit = {*vars(Game), *Game.__annotations__, *vars(games.load("times-up")(Settings()))}
    used = set()
    for name in games.NAMES:
        place = ROOT / games.module_of(name).replace(".", "/")
        for path in [*place.glob("*.py"), *ROOT.glob(f"game/{place.name}.py")]:
            for node in ast.walk(ast.parse(path.read_text("utf-8"))):
                used |= {getattr(node, field, "") for field in ("id", "name", "attr")}
    used = {name for name in used & kit if not name.startswith("_")}
    assert len(used) > 50 and used - explained == set()


def test_the_guides_board_plays(guide, copy, monkeypatch):
    append(copy / "hal/boards.py", guide[2])
    shutil.copy(find_spec("neopixel").origin, copy)
    world = World("adafruit_qtpy_rp2040", buttons=("A0",)).run("1 tap|2 end", drive=copy)
    assert world.names == ["ready", "battle"] and world.frames and world.tones


def test_the_guides_hal_plays(guide, capsys):
    exec(guide[3], {})
    assert capsys.readouterr().out.splitlines() == [
        "0 ms: battle, 15000 ms left",
        *("Battle 15", "Battle 14", "Battle 13"),
    ]
