"""Every table says how it is exported and erased, and an erasure leaves nothing behind."""

import re
from dataclasses import replace
from pathlib import Path

from bot.core import drafts
from bot.features.answers import answering
from bot.features.characters import profiles, sheets
from bot.features.duels import challenges
from bot.features.economy import giving, manual_effects, shop
from bot.features.health import wounds
from bot.features.posts import speaking
from bot.features.privacy import member_rights
from bot.features.privacy.personal_data import IN_BATCHES, POLICIES
from bot.features.requests import asked_rolls
from bot.features.rolls import checks
from bot.features.scenes import combat
from bot.state.wait_rules import Reply
from bot.store.payloads.draft_data import FightDraft, QuestionDraft, SheetDraft
from bot.store.tables import Base, OutboxRow, Scene
from engine.shipped import read_sheet
from engine.text.options import parse_line
from tests.conftest import POSTGRES
from tests.support.desk import ALICE, BRUNO, GM
from tests.support.rules import adopt, bears, line
from tests.support.sheets import reading_of, sheet


def test_every_table_declares_its_export_and_erasure():
    assert set(POLICIES) == set(Base.metadata.tables)
    for name, table in Base.metadata.tables.items():
        names_members = any(
            re.search("(user|owner|author|gm|host)_id", column.name) for column in table.columns
        )
        assert callable(POLICIES[name].erase) or POLICIES[name].erase == IN_BATCHES or not names_members, name


async def test_nothing_of_a_member_is_left_in_any_table_or_file(desk, url):
    await desk(ALICE, sheets.import_sheet, reading_of("Zorglub"))
    await desk(ALICE, checks.roll_test, parse_line("AG", character="Zorglub", note="Zorglub ment"))
    await desk(
        ALICE, challenges.oppose, parse_line("AG", character="Zorglub", note="Zorglub frappe"), "Tiago"
    )
    await desk(GM, sheets.import_sheet, read_sheet(sheet("Zorglub").replace("41", "42")), ALICE.user_id, True)
    await desk(GM, wounds.damage, "Zorglub", None, 6)
    await desk(GM, profiles.delete_character, 3)
    await desk(GM, profiles.transfer, "Maëlle", BRUNO.user_id)
    assert "Zorglub" in str((await desk(ALICE, member_rights.export_member)).data["deleted"])
    await desk(ALICE, member_rights.erase_member)
    stored = await everything(desk)
    assert "Zorglub" not in stored and str(ALICE.user_id) not in stored
    files = [] if POSTGRES else [Path(f"{url.database}{ending}") for ending in ("", "-wal")]
    assert not any(b"Zorglub" in file.read_bytes() for file in files)


async def test_erasing_revives_no_expired_scene(desk):
    await desk(GM, combat.open_scene, "Maëlle, Tiago")
    desk.clock.advance(8 * 24)
    await desk(ALICE, member_rights.erase_member)
    assert [scene.end_reason for scene in await desk.rows(Scene)] == ["idle"]


async def everything(desk):
    async with desk.services.database.read() as session:
        return str([(await session.execute(table.select())).all() for table in Base.metadata.tables.values()])


async def test_the_new_owner_of_a_character_loses_nothing(desk):
    await adopt(desk)
    await desk(GM, giving.give, "Maëlle", "xp", 5, "Bravo")
    await desk(ALICE, shop.buy, "Potion", 1, None)
    await desk(BRUNO, challenges.oppose, line("BAT"), "Maëlle")
    await desk(ALICE, answering.answer, None, None, Reply())
    await desk(ALICE, manual_effects.add_effect, "Maëlle", "Fatigué", manual_effects.EffectTerms())
    await desk(GM, profiles.transfer, "Maëlle", BRUNO.user_id)

    async def her_log():
        mine = (entry for entry in await desk.log(actor=BRUNO) if entry["character"] == "Maëlle")
        return [entry | {"user": None, "link": None} for entry in mine]

    before = await her_log()
    await desk(ALICE, member_rights.erase_member)
    assert await her_log() == before and await bears(desk, "Maëlle") == ["Fatigué"]
    assert str(ALICE.user_id) not in await everything(desk)


async def test_a_request_leaves_no_note_on_the_answerers_roll_and_no_name_in_a_draft(desk):
    await desk(BRUNO, sheets.import_sheet, reading_of("Ada"))
    await desk(ALICE, asked_rolls.ask, line("PER note:Zorglub"), "Tiago, Ada")
    await desk(BRUNO, answering.answer, None, "Tiago", Reply())
    await desk(GM, drafts.save_draft, FightDraft(names=("Maëlle", "Tiago"), characters="Tiago, maelle -1"))
    await desk(
        GM, drafts.save_draft, QuestionDraft(command="say", options={"text": "Adieu"}, names=("Maëlle",))
    )
    await desk(ALICE, member_rights.erase_member)
    stored = await everything(desk)
    assert not any(trace in stored for trace in ("Zorglub", "Maëlle", "maelle", str(ALICE.user_id)))
    assert "Adieu" in stored and (await desk(BRUNO, answering.answer, None, "Ada", Reply())).roll


async def test_anothers_unsent_post_stays_whomever_it_mentions(desk):
    text = f"Adieu, <@{ALICE.user_id}> et Maëlle."
    await desk(replace(BRUNO, origin_id=5), speaking.say, None, text, False, speaking.WriterRights())
    await desk(replace(ALICE, origin_id=6), speaking.say, None, "Zorglub", False, speaking.WriterRights())
    assert (await desk(ALICE, member_rights.export_member)).data["unsent"] == ["Zorglub"]
    await desk(ALICE, member_rights.erase_member)
    assert [debt.data["text"] for debt in await desk.rows(OutboxRow, OutboxRow.kind == "spoken")] == [text]


async def test_an_exported_draft_holds_what_was_typed_and_not_the_sheet_that_it_edits(desk):
    base = reading_of("Zorglub").sheet
    await desk(GM, drafts.save_draft, SheetDraft(text="Nom : Ana", owner_id=None, character_id=1, base=base))
    exported = str((await desk(GM, member_rights.export_member)).data["drafts"])
    assert "Nom : Ana" in exported and "Zorglub" not in exported
