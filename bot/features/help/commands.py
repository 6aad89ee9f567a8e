"""`/help`."""

from bot.chat.interaction.call import Call
from bot.chat.interaction.handlers import action, command
from bot.chat.panel.actions import Door, add_doors
from bot.features.help import views
from bot.state import newcomers


@command("help", private=True, choices={"topic": {topic: topic for topic in views.HELP_TOPICS}})
async def show_help(call: Call, topic: str | None = None) -> None:
    standing = await call.read(newcomers.standing) if call.interaction.guild_id else None
    await call.update(
        views.help_page(
            call.reader,
            topic if topic and topic in (*views.HELP_TOPICS, *views.topics_of(call.reader)) else "start",
            standing,
            hears_posts=call.interaction.client.intents.message_content,
        )
    )


@action("help")
async def change_topic(call: Call, _menu: int = 0) -> None:
    await show_help(call, call.chosen[0])


add_doors(Door("help", "help", 800, lambda now: True))
