"""The two ends of a link, with the lines between them cut up, spoilt and held back."""

import json

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game import games
from game.interface import CLICK_HZ
from hal.link.protocol import LONGEST_LINE, Lines, decode, encode
from hal.parts.page import Page
from host_sim.play.commands import Command
from host_sim.scripts.script import Edge, Script
from tests.game.histories import histories
from tests.host.drive import put
from tests.link.rig import Laptop, Pair, messages
from tests.table import FAME, PHRASE, POPS, RACE, ROOT, Table, milliamps, parsed

CUTS = st.lists(st.integers(1, 300), min_size=1, max_size=5)
RACE_ROUND = parsed((ROOT / "host_sim/examples/chart-race.txt").read_text("utf-8"))
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=5)
        | st.dictionaries(st.sampled_from(["lines", "clock", "dark", "pixels"]), inner)
    ),
    max_leaves=8,
)


def with_keys(edges, end, game):
    """The same edges, given to a laptop that has no link."""
    now = [0]
    laptop = Laptop(lambda: now[0], game)
    waiting = list(edges)
    while now[0] < end:
        now[0] = min(now[0] + 250, end, *(edge.ms for edge in waiting))
        while waiting and waiting[0].ms == now[0]:
            _, button, closed = waiting.pop(0)
            laptop.holders.put(button, button if closed else None)
        laptop.step()
    return laptop.events


@settings(max_examples=40)
@given(histories(most=20), st.sampled_from(games.NAMES), CUTS)
@example(list(RACE_ROUND.edges), RACE, [7, 300])
def test_any_history_gives_the_same_events_through_the_link(edges, game, cuts):
    end = edges[-1].ms + 4000
    pair = Pair(game, [max(cuts) * 9, *cuts]).play(Script(edges, end), pace=250)
    assert pair.laptop.events == with_keys(edges, end, game)
    assert not pair.laptop.warned


def test_a_byte_at_a_time_is_no_different():
    pair = Pair(cuts=[1]).play("0.1 tap|0.7 knock|1.2 end", pace=100)
    assert pair.laptop.names == ["battle"] * 3 + ["challenge"] and pair.buzzer.words


def test_a_slow_repaint_does_not_stretch_a_bounce_into_a_press():
    pair = Pair().run_to(1000)
    pair.hear("down", 0, 8000).hear("up", 0, 8000)
    pair.ms += 90  # The next line comes while the laptop is painting.
    pair.lead.write(encode("down", 0, 8004))
    pair.laptop.step()
    assert pair.laptop.names == ["battle"] and pair.laptop.held[0]


@pytest.mark.parametrize("game", games.NAMES)
def test_the_screen_shows_what_it_would_alone_and_whose_turn_it_is(game):
    steps = RACE_ROUND.edges if game == RACE else parsed("2 tap|3 tap|4 side|7 team1|9 hold").edges
    pair, seen = Pair(game).run_to(1600), set()
    for edge in steps:
        moved = edge._replace(ms=edge.ms + 1600)
        pair.play(Script([moved], moved.ms), pace=250)
        scene, sent = pair.laptop.playing.hosted.named(pair.laptop.scene), pair.buzzer.page
        alone = Page(scene)
        alone.lay_out(scene)
        assert [tuple(line) for line in sent.lines] == alone.lines
        assert (sent.bar, sent.seconds) == (alone.bar, scene.seconds)
        assert not scene.seconds or tuple(sent.clock) == alone.clock
        seen.add(pair.buzzer.words)
    assert len(seen) > (20 if game == RACE else 1)


def test_the_ring_has_the_buzzers_own_count_brightness_and_budget():
    own = {"count": 60, "brightness": 90, "max_milliamps": 200}
    pair = Pair(parts=own, pixel_count=12, brightness=5).play("2 tap|7 end", pace=20)
    shown = [tuple(colour.to_bytes(3, "big")) for colour in pair.buzzer.pixels.shown]
    alone = Table("2 tap|7 end", passes=[20], **own).frames[-1][1]
    assert shown == alone and 100 < milliamps(shown) <= 200


def test_a_buzzer_that_falls_behind_is_sent_no_queue_and_shows_the_newest_frame():
    pair = Pair().play("2 tap|3 end")
    for pair.ms in range(3000, 3900, 16):
        pair.laptop.step()
    frames = messages(pair.lead.down, "ring")
    assert 1 < len(frames) < 12
    shown = []
    pair.buzzer.pixels.show = lambda: shown.append(1)
    pair.lead._cuts = iter(lambda: 9999, 0)
    pair.buzzer.step()
    assert len(shown) == 1 and pair.buzzer.pixels._colours == frames[-1][1]


