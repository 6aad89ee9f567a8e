"""A few seeds of the simulation, and what keeps it whole."""

import pytest

from tests.simulation.machine import internals
from tests.simulation.play.commands import USES
from tests.simulation.play.controls import FORMS, PRESSED
from tests.simulation.play.posts import MENUS
from tests.simulation.run import declared_tree, run_seed
from tests.simulation.summary import run_seeds


# The last one has no Message Content intent.
@pytest.mark.parametrize("seed", [1, 2, 3, 4])
def test_no_law_is_broken(seed):
    outcome = run_seed(seed, 500)
    assert outcome.failure is None, outcome.failure
    assert outcome.succeeded.total() >= outcome.steps / 2 >= 200
    assert outcome.tally["twin moments compared"] and outcome.tally["undos compared"]
    assert any(event.startswith("fault") for event in outcome.tally)


def test_every_command_and_menu_of_the_tree_is_in_it():
    tree = declared_tree()
    assert tree.commands.keys() == USES.keys()
    assert set(tree.menus) == MENUS.keys()


def test_every_button_menu_and_form_is_in_it():
    assert internals.control_actions() == PRESSED.keys() | FORMS.keys()


def test_a_seed_replays_identically_in_another_process():
    (apart,) = run_seeds([5], 150, jobs=2)
    assert run_seed(5, 150).journal == apart.journal
