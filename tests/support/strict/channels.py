"""The messages and files that Discord holds, with its rules on pings, nonces, history and hidden text."""

import json
import mimetypes
import re
from bisect import bisect_left, bisect_right, insort
from collections import defaultdict
from itertools import islice
from urllib.parse import quote

from tests.support.strict import limits
from tests.support.strict.gateway import MESSAGES
from tests.support.strict.guilds import PRIVATE_THREAD
from tests.support.strict.protocol import APPLICATION, EPHEMERAL, LOADING, SILENT, Refused, user

_NONCE_SECONDS, _LINK_SECONDS = 180, 86400
_ANYBODY = {"parse": ["users", "roles", "everyone"]}
_BLANKED = {"content": "", "embeds": [], "attachments": [], "components": []}


class Channels:
    """Beside Discord's own keys, a message has `pinged`, `pinged_roles` and, if private, `seen_by`.

    One that answers or follows up a slash command has `command_options`, which all its readers can see:
    `{"name": "character show", "options": {"name": "Tiago"}}`.
    """

    def __init__(self, discord):
        self._discord, self._clock = discord, discord.clock
        self.messages, self.files = {}, {}
        self._nonces, self._order, self._planted = {}, defaultdict(list), set()
        # Channels where the bot lacks Read Message History, whatever their overwrites say.
        self.unreadable = set()
        # Each is called with "post", "edit" or "delete", and the message.
        self.watchers = []

    def blank(self, channel_id):
        made = {"id": str(self._clock.new_id()), "channel_id": str(channel_id), "author": user(APPLICATION)}
        made |= {"type": 0, "flags": 0, "timestamp": self._clock.stamp(), "edited_timestamp": None}
        return made | {"content": "", "attachments": [], "embeds": [], "mentions": [], "components": []}

    def post(self, channel_id, body, files=(), *, pings_any_role=False, **fields):
        """Make a message, whoever its author is. `fields` replace its own."""
        limits.check_message(body)
        limits.check_files(files, self._discord.upload_limit)
        shown = {key: body[key] for key in ("embeds", "components", "flags") if body.get(key)}
        made = self.blank(channel_id) | shown | {"content": (body.get("content") or "").strip()} | fields
        self._require_substance(made, files)
        channel = self._discord.channel(channel_id)
        made["attachments"] = self._attach_all(made, body, files)
        self._mention(channel, made, body.get("allowed_mentions") or _ANYBODY, pings_any_role)
        if replied := self.messages.get(str((body.get("message_reference") or {}).get("message_id"))):
            place = {"channel_id": str(channel_id), "guild_id": str(channel.guild.id)}
            made |= {"type": 19, "message_reference": place | {"message_id": replied["id"]}}
        self._store(made)
        if not made["flags"] & EPHEMERAL:
            self._discord.reopen(channel)
            self._add_those_mentioned(channel, made)
            self._tell("MESSAGE_CREATE", channel, made)
        return made

    def post_once(self, channel_id, body, files, **more):
        """For a few minutes, the bot's nonce gives back the first message."""
        nonce, now = body.get("nonce") if body.get("enforce_nonce") else None, self._clock.elapsed()
        first, at = self._nonces.get((channel_id, nonce), (None, 0))
        if first and now < at + _NONCE_SECONDS:
            return first
        made = self.post(channel_id, body, files, **more)
        if nonce:
            self._nonces[channel_id, nonce] = made, now
        return made

    def write(self, channel_id, author, text, message_id=None):
        """Plant a post exactly as the bot will fetch it, with no check and no event."""
        made = self.blank(channel_id) | {"author": author, "content": text, "pinged": []}
        made["id"] = str(message_id or made["id"])
        self._planted.add(made["id"])
        return self._store(made)

    def find(self, channel_id, message_id):
        message = self.messages.get(str(message_id))
        if not message or message["channel_id"] != str(channel_id) or message["flags"] & EPHEMERAL:
            raise Refused(10008)
        return message

    def edit(self, message, body, files=()):
        """It notifies nobody, and cannot change who sees the message."""
        limits.check_message(body)
        limits.check_files(files, self._discord.upload_limit)
        channel = self._discord.channel(int(message["channel_id"]))
        if channel.archived and not message["flags"] & EPHEMERAL:
            raise Refused(50083)
        changes = {key: body[key] or [] for key in ("embeds", "components") if key in body}
        changes |= {"content": (body["content"] or "").strip()} if "content" in body else {}
        if "attachments" in body or files:
            kept = {str(listed["id"]) for listed in body.get("attachments", message["attachments"])}
            changes["attachments"] = [old for old in message["attachments"] if old["id"] in kept]
            changes["attachments"] += self._attach_all(message, body, files)
        changes |= {"flags": message["flags"] & ~LOADING, "edited_timestamp": self._clock.stamp()}
        self._require_substance(message | changes, files)
        message |= changes
        self._notify("edit", message)
        if not message["flags"] & EPHEMERAL:
            self._tell("MESSAGE_UPDATE", channel, message)
        return message

    def delete(self, message, *, silently=False):
        del self.messages[message["id"]]
        for attachment in message["attachments"]:
            self.files.pop(attachment["id"], None)
        self._notify("delete", message)
        if not (silently or message["flags"] & EPHEMERAL):
            channel = self._discord.channel(int(message["channel_id"]))
            gone = {"id": message["id"], "channel_id": str(channel.id), "guild_id": str(channel.guild.id)}
            if channel.shows_to(APPLICATION):
                self._discord.gateway.dispatch(channel.guild.id, "MESSAGE_DELETE", gone, MESSAGES)

    def attach(self, channel_id, upload, *, lasting=True):
        file_id, name = str(self._clock.new_id()), upload.name
        self.files[file_id] = upload.data
        folder = "attachments" if lasting else "ephemeral-attachments"
        url = f"{self._discord.files_url}/{folder}/{channel_id}/{file_id}/{quote(name)}"
        url += f"?ex={int(self._clock.elapsed()) + _LINK_SECONDS:x}"
        made = {"id": file_id, "filename": name, "size": len(upload.data), "url": url, "proxy_url": url}
        return made | {"content_type": mimetypes.guess_type(name)[0], "ephemeral": not lasting}

    def download(self, file_id, query):
        if file_id not in self.files or int(query.get("ex", "0"), 16) <= self._clock.elapsed():
            raise Refused(0)
        return self.files[file_id]

    def everything(self, channel_id):
        """Private replies too, oldest first."""
        return list(self._held(self._order[int(channel_id)], private=True))

    def public(self, channel_id):
        return list(self._held(self._order[int(channel_id)]))

    def holding(self, channel_id, text):
        return [m for m in self.public(channel_id) if text in json.dumps(m, ensure_ascii=False)]

    def history(self, channel_id, before=None, after=None, limit=100):
        """Newest first, even after a message."""
        limits.require(1 <= limit <= 100, "limit must be 1 to 100")
        ids = self._order[channel_id]
        if after is not None and before is None:
            return list(islice(self._held(ids[bisect_right(ids, int(after)) :]), limit))[::-1]
        earlier = ids if before is None else ids[: bisect_left(ids, int(before))]
        return list(islice(self._held(reversed(earlier)), limit))

    def as_fetched(self, message, reads_content):
        """What the bot's token gets of it."""
        shown = self._readable(message, reads_content)
        if reference := message.get("message_reference"):
            replied = self.messages.get(reference.get("message_id"))
            shown = shown | {"referenced_message": replied and self._readable(replied, reads_content)}
        return shown

    def _readable(self, message, reads_content):
        concerned = (message["author"], *message["mentions"])
        is_the_bots = any(person["id"] == str(APPLICATION) for person in concerned)
        return (
            message if reads_content or is_the_bots or message["id"] in self._planted else message | _BLANKED
        )

    def _held(self, ids, private=False):
        held = filter(None, (self.messages.get(str(message_id)) for message_id in ids))
        return (message for message in held if private or not message["flags"] & EPHEMERAL)

    def _store(self, message):
        self.messages[message["id"]] = message
        insort(self._order[int(message["channel_id"])], int(message["id"]))
        if not message["flags"] & EPHEMERAL:
            self._discord.channel(int(message["channel_id"])).last_message_id = message["id"]
        self._notify("post", message)
        return message

    def _notify(self, change, message):
        for watcher in self.watchers:
            watcher(change, message)

    def _require_substance(self, message, files):
        parts = (*_BLANKED, "sticker_items", "poll", "message_snapshots")
        if not (files or message["flags"] & LOADING or any(message.get(part) for part in parts)):
            raise Refused(50006)

    def _attach_all(self, message, body, files):
        described = {str(listed["id"]): listed.get("description") for listed in body.get("attachments") or ()}
        return [
            self.attach(message["channel_id"], file, lasting=not message["flags"] & EPHEMERAL)
            | {"description": described.get(str(place))}
            for place, file in enumerate(files)
        ]

    def _mention(self, channel, message, allowed, pings_any_role):
        """Only the content counts: a mention in an embed is a mere link."""

        def permitted(kind, pattern):
            named = dict.fromkeys(map(int, re.findall(pattern, message["content"])))
            listed = set(map(int, allowed.get(kind) or ()))
            return [key for key in named if kind in allowed.get("parse", ()) or key in listed]

        roles, users = channel.guild.roles, permitted("users", r"<@!?(\d+)>")
        named = [key for key in permitted("roles", r"<@&(\d+)>") if key in roles]
        # The picker offers the bot's own role in its place.
        named = [k for k in named if pings_any_role or roles[k].mentionable or k == channel.guild.bot_role_id]
        calls_all = "everyone" in allowed.get("parse", ()) and re.search(
            "@everyone|@here", message["content"]
        )
        notifies = not message["flags"] & SILENT
        message |= {"mentions": list(map(user, users)), "mention_roles": list(map(str, named))}
        message |= {"mention_everyone": bool(calls_all and pings_any_role)}
        message |= {"pinged": users * notifies, "pinged_roles": named * notifies}

    def _add_those_mentioned(self, channel, message):
        """A mention that is allowed, of a member or of their role, adds them to a private thread."""
        if channel.type != PRIVATE_THREAD:
            return
        roles = set(map(int, message["mention_roles"]))
        with_role = [member for member, held in channel.guild.members.items() if held & roles]
        for user_id in (*(int(person["id"]) for person in message["mentions"]), *with_role):
            if channel.parent.shows_to(user_id):
                self._discord.join_thread(channel.id, user_id)

    def _tell(self, name, channel, message):
        """The bot hears of its own messages only in declared channels, which spares the benchmark."""
        author = message["author"]
        if (author["bot"] and not channel.is_declared) or not channel.shows_to(APPLICATION):
            return
        more = {"guild_id": str(channel.guild.id), "channel_type": channel.type}
        if "webhook_id" not in message:
            more["member"] = channel.guild.member_json(int(author["id"]))
        whole, blind = (self.as_fetched(message, reads) | more for reads in (True, False))
        self._discord.gateway.dispatch(channel.guild.id, name, whole, MESSAGES, blind)
