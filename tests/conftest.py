import gc
import os
import random
from functools import cache, lru_cache
from importlib.machinery import SourceFileLoader
from types import SimpleNamespace

import chardet
import pytest
from hypothesis import HealthCheck, Phase, settings

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    # Shrinking a whole game can take minutes, so a failure is shown as it was found.
    phases=[Phase.explicit, Phase.generate],
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def seeded_words():
    random.seed(1)


@pytest.fixture(autouse=True)
def streams_as_users_have_them(monkeypatch):
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)  # start.py sets it for pytest alone.


@pytest.fixture(autouse=True)
def time_of_day(monkeypatch):
    """The evening's clock, which stands still unless a test moves it."""
    clock = SimpleNamespace(minutes=30_000_000)
    monkeypatch.setattr("host_sim.party.evening.standings.minutes_now", lambda: clock.minutes)
    return clock


# The rest only saves time.


@cache
def compiled_once(source, path):
    return compile(source, path, "exec", dont_inherit=True)


# The fake board imports the firmware afresh for each run, often where no .pyc can be kept.
SourceFileLoader.source_to_code = lambda loader, source, path, *_: compiled_once(source, path)
# The firmware collects its garbage often. Here that would walk all of pytest's objects each time.
gc.collect = lambda: 0
chardet.detect = lru_cache(200)(chardet.detect)
os.fsync = lambda file: None


def pytest_collection_finish():
    gc.freeze()
    gc.set_threshold(20_000)
