"""Sending one thing that is owed. What shows a state is read afresh, so the last word is always current."""

from dataclasses import replace
from typing import Any, ParamSpec, TypeVar

from bot.chat.interaction.call import Call
from bot.chat.message import Message, distinct, replying_to
from bot.chat.sending.sender import Outage, Sender
from bot.chat.views import boards, health, pending, rolls, told, voice, waits
from bot.chat.views import tracker as tracker_views
from bot.chat.voice.copying import Copying
from bot.i18n import LANGUAGES, locale
from bot.payloads.entries import EndReason
from bot.payloads.waits import WaitStatus
from bot.services.core import outbox
from bot.services.core.access import Reads
from bot.services.core.context import Actor
from bot.services.core.events import (
    Fell,
    HandedOver,
    Nudge,
    ReminderDue,
    RolledInSecret,
    SceneChanged,
    Superseded,
    Told,
    WaitChanged,
)
from bot.services.core.outbox import Owed, Unposted
from bot.services.pending import reminders
from bot.services.rolls import checks
from bot.services.rolls.posts import PostRolled
from bot.services.running.runner import Services
from bot.services.scenes import tracker
from bot.services.server import settings
from bot.services.stories.speaking import Spoken
from bot.services.table import wait_status

P = ParamSpec("P")
T = TypeVar("T")


def _for_one_reader(message: Message) -> Message:
    return replace(message, controls=(), pings=(), role_pings=())


