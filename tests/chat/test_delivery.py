"""Outages, permissions and crowds, as a channel sees them."""

import discord

from bot.chat.message import Message, with_pings
from bot.core.transaction import Actor
from bot.features.characters import sheets
from bot.features.requests import asked_rolls
from engine.text.options import parse_line
from tests.support.desk import Desk
from tests.support.sheets import reading_of
from tests.support.table import labels, text_of


def outage(t):
    for path in ("/channels/*", "/webhooks/*", "/interactions/*"):
        t.env.inject_error("*", path, status=503, times=None)


def mend(t):
    t.env.backend.faults.clear()


async def test_an_outage_loses_no_result_notice_or_edit(t):
    await t.run(t.gm, "setup")
    await t.run(t.alice, "oppose", aptitude="AG", target="Tiago")
    await t.run(t.bruno, "oppose", aptitude="PER", target="Maëlle")
    outage(t)
    await t.bruno.slash(t.channel, "answer")
    await t.alice.slash(t.channel, "answer", decline=True)
    await t.alice.slash(t.channel, "test", aptitude="CONT")
    await t.gm.slash(t.channel, "damage", target="Tiago", amount=6)
    mend(t)
    for _ in range(3):
        await t.wait(1)
    texts = [text_of(post) for post in t.posts()]
    assert sum("Jets n°" in text_of(post) for post in t.posts() if post.embeds) == 1
    assert sum("Jets n°" in post.content for post in t.posts()) == 1
    for wanted in ("Se contrôler", "**6 blessures**", "tombe à 0"):
        assert sum(wanted in text for text in texts) == 1, wanted
    assert not any(labels(post) for post in t.posts())


async def test_embed_links_is_checked_before_sending(t):
    plain = t.guild.create_text_channel(
        "nu", overwrites={t.guild.default_role: discord.PermissionOverwrite(embed_links=False)}
    )
    await t.run(t.gm, "initiative", at=plain, characters="Maëlle")
    await t.run(t.gm, "damage", at=plain, target="Maëlle", amount=1)
    assert not t.tracker(plain).embeds and "Santé 5/6" in t.tracker(plain).content
    await t.run(t.alice, "oppose", at=plain, aptitude="AG", target="Tiago")
    await t.run(t.bruno, "answer")
    assert "Jets n°" in t.last("Jets n°", plain).content


async def test_whoever_opens_something_where_the_bot_is_shut_out_is_told(t):
    thread = await t.thread("fil")
    t.env.inject_error("*", f"/channels/{thread.id}/*", status=403, code=50001, times=None)
    opened = await t.run(t.gm, "initiative", at=thread, characters="Maëlle")
    assert opened.messages[-1].ephemeral and "Accordez-moi" in text_of(opened.messages[-1])


def test_a_hundred_awaited_players_are_all_pinged():
    crowd = list(range(10**18, 10**18 + 100))
    first = with_pings(Message("Au tour de tous"), crowd)
    sent = [message.to_send() for message in (first, *first.overflow_pings())]
    assert [user.id for one in sent for user in one["allowed_mentions"].users] == crowd
    assert all(f"<@{user.id}>" in one["content"] for one in sent for user in one["allowed_mentions"].users)


async def test_a_reminder_for_sixty_players_pings_them_all(t):
    desk, crowd = Desk(t.services), range(10**18, 10**18 + 60)
    gm = Actor(t.guild.id, t.channel.id, t.gm.id, manages_server=True)
    for user_id in crowd:
        await desk(gm, sheets.import_sheet, reading_of(f"P{user_id}"), user_id)
    await t.run(t.gm, "setup", blocks=True)
    mark = t.mark()
    for start in (0, 20, 40):
        await desk(
            gm, asked_rolls.ask, parse_line("AG"), ", ".join(f"P{user}" for user in crowd[start : start + 20])
        )
    await t.wait(1)
    await t.wait(24)
    assert sorted(t.pinged(mark)) == sorted([*crowd] * 2)


async def test_the_gm_hears_of_a_wounded_character_erased_and_the_policy_is_linked(t):
    await t.restart(privacy_url="https://example.org/policy")
    await t.run(t.gm, "damage", target="Maëlle", amount=2)
    assert "https://example.org/policy" in await t.run(t.alice, "privacy")
    mark = t.mark()
    await t.run(t.alice, "privacy", action="erase", confirm=True)
    assert "sans Maëlle" in t.posts()[-1].content and t.pinged(mark) == [t.gm.id]
