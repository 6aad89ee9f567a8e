"""Rows of the outbox: written with their change, read back whole, leased with a growing back-off."""

from typing import get_args

from bot.chat.views import told
from bot.services.automatic.autoplay import PlayedOn
from bot.services.core import outbox
from bot.services.core.events import OWED_KINDS, Event
from bot.services.health import healing, wounds
from bot.services.rolls import checks, duels, posts
from bot.services.scenes import combat
from bot.services.scenes.entering import Entered
from bot.services.stories.speaking import Spoken
from bot.store.tables import Debt
from engine.text.options import parse_line
from tests.support.desk import ALICE, GM
from tests.support.fakes import Clock


async def test_a_plain_test_writes_no_row_and_a_refusal_leaves_none(desk):
    await desk(ALICE, checks.roll_test, parse_line("AG"))
    await desk.refusal(ALICE, duels.oppose, parse_line("AG"), "Maëlle")
    assert await desk.rows(Debt) == []


async def test_what_is_owed_comes_back_as_it_was(desk):
    desk.dice.load("6 1 1 1 1 1 1 1 4")
    calls = [
        (GM, combat.open_scene, "Maëlle, Tiago"),
        (GM, wounds.damage, "Tiago", "Couteau", None),
        (GM, duels.oppose, parse_line("BAT", character="Maëlle", target_spe="none"), "Tiago"),
        (ALICE, posts.roll_post, ["2d6+1", "AG diff:facile", "Sotte"]),
        (GM, wounds.set_health, "Tiago", 0),
        (GM, combat.end_scene),
        (GM, wounds.set_health, "Maëlle", 3),
        (ALICE, healing.heal, None, None),
    ]
    owed = [event for call in calls for event in (await desk.services.write(*call)).events]
    desk.clock.advance(1)
    again = [item.event for item in await desk(GM, outbox.lease)]
    assert again == owed and len({type(getattr(event, "result", event)) for event in again}) > 8


def test_every_owed_result_has_a_view():
    assert set(OWED_KINDS.values()) - set(get_args(Event)) <= {*told.VIEWS, Entered, PlayedOn, Spoken}


async def test_the_back_off_doubles_and_gives_up(desk):
    await desk(GM, wounds.damage, "Tiago", None, 1)
    tried = []
    for minute in (0, 1, 2, 3, 4, 5, 8, 9, 16, 17):
        desk.clock.now = Clock.START + minute * 60
        tried += [minute] * len(await desk(GM, outbox.lease))
    assert tried == [1, 3, 5, 9, 17]
    for _ in range(7):
        desk.clock.advance(24)
        await desk(GM, outbox.lease)
    assert await desk.rows(Debt) == []
