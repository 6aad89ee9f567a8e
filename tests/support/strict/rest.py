"""A request's way through Discord, with the faults that may meet it before or after the deed."""

import asyncio
import json
import re
from collections import Counter, deque
from typing import NamedTuple

from tests.support.strict import routes
from tests.support.strict.protocol import APPLICATION, TOKEN, RateLimited, Refused

_WITH_TOKEN = re.compile(r"/(?:interactions|webhooks)/(\d+)/(\w+)(?:/messages/([@\w]+))?")
_IN_CHANNEL = re.compile(r"/channels/(\d+)")
_FILE = re.compile(r"/(?:ephemeral-)?attachments/\d+/(\d+)/")
# This many refusals within this many seconds bring a ban.
_BAN = 10_000, 600
GLOBAL_LIMIT = 50


class Fault(NamedTuple):
    """For the next request whose path matches. With no status, it never returns."""

    pattern: str
    status: int | None
    moment: str = "before"
    method: str | None = None
    retry_after: float = 0.2
    # For a 429: whether it holds for all the bot's requests.
    is_global: bool = False


class Response(NamedTuple):
    status: int
    body: bytes
    headers: dict


def _json(body, status=200):
    return Response(
        status, json.dumps(body).encode(), {"Content-Type": "application/json", "Via": "loopback"}
    )


def _failure(status, retry_after, *, is_global=False):
    said = {"message": "injected", "code": 0, "retry_after": retry_after, "global": is_global}
    failure = _json(said, status)
    failure.headers.update({"X-RateLimit-Global": "true", "X-RateLimit-Scope": "global"} if is_global else {})
    return failure


class Rest:
    """The part of `Discord` that answers requests."""

    def __init__(self):
        # Each `Fault`, or its tuple, is used once.
        self.faults = []
        # The status that a channel always answers, and how often it has.
        self.broken, self.refusals = {}, Counter()
        # What a GET of each of these paths answers: (body, status).
        self.pages = {}
        # Every request that Discord's own rules refused, with its `Refused`.
        self.refused = []
        self._refused_at = deque(maxlen=_BAN[0])
        # Set it to `GLOBAL_LIMIT` to refuse the bot's token more requests than that in a second. It is off
        # for tests and benchmarks whose members act faster than people could.
        self.global_limit = None
        self.globally_limited, self._asked_at = 0, deque()

    async def gate(self, channel_id, moment):
        """A test may replace this, to hold a request before or after Discord takes it."""

    def fault_for(self, request):
        for listed in self.faults:
            fault = Fault(*listed)
            if re.search(fault.pattern, request.path) and fault.method in (None, request.method):
                self.faults.remove(listed)
                return fault
        return None

    def _global_wait(self, request):
        """Interactions and webhooks carry no bot's token, and are not counted."""
        if not (self.global_limit and request.authorization):
            return None
        now, times = self.clock.now(), self._asked_at
        while times and times[0] <= now - 1:
            times.popleft()
        if len(times) < self.global_limit:
            return times.append(now)
        self.globally_limited += 1
        return times[0] + 1.001 - now

    async def serve(self, request):
        if wait := self._global_wait(request):
            return _failure(429, wait, is_global=True)
        channel_id, deed = self._aim(request)
        fault = self.fault_for(request)
        if fault and fault.moment == "before":
            return await self._suffer(fault)
        if status := self.broken.get(channel_id):
            self.refusals[channel_id] += 1
            return _failure(status, 3600)
        if request.method == "GET" and request.path in self.pages:
            return _json(*self.pages[request.path])
        if channel_id is not None:
            await self.gate(channel_id, "before")
        response = self._perform(request, deed)
        if channel_id is not None:
            await self.gate(channel_id, "after")
        return await self._suffer(fault) if fault else response

    def _aim(self, request):
        """The channel that a request concerns, and what it does."""
        path = request.path
        if file := _FILE.match(path):
            return None, lambda: self.channels.download(file[1], request.query)
        if not (tokened := _WITH_TOKEN.match(path)):
            channel = _IN_CHANNEL.match(path)
            return channel and int(channel[1]), lambda: self._as_the_bot(request)
        if not (path.startswith("/interactions") or int(tokened[1]) == APPLICATION):
            channel_id = self.webhooks.target(tokened[1], request.query)
            return channel_id, lambda: self.webhooks.call(request, *tokened.groups())
        exchange = self.exchanges.get(tokened[2])
        if exchange and request.files:
            exchange.uploads_after_acknowledging.append(exchange.acknowledged.is_set())
        return exchange and exchange.channel_id, lambda: self._reply(request, exchange, tokened[3])

    def _as_the_bot(self, request):
        if request.authorization != f"Bot {TOKEN}":
            raise Refused(0, "Unauthorized", status=401)
        return routes.answer(self, request)

    def _reply(self, request, exchange, message_id):
        if exchange is None:
            raise Refused(50027)
        if request.path.endswith("/callback"):
            return self.interactions.callback(request, exchange)
        return self.interactions.follow_up(request, exchange, message_id)

    def _perform(self, request, deed):
        now, times = self.clock.elapsed(), self._refused_at
        if len(times) == _BAN[0] and times[0] > now - _BAN[1]:
            return Response(429, b"You are being blocked.", {"Content-Type": "text/plain"})
        try:
            made = deed()
        except Refused as refusal:
            self.refused.append((request, refusal))
            times += [now] * (refusal.status in (401, 403))
            return _json({"message": str(refusal), "code": refusal.code}, refusal.status)
        except RateLimited as limited:
            times.append(now)
            return _failure(429, limited.retry_after)
        if isinstance(made, bytes):
            return Response(200, made, {"Content-Type": "application/octet-stream"})
        return Response(204, b"", {}) if made is None else _json(made)

    async def _suffer(self, fault):
        if fault.status is None:
            await asyncio.Event().wait()
        return _failure(fault.status, fault.retry_after, is_global=fault.is_global)
