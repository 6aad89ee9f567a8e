"""`/story` and `/recap`."""

import asyncio
from dataclasses import replace

from bot.chat.autocomplete import suggest
from bot.chat.interaction.call import Call
from bot.chat.interaction.handlers import action, command
from bot.chat.panel import prompts
from bot.chat.panel.actions import Box, Door, add_doors
from bot.chat.sending.sender import SEND_ERRORS
from bot.features.stories import following, missions, recap, writer_reminders
from bot.features.stories.views import mission_messages, story_messages
from bot.i18n import join

_UNKNOWN_MEMBER = 10007


async def _free_places_of_leavers(call: Call, *, if_full: bool = False) -> None:
    """Ask Discord who in this mission has left the server. No event tells, without a privileged intent."""
    user_ids, is_full = await call.read(missions.place_holders)
    asked = [key for key in user_ids if key != call.actor.user_id and (is_full or not if_full)]
    has_left = await asyncio.gather(*(_has_left(call, user_id) for user_id in asked))
    if gone := [user_id for user_id, left in zip(asked, has_left, strict=True) if left]:
        await call.write(missions.free_places, gone)


async def _has_left(call: Call, user_id: int) -> bool:
    try:
        async with call.sender.request():
            await call.interaction.client.http.get_member(call.actor.guild_id, user_id)
    except SEND_ERRORS as error:
        # Only Discord's own word costs a member their place.
        return getattr(error, "code", None) == _UNKNOWN_MEMBER
    return False


@command("story open", private=True, characters=suggest.cast)
async def open_story(
    call: Call,
    title: str | None = None,
    characters: str | None = None,
    places: int | None = None,
    reward: str | None = None,
    flashback: bool | None = None,
) -> None:
    await _free_places_of_leavers(call)
    story = await call.write(
        missions.open_story, title, characters, missions.Terms(places, reward, flashback)
    )
    shown = story_messages.opened(call.reader, story)
    note = call.reader("flashback-set", is_on=flashback) if flashback is not None else None
    await call.private(replace(shown, content=join("\n", (shown.content, note))))


@command("story join", private=True, character=suggest.own_character)
async def join_story(call: Call, character: str | None = None) -> None:
    await _free_places_of_leavers(call, if_full=True)
    await call.private(call.reader("story-joined", name=await call.write(missions.join, character)))


@action("enlist")
async def join_by_button(call: Call) -> None:
    # So that the bot may ask with which character.
    call.command = "story join", {}
    await _free_places_of_leavers(call, if_full=True)
    await call.write(missions.join, None)


@command("story close", private=True)
async def close_story(call: Call, pay: bool = True) -> None:
    await _free_places_of_leavers(call)
    await call.write(missions.close, pay)
    await call.private(call.reader("story-closed"))


@command("story leave", private=True)
@action("step-down")
async def leave_story(call: Call) -> None:
    await call.write(missions.leave)
    await call.private(call.reader("story-left"))


@command("story list", private=True)
@action("stories")
async def list_stories(call: Call, page: int = 1) -> None:
    offered = [
        mission_messages.listed_line(call.reader, one) for one in await call.read(missions.open_missions)
    ]
    await call.update(
        story_messages.listing(call.reader, await call.read(following.list_stories), page, offered)
    )


@command("story reminders", private=True)
@action("hush")
async def set_reminders(call: Call, enabled: bool = False) -> None:
    await call.write(writer_reminders.set_reminders, enabled)
    await call.private(call.reader("story-reminders", enabled=enabled))


@command("recap", private=True, character=suggest.own_character)
async def show_recap(call: Call, character: str | None = None) -> None:
    await call.private(story_messages.recap(call.reader, await call.read(recap.recap, character)))


add_doors(
    Door("recap", "recap", 510, lambda now: now.own),
    Door(
        "enlist",
        "story join",
        471,
        lambda now: now.has_mission and now.card and now.card.owner_id,
        acts_as="character",
    ),
    Door(
        "mission",
        "story open",
        543,
        lambda now: now.is_gm and not now.has_mission,
        (prompts.numbers("pick-places", "places", 2, 3, 4, 5, 6),),
        (Box("title", "box-title"), Box("reward", "box-reward", 200, required=False)),
    ),
    Door(
        "close",
        "story close",
        544,
        lambda now: now.is_gm and now.has_story,
        about=lambda now: now.has_mission,
    ),
    Door(
        "flashback",
        "story open",
        611,
        lambda now: now.is_gm and not (now.is_flashback or now.fight),
        options={"flashback": True},
    ),
    Door(
        "present", "story open", 612, lambda now: now.is_gm and now.is_flashback, options={"flashback": False}
    ),
    Door("stories", "story list", 661, lambda now: True),
)
