"""One message is lost or damaged, and within a second the buzzer agrees with the laptop again."""

from hypothesis import example, given, settings
from hypothesis import strategies as st

from hal.link.protocol import encode
from hal.parts.page import Page
from host_sim.play.commands import Command
from tests.link.rig import Buzzer, Laptop, Lead, Pair, messages
from tests.table import FAME

TO_THE_BUZZER, TO_THE_LAPTOP = (
    ["page", "ring", "seconds", "sync", "mute"],
    ["linked", "ok", "down", "up"],
)
PLAY = "2 tap|2.8 tap|3.6 tap"


class FaultyLead(Lead):
    """It spoils the first message called `name` from `ms` on. With no `byte`, it loses it."""

    def __init__(self, clock, name, ms, place, byte):
        super().__init__()
        self.spoilt_at = None
        self._clock, self._from, self._place, self._byte = clock, ms, place, byte
        self._start = f'["{name}"'.encode()

    def send(self, content):
        super().send(self._spoilt(content))

    def write(self, content):
        super().write(self._spoilt(content))
        return len(content)

    def _spoilt(self, content):
        start = content.find(self._start)
        if start < 0 or self._clock() < self._from or self.spoilt_at is not None:
            return content
        self.spoilt_at, end = self._clock(), content.index(b"\n", start) + 1
        if self._byte is None:
            return content[:start] + content[end:]
        at = start + self._place % (end - start)
        return content[:at] + bytes([self._byte]) + content[at + 1 :]


class FaultyPair(Pair):
    def __init__(self, *fault):
        self.ms = 0
        self.lead = FaultyLead(lambda: self.ms, *fault)
        self.laptop = Laptop(lambda: self.ms, FAME, self.lead)
        self.buzzer = Buzzer(lambda: self.ms + 7000, self.lead)


def scene_on_buzzer(pair):
    scene, shown = pair.laptop.scene, pair.buzzer.page
    page = Page(scene)
    page.lay_out(scene)
    return list(map(tuple, shown.lines)) == page.lines and shown.seconds == scene.seconds


@settings(max_examples=40)
@given(
    name=st.sampled_from(TO_THE_BUZZER + TO_THE_LAPTOP),
    ms=st.sampled_from([0, 2000, 2800, 3600]),
    place=st.integers(0, 150),
    byte=st.none() | st.sampled_from(b'019a ",]\n\xff'),
)
@example("page", 3600, 47, ord("a"))  # It is still a page, with one wrong letter.
@example("linked", 0, 11, ord("9"))  # another version
@example("linked", 0, 26, ord("9"))  # 96 pixels
@example("linked", 2800, 70, ord("a"))  # no screen
def test_within_a_second_its_screen_and_ring_agree_with_the_laptop(name, ms, place, byte):
    pair = FaultyPair(name, ms, place, byte)
    pair.play(f"{PLAY}|3.6 end", pace=100)
    while pair.lead.spoilt_at is None:
        pair.run_to(pair.ms + 50)
    laptop = pair.run_to(max(pair.ms + 200, pair.lead.spoilt_at + 950), pace=50).laptop
    assert scene_on_buzzer(pair) and pair.buzzer.pixels.shown == laptop.parts.ring.shown
    assert laptop.gate.is_on_buzzer_only and not (laptop.screens.is_stopped or laptop.warned)


def test_what_never_changes_is_mended_too():
    pair = Pair(FAME).run_to(2000)
    pair.laptop.handle(Command.MUTE)
    pair.laptop.screens.pause()
    right = pair.run_to(2100).buzzer.pixels.shown, pair.buzzer.words
    pair.lead.send(encode("ring", [1] * 16) + encode("mute", False) + encode("page", {}))
    assert pair.run_to(2101).buzzer.words == ""
    assert (pair.run_to(2600).buzzer.pixels.shown, pair.buzzer.words) == right
    assert not any(hz for _, hz in pair.play("3 tap|3.2 end").buzzer.tones)


def test_a_page_that_is_repeated_is_not_drawn_again():
    pair = Pair(FAME).run_to(2000)
    page, sent = pair.buzzer.page, len(messages(pair.lead.sent, "page"))
    assert pair.run_to(4000).buzzer.page is page
    assert len(messages(pair.lead.sent, "page")) == sent + 5


def test_a_damaged_greeting_is_put_right_within_a_second():
    for place, byte in [(0, None), (11, ord("9")), (26, ord("9")), (70, ord("a"))]:
        pair = FaultyPair("linked", 0, place, byte).run_to(950)
        assert pair.buzzer.words == "to the laptop  Linked" and pair.laptop.gate.is_on_buzzer_only
        assert pair.buzzer.pixels.shown == [0x007F00] * 16
