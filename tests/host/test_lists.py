"""The one reader of lists, and `--words` and `--column` on every command."""

import io
import json
import sys

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.files.survey import survey
from host_sim import UserError, lists
from host_sim.play import launch
from tests.host.drive import contents, lists_in, put

PARTS = "First name,Last name\nAda,Byron\nTom,Thumb"
PLANTS = "Name,Family\nPea,Legume\nOak,Beech"
FORM = "Timestamp,Guest,Film 1,Film 2\n1/2/2025 9:00,Al,Up,Jaws\n1/2/2025 9:05,Bo,Big,"
PETS = {"Pets": ["cat", "dog"], "Birds": ["emu"]}


def save(folder, saved):
    if isinstance(saved, str | bytes):
        content = saved.encode() if isinstance(saved, str) else saved
        return put(folder, {"a.csv": content}) / "a.csv"
    return put(folder, {"a.json": json.dumps(saved).encode()}) / "a.json"


def by_name(reading):
    return {found.name: found.entries for found in reading.lists}


@pytest.mark.parametrize(
    ("saved", "entries"),
    [
        ({"title": "Ours", "year": 2, "words": ["cat", "dog"]}, ["cat", "dog"]),
        ({"7": {"word": "cat"}, "8": {"word": "dog"}}, ["cat", "dog"]),
        (["1. FC Köln", "Name"], ["1. FC Köln", "Name"]),
        ("Artist\nBaker", ["Artist", "Baker"]),
        ("1. cat\n2. dog", ["cat", "dog"]),
        ("When,Who is famous?\n2025-01-02 9:00 AM,Ada\n2025-01-02 9:05 AM,Tom", ["Ada", "Tom"]),
        ("Kategorie;Wörter\nObst;Apfel\nObst;Birne", ["Apfel", "Birne"]),
        (PARTS, ["Ada Byron", "Tom Thumb"]),
        ("Nom;Prénom\nByron;Ada\nThumb;Tom", ["Ada Byron", "Tom Thumb"]),
        ("Vorname;Nachname\nAda;Byron\nCher;", ["Ada Byron", "Cher"]),
        ("Nombre,Apellidos\nAda,Byron\nTom,Thumb", ["Ada Byron", "Tom Thumb"]),
        ("Hero,Cost\nAda,1\nTom,2", ["Ada", "Tom"]),
        ("Name\r\nByron, Ada\r\nThumb, Tom\r\n", ["Byron, Ada", "Thumb, Tom"]),
        ('Word\n"Weird Al" Yankovic\ncat', ["Weird Al Yankovic", "cat"]),
    ],
)
def test_where_only_one_column_will_do_nobody_is_asked(tmp_path, saved, entries):
    reading = lists.read(save(tmp_path, saved), ask=pytest.fail)
    assert (by_name(reading), reading.warnings) == ({"a": entries}, [])


@pytest.mark.parametrize(
    "deck",
    [
        PETS,
        PETS | {"version": 2},
        PETS | {"about": {"by": "Al"}},
        {"title": "Ours", "categories": PETS},
        {name: {"words": words} for name, words in PETS.items()},
        {name: [{"id": 1, "word": word} for word in words] for name, words in PETS.items()},
        [{"name": name, "items": words} for name, words in PETS.items()],
        {"packs": [{"title": n, "about": "Fun", "cards": words} for n, words in PETS.items()]},
    ],
)
def test_a_deck_gives_a_list_for_each_category(tmp_path, deck):
    assert by_name(lists.read(save(tmp_path, deck), ask=pytest.fail)) == PETS


def test_any_category_can_be_a_files_name(tmp_path):
    save(tmp_path, {"../TV/Film": ["Up"], "Easy": ["cat"], "é" * 300: ["dog"]})
    put(tmp_path, {"b.json": b'{"easy": ["emu"], "": ["yak"]}'})
    assert list(by_name(lists.read(tmp_path))) == ["-TV-Film", "Easy", "é" * 120, "easy", "b"]


