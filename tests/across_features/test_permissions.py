"""What a member may not do to another's character, wait or story, or in a GM's place."""

import pytest

from bot.features.announcements import announced_rolls
from bot.features.answers import answering
from bot.features.characters import profiles, sheet_drafts, sheets
from bot.features.house_rules import rule_editing
from bot.features.requests import asked_rolls
from bot.features.stories import following
from bot.state import server_queries
from bot.state.wait_rules import Reply
from bot.store.payloads.draft_data import SheetDraft
from bot.store.tables import Story, Wait
from engine.formats.loose_toml import read_toml
from engine.text.options import Line
from tests.support.desk import ALICE, BRUNO, GM
from tests.support.rules import EXAMPLE, adopt, line
from tests.support.sheets import reading_of, sheet

MAELLE = 1


async def statuses(desk):
    return [wait.status for wait in await desk.rows(Wait)]


@pytest.mark.parametrize("roll", [True, False])
async def test_only_a_gm_rolls_for_or_lets_off_those_who_were_asked(desk, roll):
    await desk(ALICE, asked_rolls.ask, Line("PER", {}), "Tiago")
    (wait,) = await desk.rows(Wait)
    for player in (ALICE, BRUNO):
        assert await desk.refusal(player, asked_rolls.finish_request, wait.group_id, roll=roll) == "gm-only"
    assert await statuses(desk) == ["open"] and desk.dice.drawn == 0
    assert await desk(GM, asked_rolls.finish_request, wait.group_id, roll=roll) == 1


async def test_only_a_gm_imports_house_rules(desk):
    assert await desk.refusal(ALICE, server_queries.gm_only) == "gm-only"
    assert await desk.refusal(ALICE, rule_editing.import_rules, read_toml(EXAMPLE)) == "gm-only"
    assert not (await desk(GM, rule_editing.read_rules, "sumnium")).rules
    assert (await adopt(desk)).count


async def test_an_answer_that_names_anothers_character_is_refused_for_that_reason(desk):
    await desk(GM, asked_rolls.ask, Line("PER", {}), "Maëlle")
    assert await desk.refusal(BRUNO, answering.answer, None, "Maëlle", Reply()) == "not-yours"
    assert await statuses(desk) == ["open"]


async def test_a_wait_is_not_answered_in_another_characters_name(desk):
    await desk(GM, asked_rolls.ask, Line("PER", {}), "Maëlle")
    (wait,) = await desk.rows(Wait)
    assert await desk.refusal(ALICE, answering.answer, wait.id, "Tiago", Reply()) == "wait-not-yours"
    assert desk.dice.drawn == 0


async def test_another_player_cannot_decline_an_announcement(desk):
    await desk(ALICE, announced_rolls.announce, line("Saut diff:2"))
    (wait,) = await desk.rows(Wait)
    assert await desk.refusal(BRUNO, answering.decline, wait.id) == "announce-object-how"
    assert await statuses(desk) == ["open"]


async def test_a_former_owner_can_no_longer_open_edit_or_delete_a_character(desk):
    await desk(GM, profiles.transfer, "Maëlle", BRUNO.user_id)
    assert await desk.refusal(ALICE, profiles.show_own_by_id, MAELLE) == "not-yours"
    assert await desk.refusal(ALICE, sheets.edit_sheet, MAELLE, reading_of("Anna")) == "not-yours"
    assert await desk.refusal(ALICE, profiles.delete_character, MAELLE) == "not-yours"
    assert (await desk(BRUNO, profiles.show_own_by_id, MAELLE)).card.name == "Maëlle"


async def test_a_kept_text_follows_the_sheet_only_for_whoever_still_controls_it(desk):
    written = reading_of("Maëlle").sheet
    draft = SheetDraft(text=sheet("Maëlle"), owner_id=None, character_id=MAELLE, base=written)
    await desk(GM, sheets.edit_sheet, MAELLE, reading_of("Anna"))
    assert (await desk(ALICE, sheet_drafts.merge_with_stored_sheet, draft, written)).name == "Anna"
    await desk(GM, profiles.transfer, "Anna", BRUNO.user_id)
    assert await desk(ALICE, sheet_drafts.merge_with_stored_sheet, draft, written) == written


async def test_a_storys_title_is_changed_by_its_opener_or_a_gm(desk):
    await desk(ALICE, following.open_story, "Le port", None)
    assert await desk.refusal(BRUNO, following.open_story, "La mer", None) == "story-not-yours"
    for actor, title in ((ALICE, "Le quai"), (GM, "Le phare")):
        await desk(actor, following.open_story, title, None)
        assert [story.title for story in await desk.rows(Story)] == [title]
