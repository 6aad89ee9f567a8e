"""Use cases in any order, by anybody: each works or refuses in words, and the tables stay consistent."""

import os
import random
from dataclasses import replace

import pytest
from sqlalchemy import select

from bot.app import wire_services
from bot.chat.views import view_registry, wait_groups
from bot.core.outbox import pack, unpack
from bot.core.outbox_messages import ResultMessage, SceneChanged, WaitChanged, WaitPing
from bot.core.transaction import Actor
from bot.features.announcements import announced_rolls
from bot.features.answers import answering as answers
from bot.features.assists import helping
from bot.features.autoplay import absences, standing_orders, timers
from bot.features.autoplay.automatic_turns import play_on
from bot.features.characters import approvals, npcs, profiles, sheets
from bot.features.duels import challenges
from bot.features.health import healing, wounds
from bot.features.history import log_pages
from bot.features.history.views import log_page
from bot.features.pending import reminders
from bot.features.pending import views as pending_views
from bot.features.privacy import member_rights
from bot.features.requests import asked_rolls
from bot.features.rolls import checks
from bot.features.scenes import agreements, combat, invitations, tracker, turns
from bot.features.scenes.views import scene_messages
from bot.features.server import settings
from bot.i18n import locale
from bot.state import pending_list, wait_views
from bot.state.autoplay_queue import AutoplayQueue
from bot.state.wait_rules import Reply
from bot.store.tables import Character, Scene, Seat, Wait
from bot.undo.undo_last import undo
from engine.errors import Refusal
from engine.text.options import Line, parse_line
from tests.support.desk import ALICE, BRUNO, GM, GUILD, HERE, THERE
from tests.support.sheets import SCORES, reading_of

NAMES = ["Maëlle", "Tiago", "Garde 1", "Garde 2"]


def any_call(pick, waiting):
    one, other, player = pick.choice(NAMES), pick.choice(NAMES), pick.choice([ALICE, BRUNO])
    anyone, some = pick.choice([ALICE, BRUNO, GM]), ", ".join(pick.sample(NAMES, pick.randint(1, 4)))
    line = parse_line(pick.choice(["BAT", "BAT", "AG"]), character=one if anyone is GM else None, weapon=None)
    scores = pick.choice([SCORES, SCORES, SCORES.replace("AG: 5", "AG: 6")])
    changes = {"clock": pick.choice(["real", "story"]), "blocks": pick.random() < 0.5}
    reply = pick.choice([Reply(aptitude="AG"), Reply(aptitude="IMP"), Reply(rerolls=2), Reply(diff="3")])
    ordered = {
        "character": pick.choice([None, one, "Brute"]),
        "targets": some,
        "when": pick.choice(["turn", "deadline"]),
    }
    weighted = [
        (8, anyone, challenges.oppose, line, other),
        (8, anyone, answers.answer, None, pick.choice([None, one]), Reply()),
        (2, anyone, answers.decline, None, one),
        (6, anyone, turns.end_turn, None),
        (2, anyone, healing.heal, one, None),
        (2, anyone, healing.first_aid, one, other, None),
        (1, anyone, checks.roll_test, line),
        (8, GM, undo),
        (3, GM, combat.open_scene, some, pick.random() < 0.3),
        (2, GM, combat.add_fighters, some),
        (1, GM, combat.remove_fighter, one),
        (2, GM, turns.skip_step),
        (2, GM, combat.end_scene),
        (3, GM, wounds.damage, one, None, pick.choice([1, 2, 6])),
        (3, GM, wounds.set_health, one, pick.randint(0, 6)),
        (2, GM, wounds.pass_time, pick.randint(1, 3)),
        (1, GM, settings.configure, changes),
        (1, GM, asked_rolls.ask, parse_line("PER"), some),
        (1, GM, approvals.judge, one, pick.random() < 0.8),
        (2, player, sheets.import_sheet, reading_of(one, scores), None, True),
        (0.5, GM, profiles.transfer, one, player.user_id),
        (0.7, GM, profiles.delete_character, pick.randint(1, 8)),
        (0.2, player, member_rights.erase_member),
        (2, GM, reminders.queue_reminders),
        (4, player, combat.open_scene, some),
        (2, player, combat.add_fighters, some),
        (1, player, invitations.start_scene),
        (1, player, combat.leave, None),
        (2, anyone, combat.end_scene),
        (2, player, turns.skip_step),
        (3, player, agreements.undo_or_ask, pick.random() < 0.5),
        (2, player, npcs.create_npcs, "Brute", "BAT 5", 2, None, None, None),
        (6, player, answers.answer, pick.choice([None, *waiting]), None, reply),
        (6, anyone, answers.answer, pick.choice([None, *waiting]), None, Reply()),
        (2, anyone, answers.decline, pick.choice([None, *waiting])),
        (5, anyone, challenges.oppose, line.with_options(done=True, rerolls=pick.choice([0, 0, 1])), other),
        (5, anyone, standing_orders.give_orders, Line("BAT", ordered)),
        (1, anyone, standing_orders.clear_orders, one),
        (1.5, anyone, absences.go_away, pick.randint(1, 4), None),
        (2, anyone, absences.come_back),
        (1, player, announced_rolls.announce, parse_line("AG", diff="2")),
        (1, player, helping.assist, parse_line("AG"), other),
        (4, Actor(GUILD), timers.run_due_timers),
    ]
    _, actor, *call = pick.choices(weighted, [weight for weight, *_ in weighted])[0]
    return replace(actor, channel_id=pick.choice([HERE, HERE, HERE, THERE])), call


