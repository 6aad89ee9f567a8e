"""`relance doctor` and `relance move`, as a host runs them."""

import os
import socket
from dataclasses import replace

import discord as library
import pytest
from sqlalchemy import text

from bot.chat.permissions import NEEDED_PERMISSIONS, VOICE_PERMISSIONS
from bot.features.stories import following
from bot.store.database import sqlite_file
from tests.support.desk import ALICE, BRUNO, GUILD, HERE, THERE
from tests.support.forked import relance
from tests.support.loopback import APPLICATION, TOKEN, answers, until, user

EVERYTHING = (NEEDED_PERMISSIONS | VOICE_PERMISSIONS).value
CONTENT_INTENT = 1 << 19


def bits(**permissions):
    return library.Permissions(**permissions).value


def serve_a_guild(discord, granted=EVERYTHING, denied_here=0, name="La table"):
    guild = {"id": str(GUILD), "name": name, "owner_id": "1"}
    everyone = {"id": str(GUILD), "name": "@everyone", "permissions": str(granted)}
    overwrite = {"id": str(GUILD), "type": 0, "allow": "0", "deny": str(denied_here)}
    channel = {
        "id": str(HERE),
        "type": 0,
        "name": "quais",
        "position": 0,
        "permission_overwrites": [overwrite],
    }
    pages = {
        "/users/@me/guilds": [guild],
        f"/guilds/{GUILD}": guild | {"roles": [everyone]},
        f"/guilds/{GUILD}/members/{APPLICATION}": {"user": user(APPLICATION), "roles": [], "flags": 0},
        f"/guilds/{GUILD}/channels": [channel],
    }
    discord.pages |= {path: (body, 200) for path, body in pages.items()}


def set_portal(discord, **fields):
    path = "/oauth2/applications/@me"
    discord.pages[path] = (discord._start_up(path) | fields, 200)


@pytest.fixture
def doctor(discord, url, tmp_path):
    async def run(**variables):
        async with relance(tmp_path, discord.port, "doctor", url=url, **variables) as process:
            status = await process.ended()
        assert TOKEN not in process.output and "Traceback" not in process.output, process.output
        levels = {"ok": [], "note": [], "FAULT": []}
        for line in process.output.splitlines()[:-2]:
            levels[line[:6].strip()].append(line[6:])
        assert status == bool(levels["FAULT"])
        return levels["FAULT"], levels["note"]

    return run


def only(findings, *words):
    return len(findings) == 1 and all(word in findings[0] for word in words)


async def test_a_sound_host_has_nothing_to_mend_even_while_the_bot_runs(bot, discord, desk, doctor):
    serve_a_guild(discord)
    set_portal(discord, flags=CONTENT_INTENT)
    await desk(ALICE, following.open_story, None, None)
    assert await doctor() == await doctor(RELANCE_INLINE_ROLLS="true") == ([], [])
    assert only((await doctor(RELANCE_INLINE_ROLLS="false"))[1], "inline_rolls = false")
    assert len(discord.sockets) == 1


async def test_before_a_first_run_it_makes_nothing_and_gives_the_invite(doctor, tmp_path):
    faults, notes = await doctor()
    assert faults == [] and "relance run" in notes[0] and "oauth2/authorize" in notes[-1]
    assert not list(tmp_path.rglob("*"))


@pytest.mark.parametrize(
    ("variables", "advice"),
    [
        ({"DISCORD_TOKEN": ""}, "relance init"),
        ({"DISCORD_TOKEN": "refused.by.discord"}, "reset it"),
        ({"DISCORD_TOKEN": "a b"}, "copy it again"),
        ({"RELANCE_INLINE_ROLLS": "true"}, f"applications/{APPLICATION}/bot"),
        ({"RELANCE_LOG_LEVEL": "loud"}, "`log_level` is wrong"),
        ({"RELANCE_BACKUP_DIR": f"{os.devnull}/copies"}, "change backup_dir"),
    ],
)
async def test_a_faulty_setting_comes_with_its_fix(doctor, variables, advice):
    assert only((await doctor(**variables))[0], advice)


