"""Results that must follow from what has changed meanwhile, from limits, and from the rules of Discord."""

import json
from importlib.resources import files

import discord
import pytest

from bot.client.client import Options
from bot.features.posts import speaking
from bot.runner.services import Services
from tests.support.table import controls, text_of

WORLD = (files("bot") / "examples" / "worlds" / "sumnium.toml").read_bytes()
SLOTS = b"[counters.Slot1]\nmax = 3\nstart = 3\n[counters.Or]\nmoney = true\nstart = 5\n"
MAELLE_FIRST = "4 4 4 4 4 4 4 4 1 1 1 1 1 1 1 1"
HIT, MISS = "4 4 4 4 ", "1 1 1 1 "


@pytest.fixture
def options():
    return Options(shard_count=1, inline_rolls=True)


async def holds(t, name):
    exported = await t.run(t.gm, "character export", character=name)
    return json.loads(await t.file(exported.message))["counters"]


@pytest.mark.parametrize("is_standing", [True, False])
async def test_a_defence_wounds_with_the_weapon_of_its_orders(t, is_standing):
    await t.run(t.bruno, "character defence", auto=is_standing)
    await t.run(t.gm, "initiative", MAELLE_FIRST, characters="Maëlle, Tiago")
    await t.run(t.bruno, "orders", targets="Maëlle", weapon="Machette")
    await t.run(t.alice, "oppose", (MISS + HIT) * is_standing, aptitude="BAT", target="Tiago")
    if not is_standing:
        await t.run(t.bruno, "answer", MISS + HIT)
    assert [entry["detail"]["weapon"] for entry in await t.log("damage")] == ["Machette"]


@pytest.mark.parametrize("in_scene", [True, False])
async def test_a_standing_defence_answers_the_attacks_that_wait(t, in_scene):
    if in_scene:
        await t.run(t.gm, "initiative", MAELLE_FIRST, characters="Maëlle, Tiago")
    await t.run(t.alice, "oppose", aptitude="AG", target="Tiago")
    await t.run(t.gm, "oppose", aptitude="PER", target="Tiago", character="Maëlle")
    # Terms that a player imposes still need the defender's word.
    await t.run(t.alice, "oppose", aptitude="FOR", target="Tiago", target_aptitude="CONT")
    elsewhere = await t.thread("ailleurs")
    assert (await t.run(t.bruno, "character defence", auto=True, at=elsewhere)).private
    assert [entry["trait"] for entry in await t.log("oppose")][::2] == ["AG", "PER"]
    assert not t.posts(elsewhere)
    await t.run(t.bruno, "answer")
    assert (await t.log("oppose"))[-1]["trait"] == "CONT"


async def test_a_paid_mission_is_new_under_a_new_title_and_says_it_was_paid_under_its_own(t):
    await t.run(t.gm, "story open", title="Les rats", reward="5 xp", characters="Tiago")
    await t.run(t.gm, "story close")
    await t.run(t.gm, "story open")
    assert "déjà été versée" in text_of(t.last("versée"))
    await t.run(t.gm, "story open", title="Le dragon", reward="9 xp")
    board = t.last("Le dragon")
    assert "9 xp" in text_of(board) and "Tiago" not in text_of(board)
    await t.run(t.gm, "undo")
    assert "déjà été versée" in text_of(t.last("Les rats")) and "Tiago" in text_of(t.last("Les rats"))
    await t.run(t.gm, "story open", title="Le dragon", reward="9 xp", characters="Maëlle")
    await t.run(t.gm, "story close")
    assert [await holds(t, name) for name in ("Maëlle", "Tiago")] == [{"xp": 9}, {"xp": 5}]


@pytest.mark.parametrize("is_replaced", [True, False])
async def test_a_member_who_left_the_server_holds_no_place(t, is_replaced):
    await t.run(t.gm, "story open", title="Les rats", reward="5 xp", places=1, characters="Tiago")
    assert (await t.click(t.alice, t.last("Les rats"), controls(t.last("Les rats"))[0].label)).private
    assert "Tiago" in text_of(t.last("Les rats"))
    t.guild.remove_member(t.bruno)
    if is_replaced:
        await t.click(t.alice, t.last("Les rats"), controls(t.last("Les rats"))[0].label)
    await t.run(t.gm, "story close")
    assert await holds(t, "Tiago") == {} and await holds(t, "Maëlle") == ({"xp": 5} if is_replaced else {})


async def test_a_gift_says_what_each_really_got(t):
    await t.run(t.gm, "rules import", file=("r.toml", SLOTS))
    await t.run(t.alice, "use", what="Slot1")
    given = await t.run(t.gm, "give", characters="Maëlle, Tiago", what="4 Slot1")
    assert "**1 Slot1** pour Maëlle" in given and "**0 Slot1** pour Tiago" in given and "4 Slot1" not in given
    assert "**0 Slot1, 2 Or** pour Tiago" in await t.run(
        t.gm, "give", characters="Tiago", what="4 Slot1, 2 Or"
    )
    assert "4 Slot1" not in await t.run(t.gm, "give", characters="Tiago", what="4 Slot1")
    assert "**5 Or** en moins" in await t.run(t.gm, "give", characters="Maëlle", what="Or", amount=-9)


