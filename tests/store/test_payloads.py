"""Stored JSON reads and writes unchanged, and shows nothing that it has not said it may."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.store.payloads.base import FieldMark
from bot.store.payloads.draft_data import DRAFTS, DraftKind
from bot.store.payloads.log_entries import DETAILS, Detail, EntryKind, HealthDetail
from bot.store.payloads.undo_steps import STEPS, StepKind
from bot.store.payloads.wait_terms import TERMS, WaitKind

FIRST = Path(__file__).parents[1] / "store/released/0001.sql"


def test_every_kind_has_its_payload():
    assert [set(shapes) for shapes in (DETAILS, TERMS, STEPS, DRAFTS)] == [
        set(kinds) for kinds in (EntryKind, WaitKind, StepKind, DraftKind)
    ]


@pytest.mark.parametrize(
    ("table", "column", "shapes"),
    [
        ("entries", "detail", DETAILS),
        ("waits", "data", TERMS),
        ("undo_steps", "data", STEPS),
        ("drafts", "data", DRAFTS),
    ],
)
def test_the_first_releases_json_comes_back_unchanged(table, column, shapes):
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(FIRST.read_text(encoding="utf-8"))
        stored = [
            (kind, json.loads(data)) for kind, data in database.execute(f"SELECT kind, {column} FROM {table}")
        ]
    assert stored and [(kind, shapes[kind].load(data).dump()) for kind, data in stored] == stored


def test_a_new_field_is_hidden_and_personal_until_it_says_otherwise():
    class Later(HealthDetail):
        cause: str = ""

    data = Later(amount=1, after=2, cause="poison").dump()
    assert Later.for_players(data, hide_stats=False) == Later.anonymous(data) == {"amount": 1, "after": 2}
    assert Later.for_players(data, hide_stats=True) == {}


@pytest.mark.parametrize("shape", dict.fromkeys([*DETAILS.values(), *TERMS.values()]))
def test_whatever_may_be_taken_out_has_a_default(shape):
    needs = {FieldMark.PUBLIC, FieldMark.IMPERSONAL} if issubclass(shape, Detail) else {FieldMark.PUBLIC}
    assert all(needs <= set(field.metadata) for field in shape.model_fields.values() if field.is_required())
