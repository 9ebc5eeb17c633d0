"""`buzzer deploy --settings` and `--words`."""

import os
import zipfile

import pytest

from tests.host.drive import contents, put

THREE = "teapot\nLe café\nEarth, Wind & Fire\n"


@pytest.mark.parametrize(
    ("name", "saved"),
    [
        ("Party.txt", THREE),
        ("Party.TXT", "\ufeff teapot \r\n\r\nLe  café\r\nEarth, Wind & Fire"),
        ("Party.txt", THREE.encode("utf-16")),
        ("Party.txt", THREE.encode("cp1252")),
        ("Party.txt", "Ours\n====\n# a note\n1. teapot\n- Le café\nEarth, Wind & Fire\nTEAPOT"),
        ("Party.txt", 'teapot, Le café, "Earth, Wind & Fire", teapot'),
        ("Party.txt", 'teapot,Home\nLe café,Out\n"Earth, Wind & Fire",Music'),
        ("Party.txt", '[\n "teapot",\n "Le café",\n "Earth, Wind & Fire"\n]'),
        ("Party.txt", "teapot\nLe cafe\u0301\nEarth, Wind & Fire"),
        ("Party.csv", THREE),
        ("Party.csv", "Our list;\n;\nteapot;a\nLe café;b\nEarth, Wind & Fire;c"),
        ("Party.csv", "Easy;teapot\nEasy;Le café\nEasy;Earth, Wind & Fire"),
        ("Party.csv", 'Word\r\nteapot\r\nLe café\r\n"Earth, Wind & Fire"\r\n'),
        ("Party.csv", 'teapot,,\n,,\nLe café,,\n"Earth, Wind & Fire",,\n'),
        ("Party.csv", "sep=;\r\nteapot;a\r\nLe café;b, c\r\nEarth, Wind & Fire;d\r\n"),
        ("Party.csv", "Level;Word\neasy;teapot\nhard;Le café\nhard;Earth, Wind & Fire"),
        ("Party.csv", "Our list||\n\n#|Thing|Notes\n1|teapot\n2|Le café|\n3|Earth, Wind & Fire|x"),
        ("Party.csv", "1\tteapot\n2\tLe café\n3\tEarth, Wind & Fire".encode("utf-16")),
        ("Party.csv", 'teapot,a\n"Le\ncafé",b\n"Earth, Wind & Fire",c'),
        ("Party.json", '\ufeff["teapot", null, "Le caf\\u00e9", "Earth, Wind & Fire", ""]'),
        ("Party.json", '{"words": ["teapot", "Le café", "Earth, Wind & Fire"]}'),
        (
            "Party.json",
            '[{"id": 1, "word": "teapot"}, {"word": "Le café"}, {"word": "Earth, Wind & Fire"}]',
        ),
    ],
)
def test_a_list_arrives_as_clean_utf_8(tmp_path, drive, deploy, name, saved):
    put(tmp_path, {name: saved if isinstance(saved, bytes) else saved.encode()})
    said = deploy(drive, "--words", tmp_path / name)
    assert (drive / "words/Party.txt").read_bytes() == THREE.encode()
    assert "Took 3 entries" in said and "Warning" not in said


@pytest.mark.parametrize(
    "table",
    [
        b"Category,Thing\nHome,teapot\nFarm,tractor\nMusic,kazoo",
        b"Thing,Category\nteapot,Home\ntractor,Farm\nkazoo,Music",
    ],
)
def test_a_category_column_is_not_taken_for_the_entries(tmp_path, drive, deploy, table):
    deploy(drive, "--words", put(tmp_path, {"a.csv": table}) / "a.csv")
    assert (drive / "words/a.txt").read_bytes() == b"teapot\ntractor\nkazoo\n"


@pytest.mark.parametrize(
    ("table", "entries"),
    [
        (b"Abba\nHello, Dolly\nBlur\nStop, Thief", b"Abba\nHello, Dolly\nBlur\nStop, Thief\n"),
        (b"Abba,pop\nOasis,rock\nBlur\nQueen,rock\nCher", b"Abba\nOasis\nBlur\nQueen\nCher\n"),
    ],
)
def test_a_csv_is_split_only_if_over_half_its_rows_have_a_comma(
    tmp_path, drive, deploy, table, entries
):
    deploy(drive, "--words", put(tmp_path, {"a.csv": table}) / "a.csv")
    assert (drive / "words/a.txt").read_bytes() == entries


