"""Work over many rows goes in batches: each is short, none is lost, and a forgotten one is noticed."""

import ast
import inspect
import re
import textwrap
from dataclasses import replace
from pathlib import Path

import pytest
from sqlalchemy import insert, select

from bot.client import sweep
from bot.core import batches, stored_jobs
from bot.core.transaction import Actor
from bot.features.autoplay import timers
from bot.features.characters import sheets, voice_import
from bot.features.house_rules import worlds
from bot.features.intrigue import sealed_choices
from bot.features.pending import reminders
from bot.features.privacy import member_rights
from bot.features.privacy.personal_data import POLICIES
from bot.features.server import pruning
from bot.features.stories import following, writer_reminders
from bot.runner.services import Services
from bot.state.wait_rules import Reply
from bot.store.tables import (
    Base,
    Character,
    Erasure,
    Guild,
    OutboxRow,
    Receipt,
    SpokenPart,
    Story,
    Wait,
    Writer,
)
from engine.formats.loose_toml import read_toml
from engine.formats.proxy_exports import Export, Speaker
from tests.support.desk import ALICE, BRUNO, GM, GUILD
from tests.support.sheets import reading_of

BOT = Actor(GUILD)
ROOT = Path(__file__).parents[2]


class Killed(BaseException):
    pass


@pytest.fixture
def costs(monkeypatch):
    """The cost of each write transaction."""
    seen, conclude = [], Services._conclude

    async def noting(self, tx):
        owed = await conclude(self, tx)
        seen.append(batches.cost_of(tx))
        return owed

    monkeypatch.setattr(Services, "_conclude", noting)
    return seen


def are_short(costs):
    return len(costs) > 2 and max(costs) < batches.MAX_COST / 5


async def kill_after_first_batch(monkeypatch, running):
    async def killed(*_):
        raise Killed

    with monkeypatch.context() as patch, pytest.raises(Killed):
        patch.setattr(Services, "_do_batch", killed)
        await running


async def ask_many(desk, count, options="Zorglub, Zantafio"):
    for number in range(count):
        await desk(ALICE, sealed_choices.choose, f"Question {number} ?", "Tiago", options)


async def everything(desk):
    async with desk.services.database.read() as session:
        return str([(await session.execute(table.select())).all() for table in Base.metadata.tables.values()])


async def test_deadlines_that_fall_together_each_open_once_across_a_crash(desk, costs, monkeypatch):
    await ask_many(desk, 60)
    desk.clock.advance(49)
    costs.clear()
    await kill_after_first_batch(monkeypatch, desk(BOT, timers.run_due_timers))
    assert 0 < len(await desk.rows(OutboxRow, OutboxRow.kind == "choice_opened")) < 60
    await desk(BOT, timers.run_due_timers)
    assert are_short(costs)
    opened = await desk.rows(OutboxRow, OutboxRow.kind == "choice_opened")
    assert sorted(debt.data["question"] for debt in opened) == sorted(f"Question {n} ?" for n in range(60))


async def test_a_deadline_behind_many_that_are_not_due_is_reached_and_the_sweep_then_rests(desk):
    await ask_many(desk, 60)
    desk.clock.advance(1)
    await desk(BOT, timers.run_due_timers)
    await desk(BOT, timers.run_due_timers)
    assert (await desk.rows(Guild))[0].wake_at > desk.clock.now
    await desk(BRUNO, sealed_choices.choose, "Dernière ?", "Tiago", None)
    await desk.execute(Wait.__table__.update().filter_by(id=61).values(opened_at=0))
    await desk(BOT, timers.run_due_timers)
    assert [wait.id for wait in await desk.rows(Wait, Wait.status != "open")] == [61]


async def test_every_reminder_goes_out_once(desk, costs, monkeypatch):
    monkeypatch.setattr(reminders, "_WAITS_A_PAGE", 5)
    await ask_many(desk, 60)
    desk.clock.advance(25)
    costs.clear()
    done = await desk.services.write(BOT, reminders.queue_reminders)
    assert sorted(key for due in done.messages for key in due.for_players) == list(range(1, 61))
    assert len(costs) > 1 and not (await desk.services.write(BOT, reminders.queue_reminders)).messages


