from dataclasses import replace

import pytest

from engine.registry import SYSTEMS
from engine.sheets.model import Asset, Speciality
from engine.shipped import read_sheet
from tests.support.sheets import sheet

SHEET = read_sheet(sheet("Maëlle")).sheet
FIFTH = (*SHEET.specialities, Speciality("Pêche", "SAFA", 1))


def over(traits=None, **changes):
    changed = replace(SHEET, traits={**SHEET.traits, **(traits or {})}, **changes)
    return [fault.key for fault in SYSTEMS["sumnium"].review(changed).over]


def test_budgets():
    assert over() == over({"AG": 1}, specialities=(), assets=()) == []
    assert over({"CONT": 3}) == over(specialities=FIFTH) == ["budget-over"]
    assert over(specialities=(Speciality("Saut", "AG", 3),)) == []
    assert over(assets=(Asset("Carrière", 6),)) == ["budget-over"]


def test_the_two_atouts_that_change_budgets():
    assert over({"CONT": 3}, assets=(Asset("Aptitude", 5),)) == []
    assert over({"CONT": 4}, assets=(Asset("Aptitude", 5),)) == ["budget-over"]
    assert over(specialities=FIFTH, assets=(Asset("Spécialité", 5),)) == []
    assert over({"AG": 6}, assets=(Asset("Aptitude", 5),)) == ["sumnium-over-trait"]
    assert over({"CONT": 0}) == ["sumnium-over-trait"]


@pytest.mark.parametrize(
    ("name", "prices"),
    [
        *((name, {5}) for name in ("Aptitude", "Spécialité")),
        *(
            (name, {1, 2, 3, 4, 5})
            for name in ("Carrière", "Contacts", "Réputation", "J'aime l'Abysse", "Inventé")
        ),
        *((name, {1, 2, 3}) for name in ("Illumination", "Maîtrise pouvoir", "Résistance Contrecoup")),
        *((name, {4}) for name in ("Toujours actif", "Black Friday")),
    ],
)
def test_each_atouts_price(name, prices):
    assert {cost for cost in range(7) if not over(assets=(Asset(name, cost),))} == prices


def test_taking_an_atout_twice_does_not_lift_its_ceiling():
    assert over(assets=(Asset("Illumination", 3), Asset("Illumination", 2))) == ["sumnium-over-price"]
