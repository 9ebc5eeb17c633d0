"""A plain copy, source that stays, and the edits that a maker makes on the drive."""

import json
import math
import shutil
import zipfile
from importlib.util import find_spec
from pathlib import Path

import pytest

from game import __version__, games
from host_sim.deploy import firmware
from tests.fakes import World
from tests.host.drive import COMPILED, FILES, REAL_FILES, contents, make_drive, put
from tests.plain_copy import copy_from_clone
from tests.table import ROOT

LOOKS = "game/looks.py"
ORANGE = REAL_FILES[LOOKS].replace(b"BLUE = 0x0030FF", b"BLUE = (128, 64, 0)")
ADAFRUITS = Path(find_spec("neopixel").origin).read_bytes() + b"# a later release\n"
BUNDLES = b"C\x06\x00\x1f from the bundle"


@pytest.fixture
def plain(drive):
    return copy_from_clone(drive)


@pytest.fixture(params=["plain copy", "--source"])
def editable(request, drive, install):
    return install("--source") if request.param == "--source" else copy_from_clone(drive)


def battle_colour(drive):
    """The first pixel, as red, green and blue, early in a battle."""
    world = World().run("1 tap|1.5 end", drive=drive)
    assert world.names == ["ready", "battle"] and "Warning" not in world.console
    green, red, blue = world.frames[-2][1][:3]
    return red, green, blue


@pytest.mark.parametrize(
    ("game", "events"),
    [
        ("top-of-the-pops", ["ready", "prompt", "battle"]),
        ("times-up", ["ready", "turn"]),
        ("catch-phrase", ["ready", "category", "round", "word"]),
        ("deck-of-fame", ["ready", "turn", "word"]),
        ("chart-race", ["ready", "prompt", "battle"]),
    ],
)
def test_a_plain_copy_has_light_sound_and_cards(plain, game, events):
    settings = f'BUZZER_GAME = "{game}"\nBUZZER_LISTS = "Animals"'
    world = World(screen="fitted").run("2 side|3 tap|4 end", settings, drive=plain)
    assert world.names == events and "Warning" not in world.console
    assert len(world.frames) > 100 and world.tones and world.pages


def test_a_folder_of_the_drives_own_takes_the_place_of_ours(plain):
    world = World().run("1 tap|2 tap|3 end", "BUZZER_GAME = catch-phrase", "Zither", plain)
    assert world.console.count("word Zither") == 2


def test_a_plain_copy_takes_half_of_a_picos_drive(plain):
    paths = list(plain.rglob("*"))
    kilobytes = sum(
        math.ceil(path.stat().st_size / 1024) if path.is_file() else 2 for path in paths
    )
    assert len(paths) > 100 and kilobytes < 512


def test_doctor_counts_the_lists_that_a_plain_copy_deals(plain, buzzer):
    put(plain, {"words/Ours.txt": b"Zither"})
    assert (
        "All is well: the firmware, the settings, 1 list in words/, 4 lists in game/lists/prompts/,"
        " 6 lists in game/lists/names/, 8 lists in game/lists/artists/."
    ) in buzzer("doctor", plain)


def test_doctor_names_each_game_that_has_no_list(plain, buzzer):
    shutil.rmtree(plain / "game/lists/artists")
    (plain / "names").mkdir()
    said = buzzer("doctor", plain)
    assert [line for line in said.splitlines() if line.startswith("Note")] == [
        "Note: Deck of Fame has no list to deal from. Put .txt lists in names/",
        "Note: Chart Race has no list to deal from. Put .txt lists in artists/",
    ]
    assert "All is well" not in said


def test_doctor_tells_a_pico_w_with_a_plain_copy_to_deploy(plain, buzzer):
    said = buzzer("doctor", make_drive(plain, board="raspberry_pi_pico_w"), status=1)
    assert "too little memory for a plain copy. Run: buzzer deploy --compiled" in said


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_deploy_turns_a_plain_copy_into_its_usual_drive(tmp_path, plain, deploy, line_end):
    for path in plain.rglob("*.py"):
        path.write_bytes(line_end.join([*path.read_bytes().splitlines(), b""]))
    put(plain, {"game/__pycache__/rules.cpython-313.pyc": b"1"})
    put(plain, {"lib/neopixel.py": REAL_FILES["lib/neopixel.py"]})
    assert "Backed up" not in deploy(plain)
    deploy(fresh := make_drive(tmp_path / "fresh"))
    assert contents(plain) == contents(fresh) and not (plain / "game/lists").exists()


