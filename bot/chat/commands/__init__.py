"""Each command reads its options, calls one use case, hands the result to a view, and replies."""

from bot.chat.commands import (
    about,
    answers,
    automatic,
    characters,
    duels,
    guide,
    health,
    history,
    importing,
    privacy,
    rolling,
    scenes,
    server,
    stories,
    voice,
    weapons,
)

__all__ = [
    "about",
    "answers",
    "automatic",
    "characters",
    "duels",
    "guide",
    "health",
    "history",
    "importing",
    "privacy",
    "rolling",
    "scenes",
    "server",
    "stories",
    "voice",
    "weapons",
]
