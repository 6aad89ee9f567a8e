"""Where simcord differs from Discord in ways that a visitor would notice. Its version is pinned."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

import discord
import simcord
from simcord import interactions
from simcord.actors import MemberActor
from simcord.backend.cdn import CDN_BASE
from simcord.preview import _actions, _markdown, _pages, _snapshot

from bot.host.demo import sample_portraits
from bot.host.demo.typed_commands import command_in, hint_for
from bot.i18n import Locale


def discord_locale(t: Locale) -> str:
    return "fr" if t.language == "fr" else "en-GB"


@contextmanager
def wrapped(owner: Any, name: str, wrapper: Callable[..., Any]) -> Iterator[None]:
    """`wrapper` gets the original first."""
    original = getattr(owner, name)
    with patch.object(owner, name, lambda *args, **options: wrapper(original, *args, **options)):
        yield


@contextmanager
def like_discord(t: Locale) -> Iterator[None]:
    policies = vars(_markdown)["_FIELD_POLICIES"]
    with ExitStack() as stack:
        for owner, name, wrapper in (
            (interactions, "base_payload", partial(_read_in, discord_locale(t))),
            (MemberActor, "send", _send_or_find_copy),
            (_snapshot, "_is_compact_message", _same_speaker),
            (vars(_pages)["_Page"], "_resolve_blob", _load_portraits),
            (_actions, "_prepare_send_action", partial(_run_typed_commands, t)),
            (_actions._ActionOps, "_finish_action", _return_to_the_present),
        ):
            stack.enter_context(wrapped(owner, name, wrapper))
        # Discord shows a mention in an embed by name, and the page as a number.
        for place in ("embed_description", "embed_field_value"):
            stack.enter_context(patch.dict(policies[place], mentions=True, commands=True))
        yield


def _read_in(language: str, original: Any, *args: Any, **options: Any) -> Any:
    """Every reader would be English."""
    record, payload = original(*args, **options)
    return record, payload | {"locale": language}


async def _send_or_find_copy(send: Any, actor: MemberActor, channel: Any, *args: Any, **options: Any) -> Any:
    """The page takes a post that is gone at once for one that failed."""
    sent = await send(actor, channel, *args, **options)
    later = [post.id for post in channel.history() if post.id >= sent.id and not post.flags.ephemeral]
    return SimpleNamespace(id=min(later)) if later else sent


def _same_speaker(is_compact: Any, previous: Any, message: Any, *rest: Any) -> bool:
    """It would show a webhook's posts in a row under the first one's name."""
    return bool(is_compact(previous, message, *rest) and previous.author_name == message.author_name)


def _load_portraits(resolve: Any, page: Any, record: Any, metadata: Any, source: Any) -> None:
    """It loads an uploaded picture as a member's avatar, but not as a webhook's."""
    resolve(page, record, metadata, ("user_avatar",) if record.key.startswith("webhook-avatar:") else source)


def _run_typed_commands(t: Locale, prepare: Any, preview: Any, page: Any, body: Any) -> Any:
    """It runs a command only from its picker, so a guide's lines could not be pasted."""
    send = prepare(preview, page, body)
    if hint := hint_for(preview.env, body["content"], t):
        return partial(_whisper, preview, page, hint)
    if (command := command_in(preview.env, body["content"])) is None:
        return send

    async def run(action: Any, cursor: int) -> Any:
        invoked = page.viewer.slash(preview.channel, command[0], **command[1])
        return await preview._run_interaction_action(page, action, cursor, invoked, republish_all=True)

    return run


async def _whisper(preview: Any, page: Any, text: str, action: Any, cursor: int) -> Any:
    """Show a text to the viewer alone. The bot hears nothing, as Discord would have sent it nothing."""
    backend = preview.env.backend
    backend.create_message(
        page.channel_id,
        backend.bot_user.id,
        text,
        flags=discord.MessageFlags(ephemeral=True).value,
        interaction_metadata={"user": {"id": str(page.viewer.id)}},
        broadcast=False,
    )
    finished = preview._finish_action(page, action, "settled", cursor)
    preview._publish(page)
    return finished


def _return_to_the_present(finish: Any, preview: Any, page: Any, action: Any, *rest: Any, **more: Any) -> Any:
    """It would stay on the messages that it showed, and leave an action's answer out."""
    if action.kind in ("send_message", "run_command", "click", "select", "modal_submit"):
        page.window_end_id = None
    return finish(preview, page, action, *rest, **more)


def present_the_bot(env: simcord.Env, t: Locale) -> None:
    """Its name, its picture, and its commands' descriptions in the reader's language."""
    user = env.backend.bot_user
    user.name, user.avatar = "Relance", "die"
    vars(env.backend.cdn)["_blobs"][f"{CDN_BASE}/avatars/{user.id}/die.png"] = sample_portraits.die()
    nodes = list(env.backend.commands[None].values())
    for node in nodes:
        translated = (node.get("description_localizations") or {}).get(t.language)
        node["description"] = translated or node.get("description", "")
        nodes += node.get("options") or ()