def test_lists_that_were_changed_in_a_plain_copy_stay_so_after_a_deploy(plain, deploy):
    changed = {"words/Jobs.txt": b"Luthier", "names/Ours.txt": b"Gran"}
    put(plain, {f"game/lists/{name}": content for name, content in changed.items()})
    (plain / "game/lists/words/Places.txt").unlink()
    for _ in range(2):
        assert "Kept your own words/Jobs.txt" in deploy(plain)
        assert contents(plain).items() >= changed.items()
        assert not (plain / "words/Places.txt").exists() and not (plain / "game/lists").exists()


def test_a_plain_copy_of_another_version_is_replaced_whole(plain, deploy, buzzer):
    init = REAL_FILES["game/__init__.py"].replace(__version__.encode(), b"0.1.0")
    put(plain, {"game/__init__.py": init, LOOKS: ORANGE})
    said = buzzer("doctor", plain, status=1)
    assert "game/__init__.py, game/looks.py: from another version" in said
    deploy(plain)
    assert contents(plain).items() >= (COMPILED | {f"backup-1/{LOOKS}": ORANGE}).items()


def test_source_is_remembered_until_compiled_is_given(drive, deploy, buzzer):
    deploy(drive, "--source")
    assert "keeps its source until you give --compiled" in deploy(drive)
    assert contents(drive).items() >= REAL_FILES.items()
    deploy(drive, "--compiled")
    assert "as source" not in deploy(drive) and contents(drive).items() >= COMPILED.items()
    assert "All is well" in buzzer("doctor", drive)


def test_source_for_want_of_a_compiler_is_the_real_files_and_is_not_remembered(drive, deploy):
    deploy(make_drive(drive, "11.0.0"))
    assert contents(drive)[LOOKS] == (ROOT / LOOKS).read_bytes()
    deploy(make_drive(drive, "10.2.1"))
    assert LOOKS not in contents(drive)


def test_a_pico_w_has_no_room_for_comments_but_its_edits_last_too(drive, deploy):
    assert "without comments" in deploy(make_drive(drive, board="raspberry_pi_pico_w"), "--source")
    assert contents(drive)[LOOKS] == FILES[LOOKS]
    edit = {LOOKS: FILES[LOOKS].replace(b"0x0030FF", b"0x804000")}
    deploy(put(drive, edit))
    assert contents(drive).items() >= edit.items()


def test_an_edit_plays_and_lasts_and_both_commands_say_whose_it_is(tmp_path, editable, buzzer):
    put(editable, {LOOKS: ORANGE})
    words = put(tmp_path, {"Ours.txt": b"Zither"}) / "Ours.txt"
    for _ in range(2):
        said = buzzer("doctor", editable)
        assert "Note: game/looks.py is your own edit" in said and "All is well" in said
        said = buzzer("deploy", editable, "--words", words)
        assert "Kept your own game/looks.py" in said and "Backed up" not in said
    assert not list(editable.rglob("*.mpy")) and battle_colour(editable) == (63, 31, 0)


def test_compiled_moves_an_edit_to_a_backup(editable, deploy):
    deploy(put(editable, {LOOKS: ORANGE}), "--compiled")
    assert contents(editable / "backup-1") == {LOOKS: ORANGE}
    assert battle_colour(editable) == (0, 23, 127)


def test_an_edit_gives_way_only_when_our_own_file_changes(drive, install, buzzer, monkeypatch):
    cues = {"game/cues.py": REAL_FILES["game/cues.py"] + b"MINE = 1\n"}
    put(install("--source"), cues | {LOOKS: ORANGE})
    newer = {name: REAL_FILES[name] + b"NEW = 1\n" for name in (LOOKS, "game/loop.py")}
    monkeypatch.setattr(firmware, "real_files", lambda: REAL_FILES | newer)
    said = buzzer("deploy", drive)
    assert "Backed up game/looks.py" in said and "until our own file changes" in said
    assert contents(drive).items() >= (newer | cues | {f"backup-1/{LOOKS}": ORANGE}).items()


