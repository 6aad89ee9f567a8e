"""`/character approve`, and the buttons of a sheet that waits."""

from bot.chat.autocomplete import suggest
from bot.chat.interaction.context import CommandContext
from bot.chat.interaction.handlers import command, component
from bot.features.characters import approvals
from bot.features.characters.views import approval_messages
from bot.state import server_queries


@command("character approve", character=suggest.own_character)
async def approve(
    ctx: CommandContext, character: str, reject: bool = False, reason: str | None = None
) -> None:
    """Run `/character approve`, with which a GM approves or rejects a sheet."""
    await ctx.write(approvals.judge, character, not reject, reason)


@component("approve")
async def approve_by_button(ctx: CommandContext, wait_id: int, approved: int) -> None:
    """Approve or reject a waiting sheet from its button, or from the form that gives a reason."""
    await ctx.write(approvals.judge_by_id, wait_id, bool(approved), ctx.form_values.get("reason"))


@component("approve-all")
async def approve_all(ctx: CommandContext, group_id: int, approved: int) -> None:
    """Approve or reject all the voices of an import."""
    await ctx.write(approvals.judge_group, group_id, bool(approved))


@component("explain")
async def explain_rejection(ctx: CommandContext, wait_id: int) -> None:
    """Show a GM the form in which to say why a sheet is rejected."""
    await ctx.read(server_queries.gm_only)
    await ctx.show_form(approval_messages.reason_form(ctx.user_locale, wait_id))
