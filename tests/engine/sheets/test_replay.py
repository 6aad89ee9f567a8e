from dataclasses import replace

from engine.sheets.diff import all_changes
from engine.sheets.model import Asset, Speciality
from engine.sheets.replay import reapply_changes
from engine.shipped import read_sheet
from tests.support.sheets import sheet

BASE = read_sheet(sheet("Maëlle")).sheet


def test_changes_to_different_things_both_hold():
    mine = replace(
        BASE, name="Maëlys", specialities=BASE.specialities[1:], assets=(*BASE.assets, Asset("Flair", 1))
    )
    theirs = replace(
        BASE, traits=BASE.traits | {"AG": 2}, specialities=(*BASE.specialities, Speciality("Nage", "END", 1))
    )
    merged, overtaken = reapply_changes(all_changes(BASE, mine), mine, theirs)
    assert not overtaken and set(all_changes(BASE, merged)) == {
        *all_changes(BASE, mine),
        *all_changes(BASE, theirs),
    }


def test_a_change_that_was_overtaken_is_named_and_made_only_on_insistence():
    mine, theirs = (replace(BASE, traits=BASE.traits | {"AG": score}) for score in (4, 6))
    assert reapply_changes(all_changes(BASE, mine), mine, theirs) == (theirs, ["AG"])
    assert reapply_changes(all_changes(BASE, mine), mine, theirs, insist=True) == (mine, ["AG"])
