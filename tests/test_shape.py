"""Which module may import which."""

import ast
import graphlib

import pytest

from tests.table import ROOT

PACKAGES = ("game", "hal", "host_sim")
TREES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): ast.parse(
        path.read_text("utf-8")
    )
    for path in [ROOT / "code.py", *(p for top in PACKAGES for p in (ROOT / top).rglob("*.py"))]
}
#: On the laptop's side, a module imports only from its own part and from those before it.
LAYERS = [
    "files",
    "text",
    "fonts",
    "memory_disk",
    "ports",
    "settings_edit",
    "childrens_set",
    "lists",
    "my_games",
    "scripts",
    "party",
    "deploy",
    "doctor",
    "play",
    "_column_prompt",
    "cli",
    "__main__",
]
PLAY_LAYERS = [
    *("plug", "gate", "voice", "commands", "stopwatch", "edges", "_held_buttons", "side_hold"),
    *("ignored", "live", "drawing", "notices", "manual", "deal", "hosted", "sounds", "screens"),
    *("history", "composer", "idle_tasks", "menus", "app"),
    *("link", "speaker", "input", "setup", "window", "terminal", "launch"),
]


def imported_by(tree):
    """Anywhere in the file: inside functions and under TYPE_CHECKING too."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "imports are absolute"
            for alias in node.names:
                whole = f"{node.module}.{alias.name}"
                yield whole if whole in TREES else node.module


IMPORTS = {name: set(imported_by(tree)) & set(TREES) for name, tree in TREES.items()}


def test_there_are_no_import_circles():
    order = list(graphlib.TopologicalSorter(IMPORTS).static_order())  # names any circle
    assert order.index("game.rules") < order.index("game.loop") < order.index("code")


@pytest.mark.parametrize(
    ("importer", "allowed"),
    [("game", {"game"}), ("hal", {"game", "hal"}), ("code", {"game", "hal"})],
)
def test_imports_go_one_way(importer, allowed):
    pairs = [(name, other) for name in IMPORTS for other in IMPORTS[name]]
    theirs = [pair for pair in pairs if pair[0].split(".")[0] == importer]
    assert theirs and [pair for pair in theirs if pair[1].split(".")[0] not in allowed] == []


@pytest.mark.parametrize(
    ("top", "layers"), [("host_sim.", LAYERS), ("host_sim.play.", PLAY_LAYERS)]
)
def test_each_imports_only_what_lies_below_it(top, layers):
    def height(name):
        return layers.index(name.removeprefix(top).split(".")[0])

    upward = {
        (name, other)
        for name in IMPORTS
        for other in IMPORTS[name]
        if name.startswith(top) and other.startswith(top) and height(other) > height(name)
    }
    outputs = ("host_sim.play.drawing.displays", "host_sim.play.drawing.text_panel")
    upward.discard(("host_sim.play.idle_tasks", "host_sim.play.setup"))  # to clear the guests
    assert {name for name, _ in upward} <= set(outputs)  # These are plugged into the App.


def test_an_underscore_means_that_only_its_own_folder_uses_a_module():
    def folder(name):
        return name if (ROOT / name.replace(".", "/")).is_dir() else name.rpartition(".")[0]

    uses = [(name, other) for name in IMPORTS for other in IMPORTS[name] if "._" in other]
    assert len(uses) > 50 and [use for use in uses if folder(use[0]) != folder(use[1])] == []


def test_the_board_imports_late_only_what_it_may_do_without():
    late = {
        other
        for name, tree in TREES.items()
        if name.split(".")[0] in ("game", "hal") and name != "hal.fault_report"
        for function in ast.walk(tree)
        if isinstance(function, ast.FunctionDef)
        for other in imported_by(function)
        if other in TREES
    }
    assert late == {
        *("hal.blinka", "hal.circuitpython", "hal.fault_report", "game.chooser", "game.files.deck"),
        *("hal.parts.piezo", "hal.parts.amplifier", "hal.parts.screen", "hal.parts.sh1106"),
        *("game.files.settings_lines", "game.files.settings_text"),
        *(
            "game.own_games",
            "game.engine.catalogue",
            "hal.parts.menu",
            "game.files.folder",
        ),
        *("game.files.notes", "hal.parts.note_rows"),
        *("hal.parts.i2c", "hal.parts.keys", "hal.parts.own_screen", "game.show.key_lights"),
        *("hal.parts.pixels", "hal.first_light"),
        *("hal.device", "game.session"),  # so that the ring can light before they are compiled
        *("game.files.list_checks", "game.files.rtttl"),
        *("hal.open_parts", "game.engine.checks", "game.files.settings_file"),  # to be unloaded
    }


def test_the_loop_assigns_no_three_names_at_once():
    """CircuitPython builds a tuple for that. MicroPython doesn't, so its heap lock cannot tell."""
    folders = ("game/engine", "game/show", "hal/parts")
    for path in [ROOT / "game/loop.py", *(p for f in folders for p in (ROOT / f).glob("*.py"))]:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            in_function = isinstance(node, ast.Assign) and node.col_offset
            if in_function and {type(node.targets[0]), type(node.value)} == {ast.Tuple}:
                assert len(node.value.elts) < 3, f"{path}:{node.lineno}"
