"""With BUZZER_ROUND1_SKIPS, a board's side button skips in Deck of Fame's first round."""

import pytest

from tests.fakes import World


@pytest.mark.parametrize(("line", "skips"), [("", False), ('BUZZER_ROUND1_SKIPS = "on"', True)])
def test_the_side_button_skips_or_ends_the_turn(line, skips):
    settings = f"BUZZER_GAME = deck-of-fame\nBUZZER_DECK_SIZE = 3\n{line}"
    files = {"names/Few.txt": "Ada\nBo\nCy"}
    console = World().run("1 tap|3 side|4 end", settings, files=files).console
    assert (": skip" in console, ": turn_over" in console) == (skips, not skips)
