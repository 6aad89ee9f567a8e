"""Suggestions for the keys of house rules."""

from bot.chat.autocomplete.suggestion_lists import Suggestions, suggestion, typed_option
from bot.chat.interaction.context import CommandContext
from bot.features.house_rules import rule_editing
from bot.features.house_rules.views.rule_messages import key_choices
from engine.text.names import fold


async def rule_key(ctx: CommandContext, typed: str) -> Suggestions:
    """Suggest the keys that `/rules set` takes, each with its meaning."""
    book = await ctx.read(rule_editing.read_rules, typed_option(ctx, "game"))
    keys = key_choices(ctx.user_locale, book, typed)
    return [suggestion(key, meaning) for key, meaning in keys if fold(typed.replace('"', "")) in fold(key)]
