"""The buttons under a question about a post's bracket."""

from bot.chat.interaction.call import Call
from bot.chat.interaction.handlers import action
from bot.features.posts import play_post


@action("reading")
async def choose_reading(call: Call, draft_id: int, place: int) -> None:
    await call.write(play_post.settle_bracket, draft_id, place, None if call.is_on_panel else call.clicked_id)
    if call.is_on_panel:
        await call.dismiss()
