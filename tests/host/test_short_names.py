"""Shortening private names changes nothing that a program does."""

from host_sim.deploy import firmware
from host_sim.deploy._short_names import shortened

BASE = b"""class Base:
    def __init__(self):
        self._first, self._shared, self._named = "base", 1, 2
    def own(self):
        return f"{self._first} {getattr(self, '_named')}"
"""
CHILD = b"""class Child(Base):
    def both(self):
        self._second = self._shared + 1
        return self.own(), self._second
"""


def test_a_subclass_in_another_module_gets_other_names_and_shared_ones_stay():
    short = shortened({"base.py": BASE, "child.py": CHILD})
    names = {}
    exec(short["base.py"] + short["child.py"], names)
    child = names["Child"]()
    assert child.both() == ("base 2", 2)
    assert set(vars(child)) == {"_0", "_1", "_shared", "_named"}


def test_every_line_of_the_firmware_keeps_its_number():
    sources, short = firmware.real_files(), firmware.files()
    assert short["game/loop.py"] != sources["game/loop.py"]
    del short["code.py"]  # Its last part is left out.
    assert all(short[name].count(b"\n") == sources[name].count(b"\n") for name in short)
