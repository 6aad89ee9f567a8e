"""Rows of the outbox: written with their change, read back whole, leased with a growing back-off."""

import pytest
from sqlalchemy import text, update

from bot.core import outbox
from bot.features.duels import challenges
from bot.features.health import healing, wounds
from bot.features.posts import play_post, speaking
from bot.features.posts.speaking import WriterRights
from bot.features.rolls import checks
from bot.features.scenes import combat
from bot.store.tables import OutboxRow
from engine.text.options import parse_line
from tests.conftest import POSTGRES
from tests.support.desk import ALICE, GM
from tests.support.fakes import Clock


async def test_a_plain_test_writes_no_row_and_a_refusal_leaves_none(desk):
    await desk(ALICE, checks.roll_test, parse_line("AG"))
    await desk.refusal(ALICE, challenges.oppose, parse_line("AG"), "Maëlle")
    assert await desk.rows(OutboxRow) == []


async def test_what_is_owed_comes_back_as_it_was(desk):
    desk.dice.load("6 1 1 1 1 1 1 1 4")
    calls = [
        (GM, combat.open_scene, "Maëlle, Tiago"),
        (GM, wounds.damage, "Tiago", "Couteau", None),
        (GM, challenges.oppose, parse_line("BAT", character="Maëlle", target_spe="none"), "Tiago"),
        (ALICE, play_post.roll_post, ["2d6+1", "AG diff:facile", "Sotte"]),
        (GM, wounds.set_health, "Tiago", 0),
        (GM, combat.end_scene),
        (GM, wounds.set_health, "Maëlle", 3),
        (ALICE, healing.heal, None, None),
    ]
    owed = [event for call in calls for event in (await desk.services.write(*call)).messages]
    desk.clock.advance(1)
    again = [item.message for item in await desk(GM, outbox.lease)]
    assert again == owed and len({type(getattr(event, "result", event)) for event in again}) > 8


async def fail_once(desk):
    """Return what the sweep would try, and count a failure for each."""
    leased = await desk(GM, outbox.lease)
    await desk(GM, outbox.record_delivery, (), [item.id for item in leased])
    return leased


async def test_the_back_off_doubles_and_gives_up(desk):
    await desk(GM, wounds.damage, "Tiago", None, 1)
    tried = []
    for minute in (0, 1, 2, 3, 4, 5, 8, 9, 16, 17):
        desk.clock.now = Clock.START + minute * 60
        tried += [minute] * len(await fail_once(desk))
    assert tried == [1, 3, 5, 9, 17]
    for _ in range(7):
        desk.clock.advance(24)
        await fail_once(desk)
    assert await desk.rows(OutboxRow) == []


async def test_a_lease_that_no_try_followed_does_not_count(desk):
    await desk(GM, wounds.damage, "Tiago", None, 1)
    for _ in range(30):
        desk.clock.advance(24)
        assert len(await desk(GM, outbox.lease)) == 1


async def test_a_members_text_is_never_given_up(desk):
    await desk(ALICE, speaking.say, None, "Il pleut.", False, WriterRights())
    for _ in range(40):
        desk.clock.advance(24)
        assert [item.message.result.text for item in await fail_once(desk)] == ["Il pleut."]


@pytest.mark.parametrize("hours_ahead", [2, 365 * 24])
async def test_rows_written_or_leased_by_a_clock_that_was_ahead_are_tried_again(desk, hours_ahead):
    await desk(GM, wounds.damage, "Tiago", None, 1)
    desk.clock.advance(hours_ahead)
    assert len(await fail_once(desk)) == 1
    await desk(GM, wounds.damage, "Tiago", None, 1)
    desk.clock.now = Clock.START + 60
    assert len(await desk(GM, outbox.lease)) == 2 and not await desk(GM, outbox.lease)


async def test_an_unreadable_row_fails_alone_and_its_text_is_saved(desk):
    for _ in range(3):
        await desk(GM, wounds.damage, "Tiago", None, 1)
    await desk(ALICE, speaking.say, None, "Il pleut.", False, WriterRights())
    first, second, sound, said = sorted(debt.id for debt in await desk.rows(OutboxRow))
    await desk.execute(update(OutboxRow).filter_by(id=first).values(kind="unheard-of"))
    await desk.execute(text(f"UPDATE outbox SET data = '{'[]' if POSTGRES else '{'}' WHERE id = {second}"))
    await desk.execute(update(OutboxRow).filter_by(id=said).values(data={"text": "Il pleut."}))
    desk.clock.advance(1)
    leased = await desk(GM, outbox.lease)
    assert [item.id for item in leased] == [sound, said]
    assert leased[1].message.result == outbox.Unposted(ALICE.user_id, "Il pleut.")
    for _ in range(12):
        desk.clock.advance(24)
        await desk(GM, outbox.lease)
    assert sorted(debt.id for debt in await desk.rows(OutboxRow)) == [sound, said]
