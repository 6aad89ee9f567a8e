from functools import lru_cache

import pytest

from engine.defined import formulas

_replay_formula = lru_cache(maxsize=20_000)(formulas.replay_formula.__wrapped__)


@pytest.fixture(autouse=True)
def room_for_every_throw(monkeypatch):
    """Enlarge the engine's cache of replayed rolls, as these tests judge thousands of them several times."""
    monkeypatch.setattr(formulas, "replay_formula", _replay_formula)
