from functools import lru_cache

import pytest

from engine.defined import formulas

_replay_formula = lru_cache(maxsize=20_000)(formulas.replay_formula.__wrapped__)


@pytest.fixture(autouse=True)
def room_for_every_throw(monkeypatch):
    """These tests judge thousands of throws in turn, again and again, and the engine remembers only a few."""
    monkeypatch.setattr(formulas, "replay_formula", _replay_formula)