def test_the_buzzer_clicks_and_the_laptop_makes_every_other_sound():
    pair = Pair(PHRASE).play("2 down|2.03 end", pace=1)
    assert pair.buzzer.tones == [(9000, CLICK_HZ), (9020, 0)]
    assert len(set(pair.buzzer.pixels.shown)) == 1 and pair.buzzer.pixels.shown[0] == 0x4B4B4B
    pair.play("2.1 up|3 end")
    heard = {hz for ms, hz in pair.laptop.tones if ms >= 2000}
    assert CLICK_HZ not in heard and 1568 in heard and len(pair.buzzer.tones) == 2
    pair.laptop.holders.put("key", 0)
    assert pair.run_to(3001).laptop.tones[-1] == (3000, CLICK_HZ)


def test_a_tune_may_begin_on_the_pitch_of_the_click():
    pair = Pair(tunes={"challenge": ((CLICK_HZ, 500),)}).play("2 tap|3 side|4 end", pace=4)
    assert [tone for tone in pair.laptop.tones if 3000 <= tone[0] < 3900] == [
        *((3040, CLICK_HZ), (3500, 0))
    ]


def test_the_laptop_clicks_for_a_buzzer_that_cannot(monkeypatch):
    monkeypatch.setattr("tests.link.rig.Buzzer.recall", lambda _: "times-up mute")
    assert Pair(PHRASE).play("2 down|2.001 end").laptop.tones[-1] == (2000, CLICK_HZ)


def test_m_mutes_both():
    pair = Pair().run_to(1000)
    pair.laptop.handle(Command.MUTE)
    pair.play("2 tap|3 end")
    assert pair.laptop.names == ["battle"]
    assert not [hz for ms, hz in pair.laptop.tones + pair.buzzer.tones if hz and ms > 1000]


def test_what_it_was_holding_down_is_no_press():
    pair = Pair(parts={"held": [True]}).play("3 up|3.004 down|3.008 up|4 tap|5 end")
    assert pair.laptop.events == [(4000, "battle", 15_000, "")]


def test_the_press_that_ends_a_pause_does_not_count_and_nor_do_its_bounces():
    pair = Pair().play("1 down|1.5 end")
    pair.laptop.screens.pause()
    pair.play("2 up|2.004 down|2.008 up|3 end")
    assert pair.laptop.screens.is_stopped and pair.buzzer.words.startswith("press to play on")
    pair.play("4 down|4.004 up|4.008 down|7 up|8 end")
    assert not pair.laptop.screens.is_stopped and pair.laptop.names == ["battle"]


def test_a_key_and_the_buzzer_both_hold_a_button_down():
    pair = Pair().play("1 down|1.1 end")
    pair.laptop.holders.put("key", 0)
    assert pair.play("1.5 up|3.5 end").laptop.names == ["battle", "artist"]


def test_a_lost_release_does_not_stick():
    pair = Pair().play("1 down|1.1 end")
    pair.buzzer.held[0] = False
    assert pair.run_to(4000).laptop.names == ["battle"] and not any(pair.laptop.held)


def test_presses_through_the_link_can_be_undone():
    pair = Pair(FAME).play("1 tap|2 tap|2.9 end")
    word = messages(pair.lead.sent, "page")[-1]
    pair.play("3 tap|3.5 end")
    pair.laptop.handle(Command.UNDO)
    assert pair.run_to(4000).laptop.scene.scores == [1, 0] and "Paused" in pair.buzzer.words
    pair.play("5 tap|5.2 end")
    assert messages(pair.lead.sent, "page")[-1] == word


def test_users_text_stays_text(monkeypatch):
    caption = 'a\x03"]\n["link"]\x1b[2J é'
    game = games.load(POPS)
    monkeypatch.setattr(game, "caption", lambda _: caption)
    pair = Pair().run_to(2000)
    assert pair.buzzer.words == 'a\x03"] ["link"]\x1b[2J e'
    assert pair.lead.sent.replace(b"\n", b"").decode("ascii").isprintable()
    pair.hear("warning", "\x1b[2J\nloose")
    assert pair.laptop.picture().notice == "The buzzer says:  [2J loose"