def test_it_says_what_it_left_out(tmp_path, drive, deploy):
    table = f"Word,Level\ncat,1\nCat,2\n---,3\n{'long ' * 13},4\n1984,5\n"
    ours = put(tmp_path / "ours", {"Party.csv": table.encode(), "Party.txt": b"a", "b.docx": b"PK"})
    said = deploy(drive, "--words", ours).replace(f"{ours}{os.sep}", "").splitlines()
    assert said[1:9] == [
        "Left out b.docx: it is not a list, spreadsheet or playlist; save it as .txt or .csv",
        'Took 2 entries from Party.csv for words/Party.txt, the first "cat"',
        '  left out the header "Word, Level"',
        "  left out every column but number 1",
        '  left out 1 line that came before: "Cat"',
        '  left out 1 line with no entry: "---"',
        '  left out 1 line of over 60 characters: "long long long long ..."',
        'Took 1 entry from Party.txt for words/Party.txt, the first "a"',
    ]
    assert (drive / "words/Party.txt").read_bytes() == b"cat\n1984\na\n"


@pytest.mark.parametrize(
    ("name", "saved", "cause"),
    [
        ("a.txt", b"PK\3\4\0\0\0\0\xff\0\0", "save it as UTF-8"),
        ("a.txt", b"{\\rtf1\\ansi cat}", "not plain text"),
        ("a.txt", b"", "no entries"),
        ("a.csv", b",,\n", "no entries"),
        ("a.csv", b"Word\n", "no entries"),
        ("a.csv", b'"' + b"a" * 200_000, "not valid CSV"),
        ("a.json", b"[]", "no entries"),
        ("a.json", b'["cat",', "not valid JSON"),
        ("a.json", b"[" * 100_000, "nested too deeply"),
        ("a.txt", b"cat\n" * 250_001, "larger than the limit"),
        ("a.xlsx", b"PK", "not a valid .xlsx"),
        ("a.xls", b"PK", "not a valid .xls"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_list_is_named_before_anything_is_written(
    tmp_path, drive, deploy, name, saved, cause
):
    said = deploy(drive, "--words", put(tmp_path, {name: saved}) / name, status=2)
    assert name in said and cause in said and list(contents(drive)) == ["boot_out.txt"]


def test_a_list_goes_to_the_folder_that_it_came_from(tmp_path, drive, deploy):
    odd = "b-" if os.name == "nt" else "b?"  # Neither Windows nor a board allows a ? in a name.
    given = {"ours/a.txt": b"a", f"ours/Names/{odd}.csv": b"b\nc", "prompts/c.json": b'["c"]'}
    put(tmp_path, given)
    deploy(drive, "--words", tmp_path / "ours", "--words", tmp_path / "prompts/c.json")
    arrived = {"words/a.txt": b"a\n", "names/b-.txt": b"b\nc\n", "prompts/c.txt": b"c\n"}
    assert contents(drive).items() > arrived.items()
    deploy(drive)
    assert contents(drive).items() > arrived.items()


def test_a_list_replaces_its_namesake_and_the_users_old_one_is_backed_up(tmp_path, drive, deploy):
    deploy(put(drive, {"words/PARTY.txt": b"old"}))
    ours = put(tmp_path / "ours", {"party.txt": b"new", "animals.txt": b"Rex"})
    deploy(drive, "--words", ours)
    assert "Kept your own words/Animals.txt" in deploy(drive)
    found = contents(drive)
    assert found["words/PARTY.txt"] == b"new\n" and found["words/Animals.txt"] == b"Rex\n"
    assert {n: c for n, c in found.items() if "backup" in n} == {"backup-1/words/PARTY.txt": b"old"}
    assert "up to date" in deploy(drive, "--words", ours)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_settings_are_copied_whole_to_a_drive_with_none(tmp_path, drive, deploy, encoding):
    given = '# ours\nWIFI = "é"\nBUZZER_BUTTON_PIN = "GP10"\n'
    deploy(drive)
    put(tmp_path, {"ours.toml": given.encode(encoding)})
    assert "GP10   big button" in deploy(drive, "--settings", tmp_path / "ours.toml", "--dry-run")
    assert b"WIFI" not in (drive / "settings.toml").read_bytes()
    deploy(drive, "--settings", tmp_path / "ours.toml")
    assert (drive / "settings.toml").read_bytes() == given.encode()


@pytest.mark.parametrize(
    ("present", "merged"),
    [
        (b'WIFI = "s\xe9cret"', 'WIFI = "sécret"\nBUZZER_VOLUME = 60\n'.encode()),
        (
            b"buzzer-volume = 5 # night\r\nBUZZER_KNOCKS = off\r\n",
            b"# buzzer-volume = 5 # night\r\nBUZZER_KNOCKS = off\r\nBUZZER_VOLUME = 60\r\n",
        ),
        (b"A = 1\n[lamp]\nvolume = 5\n", b"A = 1\nBUZZER_VOLUME = 60\n[lamp]\nvolume = 5\n"),
        (b"[buzzer]\nvolume = 5\n", b"BUZZER_VOLUME = 60\n[buzzer]\n# volume = 5\n"),
        (b"export BUZZER_VOLUME=5\n", b"# export BUZZER_VOLUME=5\nBUZZER_VOLUME = 60\n"),
        ("A = 1\n".encode("utf-16"), b"A = 1\nBUZZER_VOLUME = 60\n"),
        (b"BUZZER_VOLUME=60\nA = 1\n", b"BUZZER_VOLUME=60\nA = 1\n"),
    ],
)
def test_settings_join_the_drives_own(tmp_path, drive, deploy, present, merged):
    put(tmp_path, {"ours.toml": b"BUZZER_VOLUME = 60\nA = 2\n"})
    put(drive, {"settings.toml": present})
    for _ in range(2):
        said = deploy(drive, "--settings", tmp_path / "ours.toml")
        assert (drive / "settings.toml").read_bytes() == merged and "cret" not in said
    assert ("still hold for BUZZER_KNOCKS" in said) == (b"KNOCKS" in present)


def test_bad_settings_and_missing_files_are_refused_before_writing(tmp_path, drive, deploy):
    put(tmp_path, {"ours.toml": b"\nBUZZER_VOLUME = 500"})
    said = deploy(drive, "--settings", tmp_path / "ours.toml", status=2)
    assert "ours.toml:2: BUZZER_VOLUME must be" in said
    assert "nowhere: No such file" in deploy(drive, "--settings", tmp_path / "nowhere", status=2)
    assert "nowhere: no such file" in deploy(drive, "--words", tmp_path / "nowhere", status=2)
    assert list(contents(drive)) == ["boot_out.txt"]


def test_the_zip_takes_them_too(tmp_path, deploy):
    put(tmp_path, {"a.toml": b"BUZZER_VOLUME = 60", "a.csv": b"cat;1\ndog;2"})
    given = ["--settings", tmp_path / "a.toml", "--words", tmp_path / "a.csv"]
    assert "save a code.py, settings.toml" in deploy("--zip", tmp_path / "a.zip", *given)
    with zipfile.ZipFile(tmp_path / "a.zip") as archive:
        assert archive.read("settings.toml") == b"BUZZER_VOLUME = 60"
        assert archive.read("words/a.txt") == b"cat\ndog\n"


def test_the_name_of_a_game_chooses_it(drive, deploy):
    put(drive, {"settings.toml": b"BUZZER_GAME = times-up\nWIFI = 1\n"})
    assert 'Set BUZZER_GAME = "chart-race"' in deploy(drive, "--source", "--game", "Chart Race")
    settings = b'# BUZZER_GAME = times-up\nWIFI = 1\nBUZZER_GAME = "chart-race"\n'
    assert (drive / "settings.toml").read_bytes() == settings
    assert "'chart-rice' is not a game" in deploy(drive, "--game", "chart-rice", status=2)
    assert "one game" in deploy(drive, "--game", "times-up", "--game", "chart-race", status=2)