async def check_tables(tx):
    async def rows(table, *conditions):
        return (await tx.session.scalars(select(table).where(*conditions))).all()

    cast = {character.id: character for character in await rows(Character)}
    open_scenes, open_waits = (
        await rows(Scene, Scene.open_in.is_not(None)),
        await rows(Wait, Wait.status == "open"),
    )
    seats = {(seat.scene_id, seat.character_id) for seat in await rows(Seat)}
    assert seats == {(scene.id, fighter.id) for scene in open_scenes for fighter in scene.turns.fighters}
    assert {c.id for c in cast.values() if c.held} == {character_id for _, character_id in seats}
    turns = sorted((wait.scene_id, wait.character_id) for wait in open_waits if wait.kind == "turn")
    assert turns == sorted((scene.id, awaited) for scene in open_scenes for awaited in scene.turns.awaited)
    assert all(f.conscious == (cast[f.id].health > 0) for scene in open_scenes for f in scene.turns.fighters)
    assert all(wait.character_id in cast for wait in open_waits)
    hosts = {scene.id: scene.host_id for scene in open_scenes}
    assert all(wait.scene_id in hosts for wait in open_waits if wait.scene_id)
    assert all(hosts.get(c.extra_of) == c.host_id is not None for c in cast.values() if c.extra_of)
    # Nothing automatic is left to do, and no turn is held for nothing.
    drawn, number = tx.dice.drawn, tx.guild.last_number
    answering = {wait.data.get("ends_turn_id") for wait in open_waits}
    assert all(wait.id in answering for wait in open_waits if wait.data.get("hold") == "answer")
    if not tx.guild.wake_at or tx.now < tx.guild.wake_at:
        tx.local(AutoplayQueue).scene_ids |= hosts.keys()
        await play_on(tx)
        assert (drawn, number) == (tx.dice.drawn, tx.guild.last_number)
    assert all(0 <= c.health <= 6 and 0 <= c.progress < 48 * 3600 and c.aid_tries >= 0 for c in cast.values())


@pytest.mark.parametrize("seed", range(int(os.environ.get("RELANCE_TEST_SEEDS", 6))))
async def test_any_order_of_play(desk, seed):
    pick, t, worked = random.Random(seed), locale("fr"), 0
    await desk(GM, npcs.create_npcs, "Garde", "BAT 4", 2, "Couteau", None, None)
    for _ in range(300):
        desk.clock.advance(pick.choice([0] * 30 + [5, 30, 200]))
        if pick.random() < 0.03:
            await desk.services.database.close()
            desk.services = wire_services(desk.services.database.url, desk.dice, desk.clock)
        actor, call = any_call(
            pick, [wait.id for wait in await desk.rows(Wait, Wait.status == "open", Wait.kind != "turn")]
        )
        try:
            done = await desk.services.write(actor, *call)
        except Refusal as refusal:
            assert t(refusal.phrase)
            continue
        worked += 1
        await desk(GM, check_tables)
        for event in done.messages:
            if isinstance(event, SceneChanged):
                assert scene_messages.tracker(t, await desk(GM, tracker.view_tracker, event.scene_id)).content
            elif isinstance(event, WaitChanged | WaitPing):
                group = await desk(GM, wait_views.view_group, event.group_id)
                assert (
                    wait_groups.group_message(t, group).to_send()
                    and wait_groups.ping_message(t, group, [1]).content
                )
            elif isinstance(event, ResultMessage):
                assert view_registry.messages_for(t, unpack(*pack(event.result)))
        assert pending_views.pending(t, await desk(actor, pending_list.list_pending), 1).content
        assert log_page.page_message(t, await desk(actor, log_pages.first_page, None)).embeds
    await desk.services.database.close()
    assert worked > 50
