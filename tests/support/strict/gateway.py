"""The gateway's sessions: who gets which event, and what a Resume replays.

A connection is anything with `push(frame)`, `flush()`, `close(code)` and `abort()`.
"""

import itertools
from dataclasses import dataclass, field

from tests.support.strict.protocol import APPLICATION, user

GUILDS, WEBHOOKS, MESSAGES, MESSAGE_CONTENT = 1 << 0, 1 << 5, 1 << 9, 1 << 15
_LOGINS_A_DAY = 1000


@dataclass
class _Session:
    guild_ids: list
    intents: int
    connection: object
    missed: list = field(default_factory=list)
    sequence: itertools.count = field(default_factory=lambda: itertools.count(1))

    def send(self, name, data):
        event = {"op": 0, "t": name, "s": next(self.sequence), "d": data}
        self.connection.push(event) if self.connection else self.missed.append(event)


class Gateway:
    def __init__(self, discord):
        self._discord, self._sessions = discord, {}
        self._logins = []
        self.resumed = 0

    @property
    def connections(self):
        return [session.connection for session in self._sessions.values() if session.connection]

    def greet(self, connection):
        connection.push({"op": 10, "d": {"heartbeat_interval": 41250}})

    async def receive(self, connection, frame):
        if frame["op"] == 1:
            connection.push({"op": 11})
        elif frame["op"] == 2:
            await self._identify(connection, frame["d"])
        elif frame["op"] == 6:
            self._resume(connection, frame["d"])

    def lose(self, connection):
        for session in self._sessions.values():
            if session.connection is connection:
                session.connection = None

    def drop(self):
        for connection in self.connections:
            self.lose(connection)
            connection.abort()

    def dispatch(self, guild_id, name, data, intent=0, without_content=None):
        """Only interactions, which need no intent, come from a server that the bot is no member of."""
        if intent and guild_id in self._discord.outside:
            return
        for session in self._sessions.values():
            if guild_id in session.guild_ids and session.intents & intent == intent:
                is_blind = without_content and not session.intents & MESSAGE_CONTENT
                session.send(name, without_content if is_blind else data)

    async def flush(self):
        for connection in self.connections:
            await connection.flush()

    async def _identify(self, connection, data):
        discord, now = self._discord, self._discord.clock.elapsed()
        self._logins = [*(at for at in self._logins if at > now - 86400), now]
        if len(self._logins) > _LOGINS_A_DAY:
            return await connection.close(4004)
        if data["intents"] & MESSAGE_CONTENT and not discord.grants_message_content:
            return await connection.close(4014)
        shard, count = data.get("shard", (0, 1))
        mine = [guild_id for guild_id in discord.guild_ids if (guild_id >> 22) % count == shard]
        # What an earlier session missed is lost with it.
        self._sessions = {k: s for k, s in self._sessions.items() if s.connection or s.guild_ids != mine}
        session_id = str(discord.clock.new_id())
        self._sessions[session_id] = session = _Session(mine, data["intents"], connection)
        joined = [guild_id for guild_id in mine if guild_id not in discord.outside]
        ready = {
            "user": user(APPLICATION) | {"username": discord.name},
            "guilds": [{"id": str(guild_id), "unavailable": True} for guild_id in joined],
            "session_id": session_id,
            "resume_gateway_url": discord.gateway_url,
            "shard": [shard, count],
            "application": {"id": str(APPLICATION), "flags": discord.application_flags},
        }
        session.send("READY", ready)
        for guild_id in joined:
            session.send("GUILD_CREATE", discord.guilds[guild_id].as_joined())

    def _resume(self, connection, data):
        if (session := self._sessions.get(data["session_id"])) is None:
            return connection.push({"op": 9, "d": False})
        self.resumed += 1
        session.connection, missed, session.missed = connection, session.missed, []
        for event in missed:
            connection.push(event)
        session.send("RESUMED", {})
