"""Each command reads its options, calls one use case, hands the result to a view, and replies."""

from bot.chat.commands import characters, duels, guide, health, history, importing, rolling, scenes, server

__all__ = ["characters", "duels", "guide", "health", "history", "importing", "rolling", "scenes", "server"]
