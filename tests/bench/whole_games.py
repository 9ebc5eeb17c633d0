"""Plays each game to its end. Each takes a Pico, and returns figures by name.

Compiled, a Pico has only a Pico W's heap.
"""

from tests.bench.figures import PICO_W, least_free, names, probed
from tests.bench.pico import BIG, SIDE, TEAM1, TEAM2, Hand

# As a Pico W's owner might have it. A stranger's number makes the parser ask every game about it.
THEIRS = b'CIRCUITPY_WIFI_SSID = "home"\nMQTT_PORT = 1883\nBUZZER_TEAM1_NAME = "Aunts"\n'


def play(pico, game, settings, presses, end_ms, files=None, flags=()):
    """`presses` are (ms after Ready, pin, length)."""
    ready_ms = 10_500 if pico.source else 5000
    hand = Hand(11)
    for ms, pin, length in presses:
        hand.press(ready_ms + ms, length, pin)
    settings = THEIRS + f'BUZZER_GAME = "{game}"\n{settings}\n'.encode()
    probes = probed("free_probe.py") if pico.source or pico.is_macropad else probed(*PICO_W)
    files = probes | {"settings.toml": settings} | (files or {})
    return pico.run(ready_ms + end_ms, hand.edges, files, flags)


def outcome(pico, game, trace, is_right):
    board = "MacroPad" if pico.is_macropad else "Pico" if pico.source else "Pico W"
    name = f"{game}, {'plain copy' if pico.source else 'compiled'}, {board}"
    is_clean = not any("Error" in line or "Warning" in line for line in trace.console())
    return {f"whole {name}": is_right and is_clean, f"free {name}": least_free(trace)}


def top_of_the_pops(pico):
    presses = [(0, SIDE, 60), (1500, TEAM1, 60), (2200, TEAM2, 60), (3400, TEAM2, 2100)]
    settings = "BUZZER_BATTLE_SECONDS = 1\nBUZZER_ARTIST_SECONDS = 1"
    trace = play(pico, "top-of-the-pops", settings, presses, 6600)
    events = ["ready", "prompt", "battle", "battle", "time_up", "winner", "artist", "time_up"]
    return outcome(pico, "top-of-the-pops", trace, names(trace) == events)


def times_up(pico):
    trace = play(pico, "times-up", "BUZZER_TURN_SECONDS = 1", [(0, BIG, 60)], 1300)
    return outcome(pico, "times-up", trace, names(trace) == ["ready", "turn", "time_up"])


def catch_phrase(pico):
    presses = [(0, BIG, 60), (1300, TEAM1, 60)] + [(1900 + 600 * n, TEAM2, 60) for n in range(7)]
    trace = play(pico, "catch-phrase", "BUZZER_ROUND_SECONDS = 1", presses, 5900)
    is_right = names(trace) == ["ready", "round", "word", "time_up", *["score"] * 8, "winner"]
    is_right &= trace.events()[-2:] == [("score", "team 2 [1, 7]"), ("winner", "team 2")]
    return outcome(pico, "catch-phrase", trace, is_right)


def deck_of_fame(pico):
    """The whole deck of 40, three times. The teams take a round each, and pass the leftover."""
    round_ms = 2600 + 520 * 40
    presses = [(round_ms * n, BIG, 2100) for n in range(3)]
    presses += [(round_ms * n + 2600 + 520 * at, BIG, 60) for n in range(3) for at in range(40)]
    trace = play(pico, "deck-of-fame", "", presses, 3 * round_ms)
    dealt = [text for name, text in trace.events() if name == "word"]
    decks = [set(dealt[at : at + 40]) for at in (0, 40, 80)]
    ending = [("score", "team 1 [80, 40]"), ("round_over", ""), ("winner", "team 1")]
    is_right = len(dealt) == 3 * len(decks[0]) == 120 and decks[0] == decks[1] == decks[2]
    return outcome(pico, "deck-of-fame", trace, is_right and trace.events()[-3:] == ending)


GAMES = (deck_of_fame, top_of_the_pops, catch_phrase, times_up)