async def test_a_counter_is_spent_and_money_gets_its_real_reason(t):
    await t.run(t.gm, "rules import", file=("r.toml", SLOTS))
    for left in (2, 1, 0):
        assert "1 Slot1" in await t.run(t.alice, "use", what="slot1")
        assert (await holds(t, "Maëlle")).get("Slot1", 0) == left
    assert (await t.run(t.alice, "use", what="Slot1")).refused("Slot1")
    assert (await t.run(t.alice, "use", what="Or")).refused("ne s'utilise pas ainsi")
    assert (await t.run(t.bruno, "test", aptitude="AG", using="Slot1")).refused("ne s'utilise pas ainsi")


async def test_a_usual_weapon_goes_and_comes_back_with_the_weapon(t):
    async def is_on_sheet():
        return "Arme habituelle : Sabre" in await t.run(t.alice, "character show")

    await t.run(t.gm, "world start", name="Mer", file=("m.toml", WORLD))
    await t.run(t.alice, "shop buy", item="Sabre")
    await t.run(t.alice, "character defence", weapon="Sabre d'abordage")
    assert await is_on_sheet()
    await t.run(t.gm, "world end", confirm=True)
    assert not await is_on_sheet()
    await t.run(t.gm, "undo")
    assert await is_on_sheet()
    await t.run(t.alice, "give", characters="Tiago", what="Sabre d'abordage")
    assert not await is_on_sheet()


async def test_the_roll_that_ends_a_round_stays_on_the_board(t):
    await t.run(t.gm, "ask", aptitude="FOR", characters="Maëlle, Tiago", goal="20")
    await t.click(t.alice, t.last("/20"), controls(t.last("/20"))[0].label, "4 1 1")
    await t.click(t.bruno, t.last("/20"), controls(t.last("/20"))[0].label, "4 4 1")
    board = text_of(t.last("/20"))
    assert "3/20" in board and "manche 2" in board and "🎲 Tiago · 2 réussites" in board.replace("**", "")


@pytest.mark.parametrize("during", [speaking.classify_post, speaking.repost])
async def test_a_post_that_is_deleted_at_once_leaves_no_copy(t, monkeypatch, during):
    await t.run(t.alice, "character voice", prefix="M:")
    bot, way = t.env.bot, "write" if during.is_writing else "read"
    run = getattr(Services, way)

    async def deleted_meanwhile(self, actor, use_case, /, *arguments):
        if use_case is during:
            await bot.http.delete_message(t.channel.id, actor.origin_id)
            await bot.on_raw_message_delete(
                discord.RawMessageDeleteEvent({"id": actor.origin_id, "channel_id": t.channel.id})
            )
        return await run(self, actor, use_case, *arguments)

    monkeypatch.setattr(Services, way, deleted_meanwhile)
    await t.alice.send(t.channel, "M: Une insulte.")
    await t.env.advance_time(5)
    assert not any("insulte" in text_of(post) for post in t.posts())


async def test_slow_mode_holds_for_what_the_bot_posts(t):
    await t.env.bot.get_channel(t.channel.id).edit(slowmode_delay=3600)
    await t.env.settle()
    said = [await t.run(t.alice, "say", text=f"Réplique {n}.") for n in range(3)]
    assert [answer.refused("mode lent") for answer in said] == [False, True, True]
    assert await t.file(said[1].message) == "Réplique 1.".encode()
    await t.restart(inline_rolls=True)
    assert (await t.run(t.alice, "choose", question="Qui ?", characters="Tiago")).refused("mode lent")
    await t.bruno.send(t.channel, "Bonjour.")
    assert (await t.run(t.bruno, "say", text="Encore.")).refused("mode lent")
    t.clock.advance(1)
    await t.run(t.alice, "say", text="Réplique 3.")
    assert [text_of(post) for post in t.posts() if "Réplique" in text_of(post)] == [
        "Réplique 0.",
        "Réplique 3.",
    ]


async def test_a_member_who_may_not_write_publishes_no_text(t):
    elsewhere = t.guild.create_text_channel("ailleurs")
    await t.run(t.gm, "choose", question="Que faire ?", characters="Maëlle")
    channel = t.env.bot.get_channel(t.channel.id)
    muted = {
        discord.Object(t.alice.id, type=discord.Member): discord.PermissionOverwrite(send_messages=False)
    }
    await channel.edit(overwrites=muted)
    await t.env.settle()
    for command, options in (
        ("choose", {"question": "Zorglub ?", "characters": "Tiago"}),
        ("answer", {"text": "Zorglub"}),
        ("answer", {"text": "Zorglub", "id": 1, "at": elsewhere}),
        ("test", {"aptitude": "AG note:Zorglub"}),
        ("roll", {"dice": "1d6 Zorglub"}),
        ("oppose", {"aptitude": "AG", "target": "Tiago", "note": "Zorglub"}),
        ("story open", {"title": "Zorglub", "places": 2}),
    ):
        assert (await t.run(t.alice, command, **options)).refused("pas le droit de publier"), command
    assert not (await t.run(t.alice, "test", aptitude="AG")).private
