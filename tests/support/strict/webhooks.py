"""Channels' webhooks, with Discord's rules on names, threads, emojis, rates and their number."""

import re
from collections import defaultdict

from tests.support.strict import limits
from tests.support.strict.gateway import WEBHOOKS
from tests.support.strict.guilds import FORUM
from tests.support.strict.protocol import APPLICATION, EPHEMERAL, RateLimited, Refused, user

_MOST_A_CHANNEL, _MOST_A_SERVER = 15, 1000
# (posts, seconds), for a channel.
_RATES = ((5, 2), (30, 60))
_FORBIDDEN = re.compile("clyde|discord|everyone|here|```", re.IGNORECASE)
_EMOJI = re.compile(r"<a?(:\w+:)(\d+)>")


class Webhooks:
    def __init__(self, discord):
        self._discord, self._channels = discord, discord.channels
        self.hooks = {}
        # Names refused by rules that Discord has not published.
        self.secretly_forbidden = set()
        self._posted_at = defaultdict(list)

    def of(self, channel_id):
        return [hook for hook in self.hooks.values() if hook["channel_id"] == str(channel_id)]

    def create(self, channel_id, owner=None, name="Relance"):
        channel = self._discord.channel(channel_id)
        if channel.parent:
            raise Refused(50024)
        self._check_name(name)
        if len(self.of(channel_id)) >= _MOST_A_CHANNEL:
            raise Refused(30007)
        if sum(hook["guild_id"] == str(channel.guild.id) for hook in self.hooks.values()) >= _MOST_A_SERVER:
            raise Refused(30058)
        hook_id = str(self._discord.clock.new_id())
        made = {"id": hook_id, "type": 1, "token": f"hook{hook_id}", "name": name}
        made |= {"channel_id": str(channel_id), "guild_id": str(channel.guild.id)}
        made |= {"user": owner or user(APPLICATION), "application_id": None if owner else str(APPLICATION)}
        self.hooks[hook_id] = made
        self._tell(made)
        return made

    def delete(self, hook):
        """As an administrator does."""
        self._tell(self.hooks.pop(hook["id"]))

    def move(self, hook, channel_id):
        """As an administrator does. Discord names only the channel that it goes to."""
        hook["channel_id"] = str(channel_id)
        self._tell(hook)

    def target(self, hook_id, query):
        """The channel that a request is for."""
        return int(query.get("thread_id") or self.hooks.get(hook_id, {}).get("channel_id", 0))

    def call(self, request, hook_id, token, message_id=None):
        if (hook := self.hooks.get(hook_id)) is None:
            raise Refused(10015)
        if token != hook["token"]:
            raise Refused(50027)
        channel = self._discord.channel(self.target(hook_id, request.query))
        if "thread_id" in request.query and not (
            channel.parent and channel.parent.id == int(hook["channel_id"])
        ):
            raise Refused(10003, status=400)
        if request.method == "POST":
            made = self.execute(hook, channel, request.body, request.files)
            return made if str(request.query.get("wait")).lower() in ("1", "true") else None
        if message_id is None:
            return self.delete(hook) if request.method == "DELETE" else hook
        message = self._channels.find(channel.id, message_id)
        if message.get("webhook_id") != hook_id:
            raise Refused(10008)
        if request.method == "DELETE":
            return self._channels.delete(message)
        if request.method == "PATCH":
            self._channels.edit(message, self._shown(hook, request.body), request.files)
        return message

    def execute(self, hook, channel, body, files=()):
        """It checks no permission, takes no nonce and cannot reply."""
        name = body.get("username") or hook["name"]
        self._check_name(name)
        limits.require(not body.get("flags", 0) & EPHEMERAL, "flags")
        if channel.type == FORUM:
            raise Refused(220001)
        if channel.locked:
            raise Refused(160005)
        self._keep_pace(hook["channel_id"])
        author = {"id": hook["id"], "username": name, "discriminator": "0000", "avatar": None, "bot": True}
        fields = {"author": author, "webhook_id": hook["id"], "avatar_url": body.get("avatar_url")}
        fields |= {"application_id": hook["application_id"]} if hook["application_id"] else {}
        body = self._shown(hook, body) | {"message_reference": None}
        return self._channels.post(channel.id, body, files, pings_any_role=True, **fields)

    def _shown(self, hook, body):
        """An emoji of a server that the bot is not on is left as its name."""
        limits.require(hook["application_id"] or not body.get("components"), "components")
        if not body.get("content"):
            return body
        known = {emoji for guild in self._discord.guilds.values() for emoji in guild.emojis}
        return body | {"content": _EMOJI.sub(lambda m: m[0] if int(m[2]) in known else m[1], body["content"])}

    def _check_name(self, name):
        is_forbidden = _FORBIDDEN.search(name) or name in self.secretly_forbidden
        limits.require(2 <= len(name) <= 80 and not is_forbidden, "username")

    def _keep_pace(self, channel_id):
        """Only on a virtual clock, where waiting costs nothing."""
        if self._discord.clock.is_virtual:
            now, times = self._discord.clock.now(), self._posted_at[channel_id]
            for count, seconds in _RATES:
                if len(times) >= count and times[-count] + seconds > now:
                    raise RateLimited(times[-count] + seconds - now + 0.001)
            times.append(now)

    def _tell(self, hook):
        place = {key: hook[key] for key in ("guild_id", "channel_id")}
        if self._discord.channel(int(hook["channel_id"])).is_declared:
            self._discord.gateway.dispatch(int(hook["guild_id"]), "WEBHOOKS_UPDATE", place, WEBHOOKS)
