"""Servers, with their roles, members, channels and threads, and who may do what where."""

from dataclasses import dataclass, field

from discord import Permissions

from tests.support.strict.protocol import APPLICATION, Refused, user

TEXT, DIRECT, VOICE, PUBLIC_THREAD, PRIVATE_THREAD, FORUM = 0, 1, 2, 11, 12, 15
OWNER = 1 << 40


def bits(*names):
    return sum(Permissions.VALID_FLAGS[name] for name in set(names))


A_MEMBERS = bits(
    *("view_channel", "read_message_history", "send_messages", "send_messages_in_threads"),
    *("embed_links", "attach_files", "connect"),
)
_THE_BOTS = A_MEMBERS | bits("manage_webhooks", "manage_messages")
_ALL, _ADMINISTRATOR, _VIEW = Permissions.all().value, bits("administrator"), bits("view_channel")
_SEND, _SEND_IN_THREADS = bits("send_messages"), bits("send_messages_in_threads")
_NEED_SEND = bits("embed_links", "attach_files", "mention_everyone", "send_tts_messages")
OBFUSCATED = 1 << 17
_JOINED = "2026-01-01T00:00:00+00:00"


@dataclass
class Role:
    name: str
    permissions: int = 0
    mentionable: bool = False


class Guild:
    def __init__(self, guild_id):
        self.id, self.bot_role_id = guild_id, guild_id + 900_000
        self.roles = {guild_id: Role("@everyone", A_MEMBERS), self.bot_role_id: Role("Relance", _THE_BOTS)}
        # By member, their roles.
        self.members = {APPLICATION: {self.bot_role_id}}
        self.channels, self.emojis = {}, {}

    def permissions(self, user_id, more_roles=()):
        granted = self.roles[self.id].permissions
        for role_id in (*self.members.get(user_id, ()), *more_roles):
            granted |= self.roles[role_id].permissions if role_id in self.roles else 0
        return _ALL if granted & _ADMINISTRATOR or user_id == OWNER else granted

    def member_json(self, user_id, more_roles=()):
        roles = sorted(map(str, {*self.members.get(user_id, ()), *more_roles}))
        return {"user": user(user_id), "roles": roles, "flags": 0, "joined_at": _JOINED}

    def role_json(self, role_id):
        role, is_bots = self.roles[role_id], role_id == self.bot_role_id
        shown = {"id": str(role_id), "name": role.name, "permissions": str(role.permissions)}
        shown |= {"mentionable": role.mentionable, "managed": is_bots, "position": int(role_id != self.id)}
        return shown | ({"tags": {"bot_id": str(APPLICATION)}} if is_bots else {})

    def as_json(self):
        return {
            "id": str(self.id),
            "name": "table",
            "owner_id": str(OWNER),
            "roles": [self.role_json(role_id) for role_id in self.roles],
            "emojis": [{"id": str(emoji_id), "name": name} for emoji_id, name in self.emojis.items()],
        }

    def _declared(self):
        return [channel for channel in self.channels.values() if channel.is_declared and not channel.parent]

    def listed_channels(self):
        """Over REST, those that the bot may not view are left out."""
        return [channel.as_json() for channel in self._declared() if channel.shows_to(APPLICATION)]

    def dispatched_channels(self):
        return [channel.as_dispatched() for channel in self._declared()]

    def active_threads(self):
        """Those that the bot is told of."""
        threads = (c for c in self.channels.values() if c.parent and not c.archived)
        return [thread.as_json() for thread in threads if thread.shows_to(APPLICATION)]

    def as_joined(self):
        more = {"channels": self.dispatched_channels(), "threads": self.active_threads()}
        more |= {"members": [self.member_json(APPLICATION)], "member_count": len(self.members)}
        return self.as_json() | more


@dataclass(eq=False)
class Channel:
    """A channel or a thread. One that no test declared is an open text channel, which no event describes."""

    id: int
    guild: Guild
    type: int = TEXT
    parent: "Channel | None" = None
    name: str = "table"
    is_declared: bool = True
    # By role or member: (allowed, denied).
    overwrites: dict = field(default_factory=dict)
    members: set = field(default_factory=set)
    archived: bool = False
    locked: bool = False
    last_message_id: str | None = None

    def permissions(self, user_id, more_roles=()):
        guild, overwrites = self.guild, (self.parent or self).overwrites
        granted = guild.permissions(user_id, more_roles)
        if granted == _ALL:
            return granted
        roles = (*guild.members.get(user_id, ()), *more_roles)
        for targets in ((guild.id,), roles, (user_id,)) if overwrites else ():
            allowed = denied = 0
            for allow, deny in (overwrites[target] for target in targets if target in overwrites):
                allowed, denied = allowed | allow, denied | deny
            granted = granted & ~denied | allowed
        if not granted & (_SEND_IN_THREADS if self.parent else _SEND):
            granted &= ~_NEED_SEND
        return granted if granted & _VIEW else 0

    def allows(self, user_id, *names):
        return self.permissions(user_id) & bits(*names) == bits(*names)

    def shows_to(self, user_id):
        if self.type == DIRECT:
            return user_id in self.members
        if self.type == PRIVATE_THREAD and user_id not in self.members:
            return self.allows(user_id, "view_channel", "manage_threads")
        return bool(self.permissions(user_id))

    def shows_history_to(self, user_id):
        needed = ("read_message_history", *["connect"] * (self.type == VOICE))
        return self.shows_to(user_id) and self.allows(user_id, *needed)

    def require(self, user_id, *names):
        if not self.shows_to(user_id):
            raise Refused(50001)
        if not self.allows(user_id, *names):
            raise Refused(50013)

    def require_posting(self, user_id):
        self.require(user_id, "send_messages_in_threads" if self.parent else "send_messages")
        if self.type == FORUM:
            raise Refused(50008)
        if self.locked and not self.allows(user_id, "manage_threads"):
            raise Refused(160005)

    def as_json(self):
        shown = {"id": str(self.id), "guild_id": str(self.guild.id), "type": self.type, "name": self.name}
        shown["last_message_id"] = self.last_message_id
        if self.parent:
            state = {"archived": self.archived, "locked": self.locked, "auto_archive_duration": 60}
            shown |= {"parent_id": str(self.parent.id), "owner_id": str(OWNER), "message_count": 0}
            state["archive_timestamp"] = _JOINED
            return shown | {"member_count": len(self.members), "thread_metadata": state}
        overwrites = [
            {"id": str(key), "type": int(key not in self.guild.roles), "allow": str(allow), "deny": str(deny)}
            for key, (allow, deny) in self.overwrites.items()
        ]
        voice = {"bitrate": 64000, "user_limit": 0} if self.type == VOICE else {}
        return shown | voice | {"position": 0, "permission_overwrites": overwrites}

    def as_dispatched(self):
        """The gateway hides a channel that the bot may not view. An interaction carries the true one."""
        if self.parent or self.shows_to(APPLICATION):
            return self.as_json()
        overwrite = {"id": str(self.guild.id), "type": 0, "allow": "0", "deny": str(_VIEW)}
        hidden = {"name": "___hidden___", "flags": OBFUSCATED, "permission_overwrites": [overwrite]}
        return self.as_json() | hidden | {"last_message_id": None}