def test_a_game_of_the_users_own_is_linked_too(tmp_path, monkeypatch):
    quiz = (ROOT / "host_sim/examples/quiz_night.py").read_bytes()
    monkeypatch.setattr(games, "own_places", [str(put(tmp_path, {"quiz_night.py": quiz}))])
    pair = Pair("quiz-night").play("2 team2|3 side|4 end")
    assert pair.laptop.scene.scores == [0, 1] and "Team 2:1" in pair.buzzer.words


def test_what_the_small_screen_cannot_lay_out_costs_only_that_screen(monkeypatch):
    pair = Pair(PHRASE).play("2 tap|3 end")
    monkeypatch.setattr(Page, "lay_out", lambda *_: 1 / 0)
    pair.play("4 tap|5 end")
    assert pair.buzzer.page.dark and pair.laptop.picture().look_away
    assert pair.play("6 tap|7 end").laptop.picture().stage.guessing
    assert pair.laptop.warned == ["playing on without the buzzer's screen: division by zero"]


@settings(max_examples=60)
@given(st.binary(max_size=60), st.integers(0, 17), st.sampled_from([0, 3 * LONGEST_LINE]))
@example(b'["' + b'",[' * 1300, 0, 0)
def test_noise_half_a_line_and_an_endless_line_crash_nothing_and_press_nothing(noise, cut, length):
    pair = Pair().run_to(100)
    press = b'["down", 0, 123456]'
    junk = (
        noise.replace(b"\x03", b"") + b"\n" + press[: cut + 1] + b"\n" + b"x" * length + press * 2
    )
    pair.lead.write(junk)
    pair.lead.send(junk)
    pair.play("1 side|2 tap|2.5 end", pace=250)
    assert pair.laptop.events == [(2000, "battle", 15_000, "")] and pair.buzzer.words == "Battle"


def test_an_endless_line_is_not_kept():
    lines = Lines()
    for _ in range(1000):
        assert lines.feed(b"x" * 1000) == []
    tail, after = lines.feed(b'["down", 0, 1]\n["up", 0, 1]\n')[:2]
    assert len(tail) < 2 * LONGEST_LINE and decode(tail) == [""] and decode(after) == ["up", 0, 1]


@settings(max_examples=150)
@given(
    st.sampled_from(["ring", "page", "seconds", "sync", "mute", "ok", "up", "warning", "later"]),
    st.lists(JSON, max_size=3),
)
@example("ring", [["x"] * 16])
@example("page", [{"lines": [["x" * 22, 0, 0, 1]]}])
def test_both_ends_skip_what_they_do_not_know(name, rest):
    pair = Pair(PHRASE).run_to(100)
    pair.lead.send(json.dumps([name, *rest]).encode() + b"\n")
    pair.hear(name, *rest).play("0.5 tap|1 end", pace=100)
    assert pair.laptop.names == ["round", "word"] and pair.buzzer.page.lines


def test_a_later_version_may_add_to_a_message():
    pair = Pair().run_to(100)
    pair.buzzer.held[0] = True
    pair.hear("down", 0, 7100, "harder").hear("down", 4, 7100).hear("down", -1, 7100)
    assert pair.laptop.names == ["battle"] and pair.laptop.held == [True, False, False, False]


def test_the_references_example_is_understood():
    page = (ROOT / "docs/link-protocol.md").read_text("utf-8")
    lines = [line.split(None, 1) for line in page.split("```")[1].splitlines()[2:]]
    pair = Pair(parts={"count": 4})
    for way, line in lines:
        assert decode(line.encode())[0]
        if way == "laptop":
            pair.lead.send(line.encode() + b"\n")
    pair.buzzer.step()
    assert pair.buzzer.words == "Battle" and pair.buzzer.page.seconds == 15
    assert pair.buzzer.pixels.shown == [0, 6271, 6271, 6271]
    for name in ("alive", "link anyway", "busy", "mute", "warning", "ok", "sync", "up"):
        assert f'["{name}"' in page


def test_edges_keep_their_order_beside_a_terminals_planned_ones():
    pair = Pair().run_to(1000)
    pair.laptop.buttons.edges += [Edge(1000, 2, True), Edge(3100, 2, False)]
    assert pair.play("2 team2|2.5 end").laptop.events[-1][:2] == (2000, "battle")