@pytest.mark.parametrize(
    ("saved", "likeliest", "columns", "chosen"),
    [
        (PLANTS, ["Pea", "Oak"], ["NAME", "family"], ["Pea Legume", "Oak Beech"]),
        ("Prénom;Nom;Ville\nAda;Byron;Nice", ["Ada Byron"], ["ville"], ["Nice"]),
        (FORM, ["Up", "Jaws", "Big"], ["film 2", "film 1"], ["Jaws", "Up", "Big"]),
        ("Byron, Ada\nThumb, Tom", ["Byron", "Thumb"], ["2", "1"], ["Ada Byron", "Tom Thumb"]),
        ("Sorte;Ding\nObst;Apfel\nObst;Birne", ["Sorte", "Obst"], ["ding"], ["Apfel", "Birne"]),
        ([{"Text": "long " * 20, "Who": "Ada", "By": "Al"}], ["Ada"], ["by"], ["Al"]),
        ([{"word": "cat", "also": ["pet"]}], ["cat"], ["Word"], ["cat"]),
        ({"cat": "a pet", "emu": "a bird"}, ["cat", "emu"], ["value"], ["a pet", "a bird"]),
        ({"by": "Al", "pets": ["emu"], "words": ["cat"]}, ["cat"], ["pets"], ["emu"]),
    ],
)
def test_a_doubt_is_a_warning_until_columns_are_named(tmp_path, saved, likeliest, columns, chosen):
    reading = lists.read(save(tmp_path, saved))
    (warning,) = reading.warnings
    assert by_name(reading) == {"a": likeliest} and "--column NAME" in warning
    reading = lists.read(tmp_path, columns=lists.Choices(columns), ask=pytest.fail)
    assert (by_name(reading), reading.warnings) == ({"a": chosen}, [])


def test_a_deck_is_asked_about_once_and_the_reader_is_silent(tmp_path, capsys):
    asked = []
    path = save(tmp_path, {"A": [{"x": "cat", "y": "Katze"}], "B": [{"x": "dog", "y": "Hund"}]})
    reading = lists.read(path, ask=lambda question: asked.append(question) or ["y"])
    assert [question.samples for question in asked] == [{"x": "cat, dog", "y": "Katze, Hund"}]
    assert by_name(reading) == {"A": ["Katze"], "B": ["Hund"]} and capsys.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        ('Word,Notes\n\n"cat,a\ndog,b\nemu,c', "quote on line 3 is never closed"),
        ('sep=;\r\ncat;a\r\n"dog;b\r\n"emu";c', "quote on line 3 is never closed"),
        ('cat\n"dog', "quote on line 2 is never closed"),
        ([{f"key {n}": "cat"} for n in range(101)], "over 100 columns"),
    ],
)
def test_a_broken_table_is_named(tmp_path, saved, cause):
    with pytest.raises(UserError, match=rf"a\.(csv|json): .*{cause}"):
        lists.read(save(tmp_path, saved))


def test_an_entry_that_a_comma_cuts_short_is_named(tmp_path):
    (warning,) = lists.read(save(tmp_path, "Name,Points\nByron, Ada,1\nTom,2")).warnings
    assert '"Byron" has more cells than the header' in warning


KEYS = st.sampled_from(["name", "words", "x", "", "key", "value", "1"])
JSON = st.recursive(KEYS | st.none(), lambda it: st.lists(it) | st.dictionaries(KEYS, it))


@given(JSON | st.text('ab1 ,;"\n\r'))
def test_any_file_gives_lists_or_a_message(tmp_path_factory, saved):
    path = save(tmp_path_factory.mktemp("any"), saved)
    try:
        assert all(found.entries for found in lists.read(path, ask=lambda question: []).lists)
    except UserError as error:
        assert str(path) in str(error)


PIECES = [*'"*_,;:[]{- \té', "**", "1. ", "- ", "# ", "---", "Word", "cat", "%PDF-"]
LINE = st.lists(st.sampled_from(PIECES), max_size=5).map("".join)


@settings(max_examples=300)
@given(st.lists(LINE | LINE.map('"{}"'.format), max_size=8))
@example(['"1. FC Köln"', "Bayern"])
@example(["# Ours", "Word", '"- 1"'])
@example(['"a,b"', '"c,d"'])
@example(["# Ours", "a, b, c, d"])
@example(['"**a**"', "b"])
def test_the_copy_deals_the_same_as_the_original(tmp_path_factory, lines):
    folder = put(tmp_path_factory.mktemp("copy"), {"a.txt": "\n".join(lines).encode()})
    if dealt := survey(f"{folder}/a.txt")[0]:
        (found,) = lists.read(folder).lists
        put(folder, {"copy.txt": lists.encode(found.entries)})
        assert survey(f"{folder}/copy.txt") == (dealt, [])


