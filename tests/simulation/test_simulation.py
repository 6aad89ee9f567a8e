"""A few seeds of the simulation, and what keeps it whole."""

import pytest

from tests.simulation.campaigns import changes
from tests.simulation.machine import internals
from tests.simulation.play.commands import USES
from tests.simulation.play.controls import FORMS, PRESSED
from tests.simulation.play.posts import MENUS
from tests.simulation.run import declared_tree, run_seed
from tests.simulation.summary import run_seeds
from tests.support.quick_database import drop_disk_waits


@pytest.fixture(autouse=True)
def no_disk_waits(monkeypatch):
    drop_disk_waits(monkeypatch)


# The last one has no Message Content intent. `.ci/run` plays more seeds, with all their parts.
@pytest.mark.parametrize("seed", [1, 3, 4])
def test_no_law_is_broken_under_faults(seed):
    outcome = run_seed(seed, 400, only="faults")
    assert outcome.failure is None, outcome.failure
    assert outcome.succeeded.total() >= outcome.steps / 2 >= 200
    assert outcome.tally["undos compared"] and any(event.startswith("fault") for event in outcome.tally)


@pytest.mark.parametrize("part", ["twins", "campaigns"])
def test_no_law_is_broken_by_twins(part):
    outcome = run_seed(1, 300, only=part)
    assert outcome.failure is None, outcome.failure
    assert outcome.tally[f"moments of {part} compared"]


def test_every_command_and_menu_of_the_tree_is_in_it():
    tree = declared_tree()
    assert tree.commands.keys() == {*USES, *changes.COMMANDS}
    assert set(tree.menus) == MENUS.keys()


def test_every_button_menu_and_form_is_in_it():
    assert internals.control_actions() == PRESSED.keys() | FORMS.keys()


def test_a_seed_replays_identically_in_another_process():
    (apart,) = run_seeds([5], 100, jobs=2, only="faults")
    assert run_seed(5, 100, only="faults").journal == apart.journal
