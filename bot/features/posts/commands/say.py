"""`/say` and `/post`."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any, Literal

import discord

from bot.chat.autocomplete import suggest
from bot.chat.interaction import slow_mode
from bot.chat.interaction.call import Call, require_right_to_post
from bot.chat.interaction.handlers import action, command, message_menu
from bot.chat.message import CONTENT, mention
from bot.chat.panel.actions import Box, Choice, Door, Moment, Pick, add_doors
from bot.chat.sending.sender import SEND_ERRORS, UNKNOWN_MESSAGE
from bot.features.characters import profiles
from bot.features.posts import deleted_posts, post_records, speaking
from bot.features.posts.listeners.new_posts import rights_of
from bot.features.posts.post_records import Copy
from bot.features.posts.views import character_posts, replies
from bot.features.voices import prefixes
from engine.errors import Refusal

_MOST_VOICES = 75
_MESSAGE_ID = re.compile(r"(?:\S*[/-])?([0-9]{1,19})")


async def _speak(call: Call, character: str | None, text: str, done: bool) -> None:
    require_right_to_post(call)
    async with slow_mode.observing(call):
        faults = await call.write(
            speaking.say, character, text, done, rights_of(call.interaction.permissions)
        )
    for fault in faults:
        await call.private(replies.question(call.reader, fault))


@command("say", private=True, character=suggest.own_or_voice)
async def say(call: Call, text: str | None = None, character: str | None = None, done: bool = False) -> None:
    if text is None:
        require_right_to_post(call)
        voice = await call.read(prefixes.read_voice, character)
        return await call.show_form(
            character_posts.say_form(call.reader, voice.name, voice.character_id, done)
        )
    await _speak(call, character, text, done)


@action("say-as")
async def say_as(call: Call, character_id: int) -> None:
    await say(call, character=await call.read(prefixes.speaker_name, character_id))


@action("said")
async def said(call: Call, character_id: int, done: int) -> None:
    profile = await call.read(profiles.show_own_by_id, character_id)
    await _speak(call, profile.card.name, call.fields["text"], bool(done))


@command("post", private=True)
async def post(call: Call, action: Literal["edit", "delete", "who"], message: str | None = None) -> None:
    named = _MESSAGE_ID.fullmatch(message.strip()) if message else None
    if message and not (named and 0 < int(named[1]) < 2**63):
        raise Refusal("copy-unknown")
    await _act(call, action, int(named[1]) if named else None)


@message_menu("menu-edit")
async def edit_by_menu(call: Call, message: discord.Message) -> None:
    await _act(call, "edit", message.id)


@message_menu("menu-delete")
async def delete_by_menu(call: Call, message: discord.Message) -> None:
    await _act(call, "delete", message.id)


@message_menu("menu-who")
async def who_by_menu(call: Call, message: discord.Message) -> None:
    await _act(call, "who", message.id)


async def _act(call: Call, verb: str, message_id: int | None) -> None:
    copy = await call.read(post_records.pick, verb, message_id)
    if verb == "who":
        await call.private(call.reader("copy-who", name=copy.name, user=mention(copy.user_id)))
    elif verb == "edit":
        require_right_to_post(call)
        texts = {}
        for part in await call.read(post_records.parts_of, copy):
            async with _reaching(call, part) as posted:
                texts[part.id] = posted.content
        await call.show_form(character_posts.whole_edit_form(call.reader, copy.name, texts))
    else:
        parts = await call.read(post_records.parts_of, copy)
        for part in parts:
            call.sender.withdrawn.append(part.message_id)
            await _delete(call, part)
        await call.private(call.reader("copy-deleted"))
        await call.write(deleted_posts.note_deleted, [part.message_id for part in parts])


async def _delete(call: Call, copy: Copy) -> None:
    with suppress(_CopyIsGone):
        async with _reaching(call, copy) as posted:
            await posted.delete()


class _CopyIsGone(Refusal):
    """A character's post has been deleted already."""


@asynccontextmanager
async def _reaching(call: Call, copy: Copy) -> AsyncIterator[discord.Message]:
    """Yield a copy's message, through its webhook if it can: that needs no right to read or manage."""
    actor, client = call.actor, call.interaction.client
    thread: dict[str, Any] = {"thread": discord.Object(actor.channel_id)} if actor.parent_id else {}
    home_id = actor.parent_id or actor.channel_id
    try:
        may_ask = copy.webhook_id and call.sender.may(home_id, "manage_webhooks")
        async with call.sender.request():
            hook = await call.sender.webhooks.existing(home_id) if may_ask else None
            if hook and hook.id == copy.webhook_id:
                yield await hook.fetch_message(copy.message_id, **thread)
            else:
                yield await client.get_partial_messageable(copy.channel_id).fetch_message(copy.message_id)
    except SEND_ERRORS as error:
        call.sender.webhooks.forget(home_id)
        is_gone = getattr(error, "code", None) == UNKNOWN_MESSAGE
        raise (_CopyIsGone("copy-gone") if is_gone else Refusal("copy-out-of-reach")) from None


@action("reworded")
async def reworded(call: Call, copy_id: int) -> None:
    require_right_to_post(call)
    edits = []
    # The first part's box is `text`, and each later one's `text:<its id>`.
    for name, text in call.fields.items():
        copy = await call.read(post_records.pick, "edit", None, int(name.partition(":")[2] or copy_id))
        shown = (
            text
            if rights_of(call.interaction.permissions).embeds_links
            else character_posts.without_previews(text)
        )
        if len(shown) > CONTENT or not (text.strip() or name != "text"):
            raise Refusal("edit-does-not-fit", limit=CONTENT)
        edits.append((copy, shown))
    for copy, shown in edits:
        async with _reaching(call, copy) as posted:
            content = character_posts.behead(posted.content)[0] + shown
            if len(content) > CONTENT:
                raise Refusal("edit-does-not-fit", limit=CONTENT)
            if is_emptied := not (content.strip() or posted.embeds or posted.attachments):
                call.sender.withdrawn.append(copy.message_id)
                await posted.delete()
            elif content != posted.content:
                await posted.edit(content=content, allowed_mentions=discord.AllowedMentions.none())
        if is_emptied:
            await call.write(post_records.forget_messages, [copy.message_id])
    await call.vanish()


def _voices(moment: Moment) -> list[Choice]:
    """Return the member's voices, with a box for a name if the menus cannot hold them all."""
    names = moment.now.voices
    boxes = (Box("character", "box-name", 64), Box("text", "say-label", character_posts.FORM_ROOM))
    other = [Choice(moment.t.plain("choice-other"), boxes=boxes)] if names[_MOST_VOICES:] else []
    return [*other, *(Choice(name, {"character": name}) for name in names[:_MOST_VOICES])]


add_doors(
    Door(
        "say-as",
        "say",
        170,
        lambda now: now.voices and not (now.card or now.is_gm),
        (Pick("pick-voice", _voices),),
    ),
    Door(
        "say-as-another",
        "say",
        501,
        lambda now: now.voices and (now.card or now.is_gm),
        (Pick("pick-voice", _voices),),
    ),
    Door("say", "say", 160, lambda now: now.card, acts_as="character"),
)
