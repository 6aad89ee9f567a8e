"""The try-out table: the real bot on a throwaway database, in simcord's page on loopback."""

from bot.host.demo.run import run_demo

__all__ = ["run_demo"]
