"""House rules for tests."""

from importlib.resources import files

from bot.features.characters import profiles
from bot.features.duels.challenges import OPPOSE_OPTIONS
from bot.features.house_rules import rule_editing
from bot.features.rolls.checks import TEST_OPTIONS
from engine.formats.loose_toml import read_toml
from engine.text.options import parse_line
from tests.support.desk import GM
from tests.support.sheets import sheet

EXAMPLE = (files("bot") / "examples" / "sumnium.toml").read_text(encoding="utf-8")


async def adopt(desk, text=EXAMPLE, gm=GM):
    return await desk(gm, rule_editing.import_rules, read_toml(text))


async def holds(desk, name):
    return (await desk(GM, profiles.show, name)).belongings.as_json()["counters"]


async def bears(desk, name):
    return [effect.name for effect in (await desk(GM, profiles.show, name)).card.effects]


def line(text):
    return parse_line(text, **TEST_OPTIONS | OPPOSE_OPTIONS)


def bargain_hunter(name):
    return (
        sheet(name).partition("Atouts")[0]
        + "Atouts :\n- Black Friday 4PAt\n- Maîtrise pouvoir (éléments) 1PAt"
    )
