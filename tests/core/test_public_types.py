"""What is posted in a channel is built from types that hold nothing secret."""

import ast
import dataclasses
import re
import subprocess
import sys
import typing
from importlib.util import find_spec
from pathlib import Path

import pytest

import bot.client.client  # noqa: F401 (it imports every feature, and so every kind of result)
from bot.core.outbox_messages import OUTBOX_KINDS
from bot.core.public_types import PublicCard
from bot.core.results import CharacterSummary, HealthChange
from bot.state.wait_views import WaitView
from bot.store.payloads.holdings import Holdings
from bot.store.tables import Base
from engine.sheets.model import Sheet

ROOT = Path(__file__).parents[2]
HEAD = """
from bot.chat.views import view_registry
from bot.chat.views.common import name_and_health
from bot.i18n import Locale
from bot.core import hidden_characters
from bot.core.transaction import Transaction
from bot.core.results import HealthChange
from bot.features.economy.giving import Given
from bot.state import clocks, ledger
from bot.store.tables import Character
from engine.errors import Refusal
from engine.phrase import say

def leak(tx: Transaction, t: Locale, hero: Character) -> None:
    name, seen = hidden_characters.public_name(tx, hero), ledger.public_balance(hero, "Or")
    tx.queue_result(Given("Or", 1, ((name, seen),), None, None))
"""
LEAKS = (
    'Refusal("not-yours", name=hero)',
    'Refusal("not-yours", name=hero.holdings)',
    'say("as-is", text=[hero.sheet])',
    't("as-is", text=hero)',
    "tx.queue_result(hero)",
    "tx.queue_result(clocks.card(tx, hero))",
    "view_registry.messages(t, hero)",
    "name_and_health(t, hero)",
    "HealthChange(clocks.card(tx, hero), 6)",
    'Given("Or", 1, ((hero.name, seen),), None, None)',
    'Given("Or", 1, ((name, ledger.balance(hero, "Or")),), None, None)',
)


@pytest.mark.skipif(not find_spec("mypy"), reason="mypy is not installed")
def test_mypy_refuses_a_whole_character_a_raw_name_and_a_secret_balance(tmp_path):
    program = HEAD + "".join(f"    {line}\n" for line in LEAKS)
    (file := tmp_path / "leaks.py").write_text(program)
    command = [sys.executable, "-m", "mypy", str(file)]
    printed = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False).stdout
    lines = program.splitlines()
    refused = {lines[int(n) - 1].strip() for n in re.findall(r"leaks.py:(\d+): error", printed)}
    assert refused == set(LEAKS), printed


def types_in(kind, seen):
    if kind not in seen:
        seen.add(kind)
        is_record = dataclasses.is_dataclass(kind) and isinstance(kind, type)
        for part in typing.get_type_hints(kind).values() if is_record else typing.get_args(kind):
            types_in(part, seen)
    return seen


@pytest.mark.parametrize("kind", [*OUTBOX_KINDS.values(), WaitView], ids=lambda kind: kind.__name__)
def test_no_public_result_holds_a_row_a_sheet_a_purse_or_exact_health(kind):
    private = (Base, Sheet, Holdings, CharacterSummary)
    assert not [one for one in types_in(kind, set()) if isinstance(one, type) and issubclass(one, private)]


@pytest.mark.parametrize(
    ("name", "makers"), [("PublicName", {"hidden_characters.py"}), ("PublicBalance", {"ledger.py"})]
)
def test_one_module_makes_each_public_value(name, makers):
    found = {
        file.name
        for file in (ROOT / "bot").rglob("*.py")
        if name in (text := file.read_text(encoding="utf-8"))
        for node in ast.walk(ast.parse(text))
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) == name
    }
    assert found == makers


def test_a_public_card_keeps_no_number_of_a_non_player_character():
    change = HealthChange(PublicCard(1, "Garde", None, "sumnium", 2, 7, False), 5)
    assert (change.card.health, change.card.max_health, change.before) == (None, None, None)
    assert change.card.condition == "grave"
