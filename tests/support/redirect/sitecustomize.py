"""On a child process's PYTHONPATH, points discord.py at the tests' loopback Discord."""

import os
from importlib import import_module

try:
    import discord
    import yarl

    address = f"127.0.0.1:{int(os.environ['LOOPBACK_DISCORD_PORT'])}"
    discord.http.Route.BASE = f"http://{address}/api"
    if secure_port := os.environ.get("LOOPBACK_DISCORD_SECURE_PORT"):
        discord.http.Route.BASE = f"https://127.0.0.1:{int(secure_port)}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway")
    # The loopback sends every server at once, so there is no need to wait two seconds for more.
    connect = discord.Client.__init__
    discord.Client.__init__ = lambda self, **options: connect(self, guild_ready_timeout=0.2, **options)
    # This variable lists the waits that a test lowers, such as `bot.client.command_sync._FIRST_PAUSE=1`.
    for wait in os.environ.get("LOOPBACK_SHORTER_WAITS", "").split():
        constant, seconds = wait.split("=")
        module, name = constant.rsplit(".", 1)
        assert hasattr(import_module(module), name)
        setattr(import_module(module), name, float(seconds))
except BaseException:
    # Python would carry on without this file, and the bot would call the real Discord.
    os._exit(97)
