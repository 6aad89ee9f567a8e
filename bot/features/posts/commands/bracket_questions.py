"""The buttons under a question about a post's bracket."""

from bot.chat.interaction.context import CommandContext
from bot.chat.interaction.handlers import component
from bot.features.posts import play_post


@component("reading")
async def choose_reading(ctx: CommandContext, draft_id: int, place: int) -> None:
    await ctx.write(
        play_post.answer_bracket_question, draft_id, place, None if ctx.is_on_panel else ctx.clicked_id
    )
    if ctx.is_on_panel:
        await ctx.dismiss()
