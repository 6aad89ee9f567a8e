"""`/say` and `/post`."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any, Literal

import discord

from bot.chat.autocomplete import suggest
from bot.chat.interaction import slow_mode
from bot.chat.interaction.context import CommandContext, require_right_to_post
from bot.chat.interaction.handlers import command, component, message_menu
from bot.chat.message import CONTENT, mention
from bot.chat.panel.actions import Choice, PanelAction, PanelContext, Prompt, TextBox, add_panel_actions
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


async def _speak(ctx: CommandContext, character: str | None, text: str, done: bool) -> None:
    require_right_to_post(ctx)
    async with slow_mode.observing(ctx):
        faults = await ctx.write(speaking.say, character, text, done, rights_of(ctx.interaction.permissions))
    for fault in faults:
        await ctx.private(replies.question(ctx.reader, fault))


@command("say", private=True, character=suggest.own_or_voice)
async def say(
    ctx: CommandContext, text: str | None = None, character: str | None = None, done: bool = False
) -> None:
    if text is None:
        require_right_to_post(ctx)
        voice = await ctx.read(prefixes.read_voice, character)
        return await ctx.show_form(character_posts.say_form(ctx.reader, voice.name, voice.character_id, done))
    await _speak(ctx, character, text, done)


@component("say-as")
async def say_as(ctx: CommandContext, character_id: int) -> None:
    await say(ctx, character=await ctx.read(prefixes.speaker_name, character_id))


@component("said")
async def said(ctx: CommandContext, character_id: int, done: int) -> None:
    profile = await ctx.read(profiles.show_own_by_id, character_id)
    await _speak(ctx, profile.card.name, ctx.fields["text"], bool(done))


@command("post", private=True)
async def post(
    ctx: CommandContext, action: Literal["edit", "delete", "who"], message: str | None = None
) -> None:
    named = _MESSAGE_ID.fullmatch(message.strip()) if message else None
    if message and not (named and 0 < int(named[1]) < 2**63):
        raise Refusal("copy-unknown")
    await _act(ctx, action, int(named[1]) if named else None)


@message_menu("menu-edit")
async def edit_by_menu(ctx: CommandContext, message: discord.Message) -> None:
    await _act(ctx, "edit", message.id)


@message_menu("menu-delete")
async def delete_by_menu(ctx: CommandContext, message: discord.Message) -> None:
    await _act(ctx, "delete", message.id)


@message_menu("menu-who")
async def who_by_menu(ctx: CommandContext, message: discord.Message) -> None:
    await _act(ctx, "who", message.id)


async def _act(ctx: CommandContext, verb: str, message_id: int | None) -> None:
    copy = await ctx.read(post_records.pick, verb, message_id)
    if verb == "who":
        await ctx.private(ctx.reader("copy-who", name=copy.name, user=mention(copy.user_id)))
    elif verb == "edit":
        require_right_to_post(ctx)
        texts = {}
        for part in await ctx.read(post_records.parts_of, copy):
            async with _reaching(ctx, part) as posted:
                texts[part.id] = posted.content
        await ctx.show_form(character_posts.whole_edit_form(ctx.reader, copy.name, texts))
    else:
        parts = await ctx.read(post_records.parts_of, copy)
        for part in parts:
            ctx.sender.reposts.deleted_by_bot.append(part.message_id)
            await _delete(ctx, part)
        await ctx.private(ctx.reader("copy-deleted"))
        await ctx.write(deleted_posts.note_deleted, [part.message_id for part in parts])


async def _delete(ctx: CommandContext, copy: Copy) -> None:
    with suppress(_CopyIsGone):
        async with _reaching(ctx, copy) as posted:
            await posted.delete()


class _CopyIsGone(Refusal):
    """A character's post has been deleted already."""


@asynccontextmanager
async def _reaching(ctx: CommandContext, copy: Copy) -> AsyncIterator[discord.Message]:
    """Yield a copy's message, through its webhook if it can: that needs no right to read or manage."""
    actor, client = ctx.actor, ctx.interaction.client
    thread: dict[str, Any] = {"thread": discord.Object(actor.channel_id)} if actor.parent_id else {}
    home_id = actor.parent_id or actor.channel_id
    try:
        may_ask = copy.webhook_id and ctx.sender.may(home_id, "manage_webhooks")
        async with ctx.sender.request():
            hook = await ctx.sender.webhooks.existing(home_id) if may_ask else None
            if hook and hook.id == copy.webhook_id:
                yield await hook.fetch_message(copy.message_id, **thread)
            else:
                yield await client.get_partial_messageable(copy.channel_id).fetch_message(copy.message_id)
    except SEND_ERRORS as error:
        ctx.sender.webhooks.forget(home_id)
        is_gone = getattr(error, "code", None) == UNKNOWN_MESSAGE
        raise (_CopyIsGone("copy-gone") if is_gone else Refusal("copy-out-of-reach")) from None


@component("reworded")
async def reworded(ctx: CommandContext, copy_id: int) -> None:
    require_right_to_post(ctx)
    edits = []
    # The first part's box is `text`, and each later one's `text:<its id>`.
    for name, text in ctx.fields.items():
        copy = await ctx.read(post_records.pick, "edit", None, int(name.partition(":")[2] or copy_id))
        shown = (
            text
            if rights_of(ctx.interaction.permissions).embeds_links
            else character_posts.without_previews(text)
        )
        if len(shown) > CONTENT or not (text.strip() or name != "text"):
            raise Refusal("edit-does-not-fit", limit=CONTENT)
        edits.append((copy, shown))
    for copy, shown in edits:
        async with _reaching(ctx, copy) as posted:
            content = character_posts.behead(posted.content)[0] + shown
            if len(content) > CONTENT:
                raise Refusal("edit-does-not-fit", limit=CONTENT)
            if is_emptied := not (content.strip() or posted.embeds or posted.attachments):
                ctx.sender.reposts.deleted_by_bot.append(copy.message_id)
                await posted.delete()
            elif content != posted.content:
                await posted.edit(content=content, allowed_mentions=discord.AllowedMentions.none())
        if is_emptied:
            await ctx.write(post_records.forget_messages, [copy.message_id])
    await ctx.vanish()


def _voices(moment: PanelContext) -> list[Choice]:
    """Return the member's voices, with a box for a name if the menus cannot hold them all."""
    names = moment.situation.voices
    boxes = (TextBox("character", "box-name", 64), TextBox("text", "say-label", character_posts.FORM_ROOM))
    other = [Choice(moment.t.plain("choice-other"), boxes=boxes)] if names[_MOST_VOICES:] else []
    return [*other, *(Choice(name, {"character": name}) for name in names[:_MOST_VOICES])]


add_panel_actions(
    PanelAction(
        "say-as",
        "say",
        170,
        lambda now: now.voices and not (now.card or now.is_gm),
        (Prompt("pick-voice", _voices),),
    ),
    PanelAction(
        "say-as-another",
        "say",
        501,
        lambda now: now.voices and (now.card or now.is_gm),
        (Prompt("pick-voice", _voices),),
    ),
    PanelAction("say", "say", 160, lambda now: now.card, acts_as="character"),
)
