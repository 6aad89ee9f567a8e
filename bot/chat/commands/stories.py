"""`/story` and `/recap`."""

from typing import Literal

from bot.chat.autocomplete import names as complete
from bot.chat.interaction.call import Call
from bot.chat.interaction.registry import action, command
from bot.chat.panel.doors import Door, add_doors
from bot.chat.views import stories as views
from bot.services.stories import following, recap, reminders


@command("story open", private=True, characters=complete.cast)
async def open_story(call: Call, title: str | None = None, characters: str | None = None) -> None:
    await call.private(views.opened(call.reader, await call.write(following.open_story, title, characters)))


@command("story close", private=True)
async def close_story(call: Call) -> None:
    await call.write(following.close_story)
    await call.private(call.reader("story-closed"))


@command("story leave", private=True)
async def leave_story(call: Call) -> None:
    await call.write(following.leave_story)
    await call.private(call.reader("story-left"))


@command("story list", private=True)
@action("stories")
async def list_stories(call: Call, page: int = 1) -> None:
    await call.update(views.listing(call.reader, await call.read(following.list_stories), page))


@command("story reminders", private=True)
@action("hush")
async def set_reminders(call: Call, enabled: bool = False) -> None:
    await call.write(reminders.set_reminders, enabled)
    await call.private(call.reader("story-reminders", enabled=enabled))


@command("story export", private=True)
async def export_story(call: Call, format: Literal["html", "epub", "markdown"] = "html") -> None:
    from bot.chat.book.export import export

    await export(call, format)


@command("recap", private=True, character=complete.own_character)
async def show_recap(call: Call, character: str | None = None) -> None:
    await call.private(views.recap(call.reader, await call.read(recap.recap, character)))


add_doors(
    Door("recap", "recap", 51, lambda now: now.own),
    Door("book", "story export", 68, lambda now: now.own or now.is_gm),
)