class Delivery:
    def __init__(self, services: Services, sender: Sender, bot: Actor, owed: Owed, call: Call | None) -> None:
        self._services, self._sender, self._bot, self._owed, self._call = services, sender, bot, owed, call
        self._t, self._away = (call.table, call.away) if call else (locale(LANGUAGES[0]), frozenset[int]())
        self._copying: Copying | None = None

    async def finish(self) -> None:
        """Do what `send` left for later, so as not to delay the channel's next messages."""
        if self._copying:
            await self._copying.finish()

    async def send(self) -> None:
        event = self._owed.event
        if self._call is None:
            await self._read(settings.language_only)
        if not isinstance(event, Told | WaitChanged):
            # First, as what follows may delete the very message that was clicked.
            await self._acknowledge_click()
        match event:
            case Told(result=Spoken() as spoken):
                await self._speak(spoken)
            case Told(result=Unposted() as unposted):
                await self._hand_back(unposted.user_id, unposted.text)
            case Told():
                await self._result(event)
            case SceneChanged():
                await self._scene(event.scene_id)
            case WaitChanged():
                await self._board(event.group_id)
            case HandedOver():
                wait = await self._read(wait_status.view_wait, event.wait_id)
                if wait.status == WaitStatus.OPEN:
                    await self._post(waits.handed_over(self._t, wait), wait.gm.channel_id, wait.channel_id)
            case Fell():
                await self._post(health.fell(self._t, event), event.gm.channel_id, event.channel_id)
            case RolledInSecret():
                roll = await self._read(checks.logged_roll, event.number)
                await self._post(rolls.secret_copy(self._t, roll), event.gm_channel_id)
            case ReminderDue():
                due = await self._read(reminders.view_reminder, event)
                if due.for_players or due.for_gm:
                    fallback_id = due.fallback_id if due.for_gm else None
                    await self._post(pending.reminder(self._t, due), due.channel_id, fallback_id)
            case Nudge():
                group = await self._read(wait_status.view_group, event.group_id)
                await self._post(boards.nudge(self._t, group, event.user_ids), event.channel_id)
            case Superseded():
                await self._sender.delete(event.channel_id, event.message_id)

    async def _read(self, use_case: Reads[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        done = await self._services.read(self._bot, use_case, *args, **kwargs)
        self._t, self._away = locale(done.language), done.away
        return done.value

    async def _post(
        self, message: Message, *channel_ids: int | None, as_reply: bool = False, **options: Any
    ) -> tuple[int, int] | None:
        """In the first of these channels that takes it. Returns that channel and the message's id."""
        owed, call = self._owed, self._call
        if self._away:
            message = replace(message, pings=[user for user in message.pings if user not in self._away])
        options["origin"] = owed.origin_id or owed.id
        as_reply = call is not None and (as_reply or call.awaits_reply)
        for channel_id in distinct(channel_ids):
            posted = await self._sender.find(channel_id, message, owed) if owed.again else None
            if posted:
                for more in message.overflow():
                    await self._post(more, channel_id)
            posted = posted or await self._sender.post(
                self._bot.guild_id, channel_id, message, call, as_reply=as_reply, **options
            )
            if posted:
                return channel_id, posted
        return None

    async def _result(self, event: Told) -> None:
        """Post it where the matter began. A caller who is elsewhere gets it in private."""
        call, options = self._call, {}
        here = call.actor.channel_id if call else None
        if isinstance(event.result, PostRolled) and event.result.post_id:
            options["reference"] = replying_to(event.channel_id, event.result.post_id)
        for message in told.messages(self._t, event.result):
            posted = await self._post(message, event.channel_id, as_reply=True, **options)
            if call and event.channel_id != here and not (posted and call.answered):
                await call.private(_for_one_reader(message))

    async def _speak(self, spoken: Spoken) -> None:
        call = self._call
        if call:
            await call.vanish()
        self._copying = Copying(
            self._services, self._sender, self._bot, self._t, self._owed, spoken, self._post, call
        )
        try:
            is_posted = await self._copying.deliver()
        except Exception:
            if spoken.text is None or self._owed.tries < outbox.MAX_TRIES:
                if call:
                    await call.private(call.reader("shown-later"))
                raise
            is_posted = False
        if not is_posted:
            await self._hand_back(spoken.user_id, spoken.text or "")

    async def _hand_back(self, user_id: int, text: str) -> None:
        """Return a text to its writer. Raises `Outage`, so that its row stays, if nothing reaches them."""
        call, token = self._call, self._owed.token
        message = voice.given_back(call.reader if call else self._t, text)
        if call and await call.reply(message, private=True):
            return
        if token and await self._sender.follow_up(token, message):
            return
        if not await self._sender.whisper(user_id, message):
            raise Outage("its writer cannot be reached")

    async def _scene(self, scene_id: int) -> None:
        state, call = await self._read(tracker.view_tracker, scene_id), self._call
        if state.end_reason == EndReason.GONE:
            return
        message = tracker_views.tracker(self._t, state)
        fresh = [wait.id for wait in state.awaited if not wait.announced]
        is_reply = (
            call is not None
            and call.awaits_reply
            and call.actor.channel_id == state.channel_id
            and not call.echo
        )
        stays = state.end_reason or not (fresh or is_reply or state.has_news)
        edited = (
            stays
            and state.message_id
            and await self._sender.edit(state.channel_id, state.message_id, message)
        )
        if edited or state.end_reason:
            return
        posted = await self._post(message, state.channel_id)
        if posted and state.message_id not in (None, posted[1]):
            old = Superseded(state.channel_id, state.message_id or 0)
            try:
                await self._sender.delete(old.channel_id, old.message_id)
            except Outage:
                await self._services.write(self._bot, outbox.owe, old)
        news = [item for item, _ in state.news]
        await self._services.write(
            self._bot, tracker.move_tracker, scene_id, posted and posted[1], fresh, news
        )

    async def _board(self, group_id: int) -> None:
        group, call = await self._read(wait_status.view_group, group_id), self._call
        first, message = group[0], boards.board(self._t, group)
        unseen = not all(view.announced for view in group)
        has_new_dice = unseen and any(view.result for view in group)
        posted = first.message if first.message and await self._edit(*first.message, message) else None
        has_seen = call is None or call.has_vanished or posted is None or posted[1] == call.clicked_id
        if call and not has_seen and any(view.result for view in group):
            call.echo = _for_one_reader(message)
        is_due = has_new_dice or (
            any(view.status == WaitStatus.OPEN for view in group) and (unseen or first.message)
        )
        if posted is None and is_due:
            gm_first = first.gm.channel_id if first.is_about_sheet else None
            posted = await self._post(message, gm_first, first.channel_id)
            if call and has_new_dice and posted is None:
                # Not in the caller's channel, which others may read who cannot read that one.
                call.echo = _for_one_reader(message)
        if (unseen and (posted or is_due)) or (is_due and posted != first.message):
            await self._services.write(self._bot, wait_status.mark_announced, group_id, posted)

    async def _edit(self, channel_id: int, message_id: int, message: Message) -> bool:
        if self._call and await self._call.update_clicked(message_id, message):
            return True
        await self._acknowledge_click()
        return await self._sender.edit(channel_id, message_id, message)

    async def _acknowledge_click(self) -> None:
        if self._call and not self._call.is_command:
            await self._call.acknowledge()