@pytest.fixture(params=["play", "run", "deploy", "zip"])
def bring(request, tmp_path, buzzer, drive, monkeypatch):
    """Gives what a command said, and the user's lists as Catch Phrase would find them."""
    found = {}

    def look(chosen):
        found.update(lists_in(chosen, "words"))
        return True

    monkeypatch.setattr(launch, "play", lambda game, chosen, *_: look(chosen))
    monkeypatch.setattr(
        "host_sim.scripts.runner.ScriptHal.play", lambda _, game, chosen: look(chosen)
    )
    monkeypatch.setattr("host_sim.deploy.archive._zipped", lambda files: put(drive, files) and b"")
    command = {
        "play": ["play", "--game", "catch-phrase"],
        "run": ["run", put(tmp_path, {".taps": b"1 tap"}) / ".taps", "--game", "catch-phrase"],
        "deploy": ["deploy", drive, "--source"],
        "zip": ["deploy", "--zip", tmp_path / "a.zip"],
    }[request.param]

    def run(*arguments, status=0):
        said = buzzer(*command, *arguments, status=status)
        found.update({path.stem: survey(str(path))[0] for path in drive.glob("words/[a-z].txt")})
        return said, found

    return run


def test_each_file_in_a_folder_takes_the_columns_that_it_has(tmp_path, bring):
    ours = put(save(tmp_path / "ours", PARTS).parent, {"b.tsv": b"x\ty\ncat\tdog", "c.txt": b"emu"})
    columns = ["--column", "first name", "--column", "Last Name", "--column", "Y"]
    said, found = bring("--words", ours, *columns)
    assert found == {"a": ["Ada Byron", "Tom Thumb"], "b": ["dog"], "c": ["emu"]}
    assert "--column" not in said


def test_a_column_that_no_file_has_is_an_error(tmp_path, bring, drive):
    said, found = bring("--words", save(tmp_path, PARTS), "--column", "Hero", status=2)
    assert 'no list has a column "Hero"; there are "First name", "Last name"' in said
    assert not found and list(contents(drive)) == ["boot_out.txt"]


def test_with_nobody_to_ask_it_warns(tmp_path, bring):
    said, found = bring("--words", save(tmp_path, PLANTS))
    assert found == {"a": ["Pea", "Oak"]} and said.count("--column NAME") == 1


def at_a_terminal(monkeypatch, typed):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed)))
    for stream in (sys.stdin, sys.stdout):
        monkeypatch.setattr(stream, "isatty", lambda: True)


def test_a_terminal_is_asked(tmp_path, bring, monkeypatch):
    at_a_terminal(monkeypatch, b"9\n2\n2\n")
    said, found = bring("--words", save(tmp_path, "Sorte;Ding\nObst;Apfel\nObst;Birne"))
    assert found == {"a": ["Apfel", "Birne"]} and "2. Ding: Apfel, Birne" in said


def test_a_script_on_standard_input_is_not_taken_for_an_answer(tmp_path, buzzer, monkeypatch):
    at_a_terminal(monkeypatch, b"1 tap\n2 end")
    said = buzzer("run", "-", "--game", "catch-phrase", "--words", save(tmp_path, "x,Word\na,cat"))
    assert "--column NAME" in said and said.splitlines()[1].endswith("cat")


@pytest.mark.parametrize(("game", "entry"), [("catch-phrase", "cat"), ("deck-of-fame", "Ada")])
def test_a_folder_laid_out_like_the_drive_plays_like_it(tmp_path, buzzer, game, entry):
    put(tmp_path, {"words/a.json": b'["cat"]', "names/a.txt": b"Ada", ".taps": b"1 tap\n2 end"})
    said = buzzer("run", tmp_path / ".taps", "--json", "--game", game, "--words", tmp_path)
    assert f'"text": "{entry}"' in said


@pytest.mark.parametrize(
    ("entries", "encoding", "named"),
    [
        (["teapot", "Le café", "Don’t"], "cp1252", "Windows-1252"),
        (["żółta łódź", "kot", "pies"], "cp1250", "Windows-1250"),
        (["кошка", "собака", "маяк"], "cp1251", "Windows-1251"),
        (["γάτα", "σκύλος", "φάρος"], "cp1253", "Windows-1253"),
        (["żółta łódź", "маяк"], "utf-16", None),
        (["żółta łódź", "маяк"], "utf-8-sig", None),
    ],
)
def test_every_command_decodes_a_list_and_names_what_is_not_unicode(
    tmp_path, bring, entries, encoding, named
):
    said, found = bring("--words", save(tmp_path, "\r\n".join(entries).encode(encoding)))
    assert found == {"a": entries}
    assert f"a.csv: read as {named};" in said if named else "read as" not in said


def test_a_file_that_gives_no_cards_is_an_error(tmp_path, bring):
    links = "\n".join(f"https://example.com/track/{number},2025-01-02" for number in range(9))
    said, found = bring("--words", save(tmp_path, links), status=2)
    assert "a.csv: it has only ids, links, times or numbers" in said and not found
