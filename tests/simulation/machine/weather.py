"""The model of Discord behind a network that is slow, and at times fails."""

import asyncio
import random
import re

from tests.simulation.machine.host import true_time
from tests.support.strict.model import Discord
from tests.support.strict.protocol import APPLICATION
from tests.support.strict.rest import Fault

_FAULTS = {
    "429": [Fault("", 429, retry_after=seconds) for seconds in (0.3, 0.3, 2, 5, 90)],
    "5xx before": [Fault("", status) for status in (500, 502, 503)],
    "5xx after": [Fault("", status, "after") for status in (500, 502, 502, 503, 504)],
    "no answer": [Fault("", None), Fault("", None, "after")],
}
# What one message may meet. Discord refuses one for good when AutoMod dislikes its words.
AMBUSHES = (Fault("", 403), Fault("", 403), Fault("", 502), Fault("", 502, "after"), Fault("", None, "after"))
_RECONNECTING_SECONDS, _SLOW_SECONDS = 120, 4
_SENDING = re.compile(r"/messages$|^/webhooks/")


def _is_reply(request):
    return request.path.startswith(("/interactions", f"/webhooks/{APPLICATION}/"))


class UnreliableDiscord(Discord):
    """`observer` hears of each request, and of each fault that it meets."""

    def __init__(self, guild_id, seed, observer):
        super().__init__([guild_id], true_time)
        self._chance, self._observer = random.Random(f"network {seed}"), observer
        # Each seed has some kinds of fault and not others, which reaches more cases than a little of all.
        self._kinds = self._chance.sample(sorted(_FAULTS), self._chance.randint(2, len(_FAULTS)))
        self._fault_rate = self._chance.choice((0.02, 0.05, 0.12))
        self.is_calm, self.down_until = True, 0
        # The least and the most that a request takes each way; and when the gateway last dropped.
        self.latency, self.dropped_at = (0.02, 0.12), 0
        # The place whose requests are very slow; and the fault, or None, that each next message meets.
        self.slow_place_id, self.ambush = None, []
        # Whether members' files are slow to come; and the fault that every message meets, replies included.
        self.has_slow_files, self.blackout = False, None

    def gateway_is_steady(self, at):
        """Whether an event of that moment reached the bot at once."""
        return at > self.dropped_at + _RECONNECTING_SECONDS

    async def carry(self, request, tick):
        tick()
        await asyncio.sleep(self._chance.uniform(*self.latency))
        if self.slow_place_id and self._aim(request)[0] == self.slow_place_id and not _is_reply(request):
            await asyncio.sleep(_SLOW_SECONDS)
        if self.has_slow_files and "attachments/" in request.path:
            await asyncio.sleep(_SLOW_SECONDS)
        self._observer.on_request(request)
        response = await self.serve(request)
        tick()
        await asyncio.sleep(self._chance.uniform(*self.latency))
        return response

    def fault_for(self, request):
        is_post = request.method == "POST" and _SENDING.search(request.path) and not _is_reply(request)
        if self.blackout and request.method in ("POST", "PATCH"):
            self._observer.on_fault(request, "blackout", self.blackout)
            return self.blackout
        if is_post and self.ambush and (fault := self.ambush.pop(0)):
            self._observer.on_fault(request, "ambush", fault)
            return fault
        if self.is_calm:
            return None
        if true_time() < self.down_until:
            kind, fault = "outage", Fault("", 503)
        elif self._chance.random() < self._fault_rate:
            fault = self._chance.choice(_FAULTS[kind := self._chance.choice(self._kinds)])
        else:
            return None
        self._observer.on_fault(request, kind, fault)
        return fault
