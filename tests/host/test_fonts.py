"""Letters that the window's own font lacks are drawn in one of the computer's."""

from pathlib import Path

import pygame
import pytest
from font_source_sans_pro import font_files_ttf

from host_sim import fonts, lists
from host_sim.play.drawing import typeset
from tests.host.drive import put

OURS = font_files_ttf[fonts.HEAVY]
#: pygame comes with this font, which has a few Arabic letters. Ours has none.
OTHER = str(Path(pygame.__file__).with_name("freesansbold.ttf"))
WORD, OTHER_WORD = "بث", "خس"


@pytest.fixture(autouse=True)
def one_system_font(monkeypatch):
    monkeypatch.setattr(fonts, "system_fonts", lambda: [__file__, OTHER])  # The first is no font.
    pygame.font.init()
    yield
    for cached in (fonts.runs, typeset.measure, typeset.render):
        cached.cache_clear()
    pygame.quit()


def test_only_the_letters_that_ours_lacks_get_another_font_and_keep_their_direction():
    assert fonts.runs("Żółw Жук", fonts.HEAVY) == [("Żółw Жук", OURS)]
    assert fonts.runs(f"A {WORD} {OTHER_WORD}", fonts.HEAVY) == [
        ("A ", OURS),
        (f"{WORD} {OTHER_WORD}", OTHER),
    ]
    assert fonts.runs(f"{WORD} 7", fonts.HEAVY) == [(" 7", OURS), (WORD, OTHER)]


def test_such_letters_are_drawn_and_not_as_boxes():
    def pixels(text):
        return pygame.image.tobytes(typeset.render(text, fonts.HEAVY, 40, (255, 255, 255)), "RGBA")

    assert pixels(WORD[0]) != pixels(OTHER_WORD[0]) and any(pixels(WORD[0])[3::4])
    assert pixels("猫") == pixels("犬")  # Neither font has these, so both are the same box.


def test_the_import_names_letters_that_no_font_has(tmp_path):
    put(tmp_path, {"a.txt": f"{WORD}\nЖук\nparty 🎉".encode(), "b.txt": "cat\n猫".encode()})
    (warning,) = lists.read(tmp_path).warnings
    assert "b.txt: no font here has 猫, so the window shows boxes; install a font" in warning


def test_few_fonts_stay_open_while_a_letter_is_looked_for(tmp_path, monkeypatch):
    font = Path(OTHER).read_bytes()
    files = {f"{number}.ttf": font for number in range(300)}
    monkeypatch.setattr(fonts, "system_fonts", lambda: [str(tmp_path / name) for name in files])
    put(tmp_path, files)
    assert fonts.runs("Disco 🕺", fonts.HEAVY)[-1] == ("🕺", OURS)
    assert fonts._opened.cache_info().currsize <= 8
