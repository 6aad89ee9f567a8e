"""Discord's rate limits, hidden channels, upload limit, role pings, certificates and portal switch."""

import asyncio
import ssl
from dataclasses import replace
from types import SimpleNamespace

import pytest
import trustme
import truststore
from discord import Permissions
from discord.http import Route
from sqlalchemy import update

from bot.chat import permissions
from bot.chat.message import Message
from bot.chat.sending.role_pings import can_ping_role
from bot.client import connecting
from bot.client.client import Options, Relance
from bot.core.transaction import Actor
from bot.features.characters import sheets
from bot.features.health import wounds
from bot.features.server import settings
from bot.features.server import views as server_views
from bot.i18n import locale
from bot.store.tables import OutboxRow
from tests.support.desk import ALICE, BRUNO, GM, GUILD, HERE, THERE
from tests.support.forked import relance
from tests.support.loopback import TOKEN, Fault, Loopback, Upload, answers, until
from tests.support.sheets import reading_of, sheet
from tests.support.strict.rest import GLOBAL_LIMIT

ROLE = 77


async def test_a_request_cancelled_during_a_global_limit_holds_up_no_other(
    discord, desk, monkeypatch, caplog
):
    loop = asyncio.get_running_loop()
    monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{discord.port}/api")
    async with Relance(desk.services, Options()) as client:
        await client.login(TOKEN)
        discord.faults.append(Fault(f"/channels/{THERE}$", 429, retry_after=1, is_global=True))
        limited, started_at = asyncio.create_task(client.fetch_channel(THERE)), loop.time()
        await until(lambda: "global rate limit" in caplog.text)
        limited.cancel()
        assert await client.outbox_sender.sender.post(Actor(GUILD), HERE, Message("À vous."))
        assert loop.time() >= started_at + 1


async def test_a_request_that_meets_a_global_limit_is_sent_once_it_is_over(discord, desk, monkeypatch):
    monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{discord.port}/api")
    async with Relance(desk.services, Options()) as client:
        await client.login(TOKEN)
        discord.faults.append(Fault(f"/channels/{HERE}/messages$", 429, retry_after=0.1, is_global=True))
        assert await client.outbox_sender.sender.post(Actor(GUILD), HERE, Message("À vous."))
    assert not discord.faults and len(discord.channels.holding(HERE, "À vous.")) == 1


async def test_the_sweep_stays_under_fifty_requests_a_second(desk, url, tmp_path):
    gms = [replace(GM, guild_id=GUILD + 10 * n, channel_id=HERE + 10 * n) for n in range(1, 41)]
    async with Loopback([gm.guild_id for gm in gms]) as discord:
        discord.global_limit = GLOBAL_LIMIT
        for gm in gms:
            discord.add_channel(gm.guild_id, gm.channel_id)
            await desk(gm, sheets.import_sheet, reading_of("Tiago"))
            await desk(gm, wounds.damage, "Tiago", None, 1)
        await desk.execute(update(OutboxRow).values(leased_until=0))
        async with relance(tmp_path, discord.port, "run", url=url) as bot:
            await bot.ready()
            # Each takes two requests: one to look for an earlier try, and one to post.
            await until(lambda: all(discord.channels.holding(gm.channel_id, "Tiago") for gm in gms))
    assert discord.globally_limited == 0


async def test_a_channel_that_the_bot_cannot_view_is_shown_to_its_own_members(
    discord, desk, start, url, tmp_path
):
    carl = replace(BRUNO, user_id=BRUNO.user_id + 1)
    discord.add_channel(GUILD, HERE)
    discord.add_channel(GUILD, THERE, only_for=[ALICE.user_id, BRUNO.user_id])

    async def sees(actor, command, text):
        return text in (await answers(await discord.command(actor, command))).text

    async with start() as bot:
        await bot.ready()
        there = replace(ALICE, channel_id=THERE)
        await answers(await discord.command(there, "roll", dice="1d6 Zorglub"))
        await answers(await discord.command(there, "oppose", aptitude="AG", target="Tiago"))
        assert await sees(BRUNO, "history", "Zorglub") and await sees(BRUNO, "pending", str(THERE))
        assert not await sees(carl, "history", "Zorglub") and not await sees(carl, "pending", str(THERE))
        discord.overwrite(THERE, BRUNO.user_id)
        assert not await sees(BRUNO, "history", "Zorglub") and not await sees(carl, "history", "Zorglub")
    async with relance(tmp_path, discord.port, "doctor", url=url) as doctor:
        assert await doctor.ended() == 1 and "cannot see the channel" in doctor.output, doctor.output