def test_an_edit_to_code_py_lasts_on_a_compiled_drive(drive, install, deploy):
    code = FILES["code.py"].replace(
        b"        buzzer =", b"        settings.volume = 5\n        buzzer ="
    )
    assert "Kept your own code.py" in deploy(put(install(), {"code.py": code}))
    assert contents(drive).items() >= (COMPILED | {"code.py": code}).items()


def test_an_edit_that_is_not_python_is_named_with_its_line_and_backed_up(editable, buzzer):
    put(editable, {LOOKS: b"\n\nBLUE = (1, 2"})
    assert "game/looks.py: line 3 is not valid Python" in buzzer("doctor", editable, status=1)
    assert "Backed up game/looks.py" in buzzer("deploy", editable)
    assert "All is well" in buzzer("doctor", editable)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_edit_as_notepad_may_save_it_is_converted_and_kept(editable, buzzer, encoding):
    put(editable, {LOOKS: ORANGE.decode().encode(encoding)})
    assert "needs it saved as UTF-8, with no BOM" in buzzer("doctor", editable, status=1)
    buzzer("deploy", editable)
    assert contents(editable)[LOOKS] == ORANGE and "All is well" in buzzer("doctor", editable)


@pytest.mark.parametrize("flags", [None, (), ("--source",)])
@pytest.mark.parametrize("theirs", [{"lib/neopixel.py": ADAFRUITS}, {"lib/neopixel.mpy": BUNDLES}])
def test_adafruits_own_library_is_no_problem_and_stays(drive, install, buzzer, flags, theirs):
    copy_from_clone(drive) if flags is None else install(*flags)
    (drive / "lib/neopixel.py").unlink(missing_ok=True)
    assert "All is well" in buzzer("doctor", put(drive, theirs))
    for _ in range(2):
        assert "Warning" not in buzzer("deploy", drive)
        found = contents(drive)
        assert {name: found[name] for name in found if "/neopixel." in name} == theirs


def test_a_library_for_an_older_circuitpython_is_named(plain, buzzer):
    said = buzzer("doctor", put(plain, {"lib/neopixel.mpy": b"C\x05\x02\x1f"}), status=1)
    assert "lib/neopixel.mpy: not for this CircuitPython" in said


def test_our_own_driver_works_compiled_too(install):
    drive = install()
    (drive / "lib/neopixel.mpy").unlink()
    assert battle_colour(drive) == (0, 23, 127)


def test_one_file_given_to_game_is_chosen_and_of_several_none_is(drive, deploy):
    egg, quiz = ROOT / "tests/released/egg_timer.py", ROOT / "host_sim/examples/quiz_night.py"
    assert deploy(drive, "--game", egg, "--game", quiz).count("to play it, choose it") == 2
    assert "ready Top of the Pops" in World().run("1 end", drive=drive).console
    assert 'Set BUZZER_GAME = "egg-timer"' in deploy(drive, "--game", egg)
    assert "ready Egg Timer" in World().run("1 end", drive=drive).console


def test_a_zip_is_compact_unless_source_is_asked_for(tmp_path, deploy):
    path = tmp_path / "a.zip"
    for flags, files in (([], FILES), (["--source"], REAL_FILES)):
        deploy("--zip", path, *flags)
        with zipfile.ZipFile(path) as archive:
            assert archive.read(LOOKS) == files[LOOKS]
            assert json.loads(archive.read(".pops-buzzer.json"))["source"] == bool(flags)
    assert "cannot be --compiled" in deploy("--zip", path, "--compiled", status=2)


def test_a_deployed_code_py_still_says_where_things_are():
    paths = [word for word in COMPILED["code.py"].decode().split() if word.endswith(".py")]
    assert len(paths) == 5 and all((ROOT / path).is_file() for path in paths)
    assert games.module_of(games.DEFAULT).replace(".", "/") + ".py" in paths
