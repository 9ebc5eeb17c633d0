"""Facts about the built-in games, so that the settings and the power-on menu need not load them.

A test checks each row against the game's own file.
"""

from game.looks import CYAN, GREEN, PINK, VIOLET, YELLOW

#: {name: (title, colour at Ready, `own_settings`)}
CATALOGUE: dict[str, tuple[str, int, dict[str, tuple[int, int, int]]]] = {
    "top-of-the-pops": ("Top of the Pops", GREEN, {}),
    "times-up": ("Time's Up!", CYAN, {}),
    "catch-phrase": ("Catch Phrase", VIOLET, {"word_seconds": (15, 1, 3600)}),
    "deck-of-fame": ("Deck of Fame", YELLOW, {"deck_size": (40, 2, 200), "teams": (2, 2, 6)}),
    "chart-race": ("Chart Race", PINK, {"cards_to_win": (0, 1, 99)}),
}
