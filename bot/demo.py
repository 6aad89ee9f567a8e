"""The try-out table: the real bot on a throwaway database, in simcord's page on loopback."""

import asyncio
import logging
import signal
import tempfile
import webbrowser
from contextlib import suppress
from importlib.resources import files
from pathlib import Path

import discord
import simcord

from bot.app import open_services
from bot.chat.client import Options, Relance
from bot.demo_patches import showing_voices
from bot.failure import Failure
from bot.services.characters import npcs, profiles, sheets
from bot.services.core.context import Actor
from bot.services.core.runner import Services
from bot.services.server import settings
from bot.services.stories import voices
from bot.store.database import parse_url
from engine.formats.text_sheet import read_sheet

_WHAT_TO_TRY = """\
Relance's demo is open at {url}
It is the real bot in a simulated Discord, on this machine only. Nothing is kept.

Type in the message box, as Alice:
  /test BAT spe:Mains_nues diff:3
  M: Je bondis [[Escalade diff:2]] et je retombe [[2d6+1]].
Or as Bruno ("Viewing as", at the top), who also has a Roman:
  /test Dextérité spe:Artisanat diff:15 character:Tullius

For other commands, type the name, pick it from the list, fill its boxes and press the arrow:
  Alice   /oppose (BAT, Tiago), which Bruno answers; /say; /story export; /odds; /help
  Bruno   /initiative (Maëlle, Tiago), a fight with no GM; /announce; /orders; /away
  MJ      /initiative; /orders; /ask; /pending; /damage; /time

To go live, press Ctrl+C and run `relance init`."""


async def run_demo(port: int | None, open_browser: bool) -> None:
    logging.basicConfig(level=logging.ERROR)
    with tempfile.TemporaryDirectory(prefix="relance-demo-") as folder, showing_voices():
        # simcord's own time, which its page counts from.
        started: list[simcord.Env] = []
        url = parse_url(f"sqlite:///{folder}/demo.db")
        services = await open_services(
            url, Path(folder), clock=lambda: started[0].now().timestamp() if started else 0
        )
        try:
            bot = Relance(services, Options(inline_rolls=True, shard_count=1))
            async with simcord.run(bot, check_errors=False, settle_timeout=30) as env:
                started.append(env)
                await _play(env, services, port, open_browser)
        finally:
            await services.database.close()


async def _play(env: simcord.Env, services: Services, port: int | None, open_browser: bool) -> None:
    guild = env.create_guild("Relance")
    channel = guild.create_text_channel("table")
    gm_role = guild.create_role("MJ", permissions=discord.Permissions(manage_guild=True))
    alice, bruno = (guild.add_member(env.create_user(name)) for name in ("Alice", "Bruno"))
    gm = guild.add_member(env.create_user("MJ"), roles=[gm_role])
    await env.settle()
    await _seat(services, Actor(guild.id, channel.id, gm.id, manages_server=True), alice.id, bruno.id)
    try:
        async with env.preview(channel, viewers=[alice, bruno, gm], layout="channel", port=port) as preview:
            print(_WHAT_TO_TRY.format(url=preview.url), flush=True)
            closed = asyncio.create_task(preview.wait_closed())
            for signal_number in (signal.SIGINT, signal.SIGTERM):
                with suppress(NotImplementedError):
                    asyncio.get_running_loop().add_signal_handler(signal_number, closed.cancel)
            if open_browser:
                await asyncio.to_thread(webbrowser.open, preview.url)
            await asyncio.wait([closed])
    except (OSError, simcord.SetupError) as error:
        raise Failure(
            f"Cannot open the demo's page ({error}): try `relance demo --port` with a free port."
        ) from None


async def _seat(services: Services, gm: Actor, alice_id: int, bruno_id: int) -> None:
    await services.write(gm, settings.configure, {"clock": "story"})
    for name, owner_id in (("maelle", alice_id), ("tiago", bruno_id), ("tullius", bruno_id)):
        text = (files("bot") / "demo_sheets" / f"{name}.txt").read_text(encoding="utf-8")
        await services.write(gm, sheets.import_sheet, read_sheet(text), owner_id)
    await services.write(Actor(gm.guild_id, user_id=bruno_id), profiles.use, "Tiago", False)
    for name, owner_id in (("Maëlle", alice_id), ("Tiago", bruno_id)):
        player = Actor(gm.guild_id, user_id=owner_id)
        await services.write(player, voices.set_voice, name, f"{name[0]}:", None, None, False)
    await services.write(
        gm, npcs.create_npcs, "Garde", "BAT 4, Matraque (BAT) 1R", 2, "Batte de baseball", None, None
    )
