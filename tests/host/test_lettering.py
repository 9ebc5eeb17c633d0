"""The window's type: whatever the text, all of it is inside its box."""

import pygame
import pytest

from host_sim.play.drawing.brush import HEAVY, PLAIN, Brush, fit

TEXTS = [
    "W" * 60,
    "A song whose title names a day of the week or month of a yea",
    "Съешь же ещё этих мягких французских булок, да выпей же чаю!",
    "Ξεσκεπάζω την ψυχοφθόρα βδελυγμία",
    "Équipe Żółć Ångström",
]


@pytest.fixture(autouse=True)
def fonts():
    pygame.font.init()
    yield
    pygame.quit()


def written(text, box=(600, 300), scale=1, face=HEAVY):
    surface = pygame.Surface((1200, 700), pygame.SRCALPHA)
    brush = Brush(surface, scale, pygame.Vector2())
    brush.write(text, pygame.FRect((100, 100), box), 124, (255, 255, 255), face)
    return surface


@pytest.mark.parametrize("text", TEXTS)
@pytest.mark.parametrize("box", [(600, 300), (130, 80)])
@pytest.mark.parametrize("scale", [0.625, 1.5])
def test_text_fills_its_box_and_no_more(text, box, scale):
    ink = written(text, box, scale).get_bounding_rect()
    room = pygame.Rect([side * scale for side in (100, 100, *box)])
    assert room.inflate(12 * scale, 4).contains(ink) and ink.w > room.w / 2
    assert "".join(fit(text, box, 124, HEAVY)[0]).replace(" ", "") == text.replace(" ", "")


def test_a_long_word_is_shrunk_before_it_is_broken():
    assert fit("Rumpelstiltskin", (600, 300), 124, HEAVY)[0] == ["Rumpelstiltskin"]
    assert fit("Непобедимые Бабушки", (190, 48), 38, HEAVY)[0] == ["Непобедимые", "Бабушки"]
    assert fit("W" * 60, (600, 300), 124, HEAVY)[1] > 40


@pytest.mark.parametrize("face", [HEAVY, PLAIN])
def test_the_face_has_accents_greek_and_cyrillic(face):
    letters = "éñøßłğőệΩλάЖёїґ\ue000"  # the last is in no font, and is drawn as a box
    shapes = {pygame.image.tobytes(written(letter, face=face), "RGBA") for letter in letters}
    assert len(shapes) == 16


@pytest.mark.parametrize("text", ["", " ", "\u200b"])
def test_text_without_width_draws_nothing(text):
    assert not written(text).get_bounding_rect()
