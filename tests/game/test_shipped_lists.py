import re
from collections import Counter

import pytest

from game.files.survey import survey
from hal.parts.lettering import fit, to_ascii
from tests.table import ROOT


def paths_in(folder):
    return sorted((ROOT / "game/lists" / folder).glob("*.txt"))


def lists_in(folder):
    return [path.read_text("utf-8").splitlines() for path in paths_in(folder)]


def bare(entry):
    plain = to_ascii(entry).lower().replace("&", "and")
    return re.sub(r"^(the|an?) |\W", "", plain)


@pytest.mark.parametrize(("folder", "lists", "entries"), [("prompts", 3, 160), ("names", 6, 450)])
def test_there_is_plenty_and_any_one_list_fills_a_deck(folder, lists, entries):
    sizes = [len(lines) for lines in lists_in(folder)]
    assert len(sizes) >= lists and sum(sizes) >= entries and min(sizes) >= 40


@pytest.mark.parametrize(("folder", "longest"), [("prompts", 44), ("names", 20)])
def test_every_entry_is_short_and_in_the_screens_letters(folder, longest):
    fits = re.compile(f"[A-Z][ -~]{{0,{longest - 2}}}[!-~]")
    assert [line for line in sum(lists_in(folder), []) if not fits.fullmatch(line)] == []


@pytest.mark.parametrize("folder", ["prompts", "names", "artists", "words"])
def test_no_entry_comes_twice_however_it_is_spelt(folder):
    seen = Counter(bare(line) for line in sum(lists_in(folder), []))
    assert [entry for entry, times in seen.items() if times > 1] == []


def test_there_are_eight_categories_of_at_least_sixty_artists():
    decades = ["1960s", "1970s", "1980s", "1990s", "2000s", "2010 on"]
    names = [path.stem for path in paths_in("artists")]
    assert names == [*decades, "All-time greats", "One-hit wonders"]
    assert min(map(len, lists_in("artists"))) >= 60


def test_there_are_words_for_many_evenings():
    sizes = {path.stem: len(survey(str(path))[0]) for path in paths_in("words")}
    assert len(sizes) == 10 and sum(sizes.values()) >= 2500 and min(sizes.values()) >= 150
    assert {"Actions", "Films and TV", "Jobs"} < set(sizes) and sizes["Sayings"] >= 400


@pytest.mark.parametrize("folder", ["artists", "words"])
def test_every_line_is_dealt_as_written(folder):
    dealt = [survey(str(path)) for path in paths_in(folder)]
    assert dealt == [(lines, []) for lines in lists_in(folder)]


@pytest.mark.parametrize(("folder", "longest", "rows"), [("artists", 38, 2), ("words", 40, 3)])
def test_every_entry_shows_whole_on_the_small_screen(folder, longest, rows):
    for entry in sum(lists_in(folder), []):
        plain = to_ascii(entry)
        assert len(plain) <= longest and plain.count("?") == entry.count("?"), entry
        assert " ".join(fit(plain, 21, rows)[1]) == plain


def test_the_acts_with_most_weeks_in_the_top_ten_are_among_the_artists():
    artists = "".join(path.read_text("utf-8") for path in paths_in("artists")).splitlines()
    assert {"Drake", "Maroon 5", "Eminem", "Chicago", "Kenny Rogers"} < set(artists)