async def test_every_awaited_writer_is_reminded(desk, costs):
    place = {"guild_id": GUILD, "follows": True, "last_number": 0, "unread_at": 1, "remind_at": 1}
    writers = [place | {"channel_id": 10 + n // 3, "user_id": 1 + n % 3} for n in range(600)]
    await desk.execute(insert(Writer).values(writers))
    costs.clear()
    done = await desk.services.write(BOT, writer_reminders.remind)
    assert sum(len(told.result.user_ids) for told in done.messages) == 600 and are_short(costs)


async def test_the_largest_erasure_is_whole_across_a_crash(desk, costs, monkeypatch):
    monkeypatch.setattr(batches, "RANGE_ROWS", 20)
    voices = tuple(Speaker(f"Zorglub {n}", prefixes=(f"z{n}:",)) for n in range(100))
    await desk(ALICE, voice_import.import_export, Export(voices))
    await ask_many(desk, 60)
    post = {"guild_id": GUILD, "channel_id": 1, "origin_id": 1, "character_id": 1, "name": "Zorglub", "at": 1}
    posts = [post | {"user_id": ALICE.user_id, "message_id": n} for n in range(50)]
    await desk.execute(insert(SpokenPart).values(posts))
    costs.clear()
    await kill_after_first_batch(monkeypatch, desk(ALICE, member_rights.erase_member))
    assert await desk.rows(Erasure) and "Zorglub" in await everything(desk)
    await sweep.resume_long_jobs(desk.services, bool)
    stored = await everything(desk)
    assert not any(trace in stored for trace in ("Zorglub", "Zantafio", "Question", str(ALICE.user_id)))
    assert are_short(costs) and [character.name for character in await desk.rows(Character)] == ["Tiago"]


async def test_free_answers_outlive_the_member_who_asked(desk):
    await desk(GM, sheets.import_sheet, reading_of("Ada"), GM.user_id)
    await desk(ALICE, sealed_choices.choose, "Zorglub ?", "Tiago, Ada", None)
    await desk(BRUNO, sealed_choices.seal, 1, Reply(text="Je reste."))
    await desk(ALICE, member_rights.erase_member)
    await desk(GM, sealed_choices.seal, 1, Reply(text="Je pars."))
    (opened,) = await desk.rows(OutboxRow, OutboxRow.kind == "choice_opened")
    assert opened.data["answers"] == [["Tiago", "Je reste."], ["Ada", "Je pars."]]
    assert "Zorglub" not in await everything(desk)


async def test_a_world_comes_and_goes_in_short_batches(desk, costs):
    reading = reading_of("Un")
    for number in range(80):
        named = replace(reading, sheet=replace(reading.sheet, name=f"Héros {number}"))
        await desk(replace(ALICE, user_id=1000 + number), sheets.import_sheet, named)
    counters = "".join(f"[counters.Jauge{letter}]\nstart = 2\n" for letter in "ABCDEFGH")
    costs.clear()
    await desk(GM, worlds.start_world, "Mer", read_toml(counters))
    assert all(len(character.holdings.counters) == 8 for character in await desk.rows(Character))
    assert are_short(costs)
    costs.clear()
    await desk(GM, worlds.end_world)
    assert are_short(costs) and not any(c.holdings.counters for c in await desk.rows(Character))


async def test_a_deleted_channels_posts_are_all_forgotten(desk, costs, monkeypatch):
    monkeypatch.setattr(batches, "RANGE_ROWS", 10)
    post = {"guild_id": GUILD, "origin_id": 1, "character_id": 1, "name": "Maëlle", "at": 1, "user_id": 1}
    posts = [post | {"channel_id": 1 + n // 45, "message_id": n} for n in range(50)]
    await desk.execute(insert(SpokenPart).values(posts))
    costs.clear()
    await desk(BOT, following.forget_channel, 1)
    assert [row.channel_id for row in await desk.rows(SpokenPart)] == [2] * 5 and are_short(costs)


async def test_pruning_goes_on_until_nothing_is_left(desk, monkeypatch):
    monkeypatch.setattr(pruning, "_AT_ONCE", 4)
    await desk.execute(insert(Receipt).values([{"id": n, "at": 1} for n in range(1, 19)]))
    stories = [{"guild_id": GUILD, "channel_id": n, "opened_at": 1, "is_open": True} for n in range(9)]
    await desk.execute(insert(Story).values(stories))
    await pruning.prune(desk.services, bool)
    assert not await desk.rows(Receipt) and len(await desk.rows(Story)) == 9


@pytest.mark.logs_an_error
async def test_a_transaction_that_forgets_its_batches_logs_an_error(desk, caplog):
    async def one_by_one(tx):
        for _ in range(600):
            await tx.session.scalar(select(Character.id))

    await desk(GM, one_by_one)
    assert "one_by_one" in caplog.text and "needs batches" in caplog.text


def test_no_job_loops_over_a_query_by_itself():
    erasers = [policy.erase for policy in POLICIES.values() if callable(policy.erase)]
    for job in (*sweep.JOBS, *erasers, *(batch for _, batch in stored_jobs._KINDS.values())):
        for node in ast.walk(ast.parse(textwrap.dedent(inspect.getsource(job)))):
            if isinstance(node, ast.For):
                assert "await " not in ast.unparse(node.iter), f"{job.__name__} must loop through `batches`"
    assert all(job.is_batched for job in sweep.JOBS)


def test_only_the_runner_and_pruning_open_a_write_transaction():
    files = [file for file in (ROOT / "bot").rglob("*.py") if file.parent.name != "store"]
    opening = {f.stem for f in files if re.search(r"database\.write\(", f.read_text(encoding="utf-8"))}
    # `missed_activity` sets one field of one scene.
    assert opening == {"services", "pruning", "upkeep", "missed_activity"}