async def test_the_portals_traps(discord, doctor):
    install = {"scopes": ["applications.commands"], "permissions": str(NEEDED_PERMISSIONS.value)}
    set_portal(
        discord,
        bot_require_code_grant=True,
        interactions_endpoint_url="https://example.invalid/",
        integration_types_config={"0": {"oauth2_install_params": install}},
    )
    (endpoint, grant), notes = await doctor()
    assert "Interactions Endpoint URL" in endpoint and "Code Grant" in grant
    assert any("without the `bot` scope, Manage Messages, Manage Webhooks" in note for note in notes)


async def test_each_servers_permissions_and_those_where_play_goes_on(discord, desk, doctor):
    await desk(ALICE, following.open_story, None, None)
    serve_a_guild(discord, NEEDED_PERMISSIONS.value, name="Ici\x1b[2J")
    faults, notes = await doctor()
    assert faults == [] and only(notes[-1:], '"Ici?[2J"', "Manage Webhooks", f"&guild_id={GUILD}")
    serve_a_guild(discord, denied_here=bits(read_message_history=True, send_messages_in_threads=True))
    assert only((await doctor())[0], '"#quais" denies the bot Read Message History:')
    serve_a_guild(discord, bits(administrator=True), denied_here=EVERYTHING)
    await desk(replace(BRUNO, channel_id=THERE), following.open_story, None, None)
    discord.pages[f"/channels/{THERE}"] = ({"message": "Missing Access", "code": 50001}, 403)
    assert only((await doctor())[0], f"/{THERE}", "View Channel", "mention the bot")
    discord.pages.clear()
    assert "is no member" in (await doctor())[1][-1]


async def test_a_database_that_is_newer_or_damaged_does_not_hide_the_rest(desk, url, doctor):
    await desk.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    await desk.services.database.close()
    newer, token = (await doctor(DISCORD_TOKEN=""))[0]
    assert "newer release" in newer and "No token" in token
    if file := sqlite_file(url):
        file.write_bytes(b"not a database")
        assert only((await doctor())[0], "relance restore")


async def test_a_database_server_that_is_off_and_a_readable_token(discord, tmp_path):
    (tmp_path / "config.toml").write_text(f'token = "{TOKEN}"')
    (tmp_path / "config.toml").chmod(0o644)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"postgresql://relance:hush@127.0.0.1:{closed.getsockname()[1]}/relance"
        async with relance(tmp_path, discord.port, "doctor", RELANCE_DATABASE_URL=address) as doctor:
            assert await doctor.ended() == 1
    assert "check that its server runs" in doctor.output and "chmod 600" in doctor.output
    assert "hush" not in doctor.output


async def test_a_posted_button_still_answers_after_a_move(discord, desk, url, other_url, tmp_path, start):
    await desk.services.database.close()
    address = other_url.render_as_string(hide_password=False)
    async with start() as bot:
        await bot.ready()
        challenge = await answers(await discord.command(ALICE, "oppose", aptitude="AG", target="Tiago"))
        async with relance(tmp_path, discord.port, "move", address, url=url) as early:
            assert await early.ended() == 1 and "stop" in early.output
        bot.child.terminate()
        await bot.ended()
    for status, words in ((0, "Verifying: 100%"), (1, "is not empty")):
        async with relance(tmp_path, discord.port, "move", address, url=url) as move:
            assert await move.ended() == status and words in move.output, move.output
    button = challenge.messages[0]["components"][0]["components"][0]["custom_id"]
    async with relance(tmp_path, discord.port, "run", url=other_url) as bot:
        await bot.ready()
        await discord.click(BRUNO, button, discord.channels.messages[challenge.original_id])
        await until(lambda: discord.channels.holding(HERE, "Jets n°"))
