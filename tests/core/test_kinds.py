"""A kind of wait, log entry, undo step or owed message that lacks a part fails here, and not for a player."""

import pytest

from bot.chat.outbox.message_delivery import _DELIVERIES
from bot.chat.views.view_registry import LOG_DETAIL_VIEWS, RESULT_VIEWS
from bot.chat.views.wait_display import DISPLAYS
from bot.core.outbox_messages import OUTBOX_KINDS, OutboxMessage
from bot.features.posts.views.short_results import SHORT_RESULTS
from bot.i18n import LANGUAGES, locale
from bot.registries import Registry, import_everything
from bot.state.wait_rules import RULES
from bot.store.payloads.log_entries import EntryKind
from bot.store.payloads.undo_steps import StepKind, TimeStep, UndoFlag
from bot.store.payloads.wait_terms import WaitKind
from bot.undo.restore_server import RESTORERS

import_everything()


def missing(*keys):
    return [(language, key) for language in LANGUAGES for key in keys if not locale(language).has(key)]


@pytest.mark.parametrize("kind", WaitKind)
def test_a_wait_has_its_terms_its_look_its_rules_and_its_words(kind):
    terms = kind.terms
    # Making one fails if an abstract method is left.
    assert DISPLAYS[terms]() and not missing(f"wait-{kind}")
    assert ("result" in terms.model_fields) == (terms.result_kind in OUTBOX_KINDS)
    if terms.is_answerable:
        keys = ("button-answer-for", "button-roll-for", "button-cancel-for", "log-wait", "dismissed")
        assert RULES[terms]() and not missing(*(f"{key}-{kind}" for key in keys))
        assert terms.model_construct(by_player=False).is_optional or not missing(f"contested-{kind}")


@pytest.mark.parametrize("kind", EntryKind)
def test_an_entry_has_a_title_and_a_view_of_its_detail(kind):
    assert kind.detail in LOG_DETAIL_VIEWS and not missing(f"log-{kind}")


@pytest.mark.parametrize("kind", StepKind)
def test_a_step_says_whose_it_is_and_has_its_words_and_its_way_back(kind):
    assert (UndoFlag.GMS_ONLY in kind.flags) != (UndoFlag.PLAYERS_TOO in kind.flags)
    assert not missing(f"undo-kind-{kind}")
    # Time goes back with the characters' clocks.
    assert (kind.step_class in (*RESTORERS, TimeStep)) == kind.step_class.is_of_server


@pytest.mark.parametrize("name", sorted(OUTBOX_KINDS))
def test_what_can_be_owed_can_be_delivered(name):
    kind = OUTBOX_KINDS[name]
    is_result = kind in RESULT_VIEWS | SHORT_RESULTS and not issubclass(kind, OutboxMessage)
    assert kind in _DELIVERIES or is_result


def test_a_kind_is_declared_once():
    kinds = Registry()
    kinds.declare("a", "b")(1)
    with pytest.raises(AssertionError, match="twice"):
        kinds.declare("b")(2)
    assert kinds == {"a": 1, "b": 1}
