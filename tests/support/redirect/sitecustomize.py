"""On a child process's PYTHONPATH, points discord.py at the tests' loopback Discord."""

import os

try:
    import discord
    import yarl

    address = f"127.0.0.1:{int(os.environ['LOOPBACK_DISCORD_PORT'])}"
    discord.http.Route.BASE = f"http://{address}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway")
except BaseException:
    # Python would carry on without this file, and the bot would call the real Discord.
    os._exit(97)
