"""Suggestions for the keys of house rules."""

from bot.chat.autocomplete.suggestion_lists import Pairs, filled, labelled
from bot.chat.interaction.context import CommandContext
from bot.features.house_rules import rule_editing
from bot.features.house_rules.views.rule_messages import key_choices
from engine.text.names import fold


async def rule_key(ctx: CommandContext, typed: str) -> Pairs:
    """Suggest the keys that `/rules set` takes, each with its meaning."""
    book = await ctx.read(rule_editing.read_rules, filled(ctx, "game"))
    keys = key_choices(ctx.reader, book, typed)
    return [labelled(key, meaning) for key, meaning in keys if fold(typed.replace('"', "")) in fold(key)]
