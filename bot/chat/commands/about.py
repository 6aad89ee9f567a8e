"""`/help`."""

from bot.chat.call import Call
from bot.chat.registry import action, command
from bot.chat.views import about as views


@command("help", private=True, choices={"topic": {topic: topic for topic in views.HELP_TOPICS}})
async def show_help(call: Call, topic: str | None = None) -> None:
    await call.update(views.help_page(call.reader, topic if topic in views.HELP_TOPICS else "start"))


@action("help")
async def change_topic(call: Call) -> None:
    await show_help(call, call.chosen[0])