async def test_a_post_with_a_picture_of_19_mib_is_copied(discord, reading):
    discord.add_channel(GUILD, HERE)
    post = await discord.write(ALICE, "M: Regardez.", files=[Upload("vue.png", bytes(19 * 2**20))])
    await until(lambda: post["id"] not in discord.channels.messages)
    (copy,) = discord.channels.public(HERE)
    assert (copy["author"]["username"], copy["attachments"][0]["size"]) == ("Maëlle", 19 * 2**20)


@pytest.mark.parametrize("is_mentionable", [False, True])
async def test_every_gm_is_notified_and_no_former_one(discord, desk, start, is_mentionable):
    discord.add_channel(GUILD, HERE)
    discord.set_role(GUILD, ROLE, mentionable=is_mentionable)
    await desk(GM, settings.configure, {"gm_role_id": ROLE})
    former, first, second = (
        replace(BRUNO, user_id=number, role_ids=frozenset({ROLE})) for number in (5, 6, 7)
    )
    for gm in (former, first, second):
        await desk(gm, settings.configure, {})
        discord.set_member(GUILD, gm.user_id, *([] if gm is former else [ROLE]))
    async with start() as bot:
        await bot.ready()
        to_approve = Upload("carl.txt", sheet("Carl").replace("CONT: 2", "CONT: 4").encode())
        await discord.command(ALICE, "character import", file=to_approve)
        await until(lambda: discord.channels.holding(HERE, f"<@&{ROLE}>"))
    (asked,) = discord.channels.holding(HERE, f"<@&{ROLE}>")
    notified = ({7}, [ROLE]) if is_mentionable else ({6, 7}, [])
    assert (set(asked["pinged"]), asked["pinged_roles"]) == notified


@pytest.mark.parametrize(("setting", "is_read"), [("", True), ("false", False)])
async def test_the_portals_switch_is_enough_and_the_setting_turns_it_off(
    discord, start_reading, setting, is_read
):
    discord.grants_message_content = True
    async with start_reading(RELANCE_INLINE_ROLLS=setting) as bot:
        await bot.ready()
        await discord.write(ALICE, "[[1d6]]")
        await discord.write(ALICE, "<@900> [[1d8]]")
        await until(lambda: discord.channels.holding(HERE, "1d8")[1:])
        # Two posts that come at once may be answered in either order.
        await until(lambda: discord.channels.holding(HERE, "1d6")[is_read:])
    assert len(discord.channels.holding(HERE, "1d6")) == 1 + is_read


async def test_a_certificate_that_cannot_be_verified_is_not_blamed_on_the_network(tmp_path, migrated_url):
    authority, tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    (roots := tmp_path / "roots.pem").write_bytes(authority.cert_pem.bytes())
    async with Loopback([GUILD], tls) as discord:
        secure = {"LOOPBACK_DISCORD_SECURE_PORT": str(discord.secure_port)}
        for command in ("run", "doctor"):
            async with relance(tmp_path, discord.port, command, url=migrated_url, **secure) as bot:
                assert await bot.ended() == 1 and "root certificates" in bot.output, bot.output
        async with relance(
            tmp_path, discord.port, "run", url=migrated_url, SSL_CERT_FILE=str(roots), **secure
        ) as bot:
            await bot.ready()


async def test_a_python_with_no_root_certificates_asks_the_system(monkeypatch, tmp_path):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "none.pem"))
    async with connecting.connector() as connector:
        assert isinstance(connector._ssl, truststore.SSLContext)
        assert connector._ssl.verify_mode == ssl.CERT_REQUIRED and connector._ssl.check_hostname


def test_setup_shows_no_tick_when_the_gm_role_cannot_be_pinged():
    chosen = settings.ServerSettings(ROLE, None, "fr", "real", "weapon", 48, False, game="Sumnium Mundum")
    granted, role = (
        permissions.NEEDED_PERMISSIONS | permissions.VOICE_PERMISSIONS,
        SimpleNamespace(mentionable=False),
    )
    for more, sign in ((Permissions(), "⚠️"), (Permissions(mention_everyone=True), "✅")):
        is_silent = not can_ping_role(role, granted | more)
        shown = server_views.setup(locale("fr"), chosen, {HERE: granted}, False, is_role_silent=is_silent)
        assert [mark for mark in ("⚠️", "✅") if mark in shown.embeds[0].description] == [sign]
