"""What the services and views rely on, for every registered game."""

from dataclasses import replace

import pytest

from bot.i18n import LANGUAGES, locale
from engine.dice.roll import Terms
from engine.dice.sources import ScriptedDice
from engine.errors import Refusal
from engine.formats import guided_creation
from engine.formats.json_sheet import from_stored_json, to_json
from engine.odds.contest import chance, contest_odds
from engine.registry import SYSTEMS
from engine.shipped import read_sheet, write_sheet
from tests.engine.shipped_games import check_json
from tests.support.fakes import SeededDice

pytestmark = pytest.mark.parametrize("system", SYSTEMS.values(), ids=list(SYSTEMS))
FREE_SHEET = "Nom : Ada\nJeu : libre\nSanté : 9\nTricot = 1d100<=70\nÉpée = 2d6+1\nNuée = 5d10!>=8"


def sample(system):
    if not system.layout.traits:
        return read_sheet(FREE_SHEET).sheet
    progress = guided_creation.set_identity(guided_creation.blank_sheet(system.layout), {"name": "Ada"})
    for trait in system.layout.traits:
        progress = guided_creation.set_score(progress, trait.code, 2)
    return guided_creation.choose_speciality(
        guided_creation.select_trait(progress, system.rollable[0].code), "Tricot"
    ).sheet


def test_its_sheets_are_recognised_and_survive(system):
    sheet = sample(system)
    assert read_sheet(write_sheet(sheet)).sheet == check_json(to_json(sheet)).sheet == sheet
    assert from_stored_json(to_json(sheet)) == sheet


def test_it_rolls_replays_draws_and_words_every_trait(system):
    sheet, dice = sample(system), SeededDice()
    rollable = system.rollable_by(sheet)
    checks = [system.plan(sheet, Terms(trait.code)) for trait in rollable]
    specialities = ("Tricot", "Inconnue") if system.layout.has_specialities else (None,)
    checks += [system.plan(sheet, Terms(rollable[0].code, spe, 1)) for spe in specialities]
    for check in (*checks, system.initiative(sheet, -1)) * 10:
        roll = system.roll(check, dice)
        assert system.roll(check, ScriptedDice(roll.faces)) == roll
        assert roll.score in system.distribution(check)
        assert sorted(mark.face for die in system.draw(roll) for mark in die) == sorted(roll.faces)
        verdicts = [system.verdict(roll.score, d) for d in (None, *map(system.difficulty, system.ladder))]
        for language in LANGUAGES:
            assert all(map(locale(language), (system.describe(check), *system.explain(roll), *verdicts)))


def test_its_odds_add_up(system):
    check = system.plan(sample(system), Terms(system.rollable_by(sample(system))[0].code))
    assert sum(system.distribution(check).values()) == pytest.approx(1, abs=1e-14)
    ladder = [chance(system, check, system.difficulty(rung)) for rung in system.ladder]
    assert ladder == sorted(ladder, reverse=True)
    mirror = contest_odds(system, check, check)
    assert mirror.win == mirror.loss and mirror.win * 2 + mirror.draw == pytest.approx(1)


def test_it_refuses_in_words(system):
    # Where sheets name their own rolls, one that a sheet lacks is only untrained.
    unknown = Terms("zzz") if system.layout.traits else Terms("Tricot", "zzz")
    for attempt in (lambda: system.plan(sample(system), unknown), lambda: system.difficulty("zzz")):
        with pytest.raises(Refusal) as refused:
            attempt()
        assert all(locale(language)(refused.value.phrase) for language in LANGUAGES)
    sheet = replace(sample(system), specialities=())
    assert all(
        system.plan(sheet, Terms(system.opposing_trait(trait.code))) for trait in system.rollable_by(sheet)
    )


def test_it_has_its_own_wording(system):
    layout = system.layout
    keys = [
        "result",
        "score",
        "level",
        "score-name",
        "level-name",
        "luck",
        "chart",
        "sheet-level",
        "group-specialities",
    ]
    keys = keys if layout.traits else ["result", "chart", "group-rolls"]
    keys += [f"detail-{key}" for key in layout.details] + [f"group-{trait.group}" for trait in layout.traits]
    pages = guided_creation.pages(layout) if layout.traits else ()
    keys += [f"{kind}-{page}" for page in pages for kind in ("page", "guide")]
    keys += [f"no-{rule}" for rule in ("care", "combat") if getattr(system, rule) is None]
    keys = [system.words(key).key for key in (*keys, "help", "topic", "unknown-trait")]
    assert [key for key in keys if not locale("fr").has(key)] == []
