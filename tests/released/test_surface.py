"""Habits, posted buttons and house rules files keep working."""

import inspect
import tomllib
from pathlib import Path

import pytest

from bot.chat.interaction.handlers import COMPONENTS, MESSAGE_MENUS
from bot.client.client import Options, Relance
from bot.features.house_rules import rule_editing
from tests.support.desk import GM
from tests.support.rules import adopt

_FOLDER = Path(__file__).parent


def _pinned(pattern):
    texts = (file.read_text(encoding="utf-8") for file in sorted(_FOLDER.glob(pattern)))
    return [line for text in texts for line in text.splitlines() if not line.startswith("#")]


def test_each_released_command_keeps_its_options_their_order_and_their_choices(services):
    tree = {command.qualified_name: command for command in Relance(services, Options()).tree.walk_commands()}
    for line in _pinned("commands-*.txt"):
        name, options = line.split(":")
        today = tree[name].parameters
        for option, parameter in zip(options.split(), today[: len(options.split())], strict=True):
            word, _, choices = option.partition("=")
            assert parameter.name == word.rstrip("?"), line
            assert not (parameter.required and word.endswith("?")), line
            offered = {choice.value for choice in parameter.choices}
            assert not offered or (choices and offered >= set(choices.split("|"))), line
        assert not any(parameter.required for parameter in today[len(options.split()) :]), line
    assert MESSAGE_MENUS.keys() >= {"menu-import", "menu-edit", "menu-delete", "menu-who"}


@pytest.mark.parametrize("custom_id", sorted(set(_pinned("controls-*.txt"))))
def test_a_posted_control_is_still_served(custom_id):
    name, *arguments = custom_id.split(":")
    assert inspect.signature(COMPONENTS[name].handler).bind("call", *arguments)


async def test_house_rules_of_the_first_format_are_read_whole(desk):
    text = (_FOLDER / "rules-1.toml").read_text(encoding="utf-8")
    await adopt(desk, text)
    assert (await desk(GM, rule_editing.read_rules, None)).rules | {
        "format": 1,
        "game": "sumnium",
    } == tomllib.loads(text)
