"""An interaction's life: one acknowledgement within 3 seconds, then a token that lasts 15 minutes."""

import asyncio
import json
import time
from dataclasses import dataclass, field

from tests.support.strict import limits
from tests.support.strict.guilds import bits
from tests.support.strict.protocol import APPLICATION, EPHEMERAL, LOADING, Refused

COMMAND, CONTROL, SUGGESTION, FORM = 2, 3, 4, 5
_REPLY, _THINK, _WAIT, _UPDATE, _SUGGEST, _SHOW_FORM = 4, 5, 6, 7, 8, 9
_SLASH_COMMAND = _SUBCOMMAND = 1
_ACKNOWLEDGE_SECONDS, _TOKEN_SECONDS = 3, 900


@dataclass
class Exchange:
    """One interaction: when it was sent and acknowledged, and the messages that answered it."""

    payload: dict
    # On Discord's clock; `sent_at` and the durations are on the machine's.
    born_at: float
    sent_at: float = field(default_factory=time.perf_counter)
    acknowledged_in: float | None = None
    answered_in: float | None = None
    deferred: bool = False
    thinking: bool = False
    original_id: str | None = None
    form: dict | None = None
    # The messages that it made, and may change.
    message_ids: list = field(default_factory=list)
    uploads_after_acknowledging: list = field(default_factory=list)
    messages: list = field(default_factory=list)
    files: list = field(default_factory=list)
    progress: list = field(default_factory=list)
    acknowledged: asyncio.Event = field(default_factory=asyncio.Event)
    answered: asyncio.Event = field(default_factory=asyncio.Event)

    def take(self, message, files):
        self.messages.append(message)
        self.files += [file.data for file in files]
        self.answered_in = self.answered_in or time.perf_counter() - self.sent_at
        self.answered.set()

    @property
    def channel_id(self):
        return int(self.payload["channel"]["id"])

    @property
    def user_id(self):
        return int(self.payload["member"]["user"]["id"])

    @property
    def text(self):
        return json.dumps(self.messages, ensure_ascii=False)

    @property
    def private(self):
        return bool(self.messages[-1].get("flags", 0) & EPHEMERAL)


class Interactions:
    """Replies need no permission in their channel."""

    def __init__(self, discord):
        self._clock, self._channels = discord.clock, discord.channels

    def callback(self, request, exchange):
        kind, data = request.body["type"], request.body.get("data") or {}
        if exchange.acknowledged.is_set():
            raise Refused(40060)
        if self._clock.elapsed() > exchange.born_at + _ACKNOWLEDGE_SECONDS:
            raise Refused(10062)
        limits.require(kind in _answers_to(exchange.payload), "this interaction cannot be answered so")
        if kind == _SUGGEST:
            limits.check_choices(data["choices"])
        elif kind == _SHOW_FORM:
            limits.check_form(data)
            exchange.form = data
        elif kind in (_REPLY, _THINK):
            body = data if kind == _REPLY else {"flags": data.get("flags", 0) | LOADING}
            exchange.original_id = self._post(exchange, body, request.files)["id"]
        else:
            exchange.original_id = exchange.payload["message"]["id"]
            if kind == _UPDATE and (clicked := self._channels.messages.get(exchange.original_id)):
                self._channels.edit(clicked, data, request.files)
        exchange.acknowledged_in = time.perf_counter() - exchange.sent_at
        exchange.acknowledged.set()
        exchange.deferred, exchange.thinking = kind in (_THINK, _WAIT), kind == _THINK
        if not exchange.deferred:
            exchange.take(data, request.files)
        return {"interaction": {"id": exchange.payload["id"], "response_message_id": exchange.original_id}}

    def follow_up(self, request, exchange, message_id=None):
        if not exchange.acknowledged.is_set():
            raise Refused(10015)
        if self._clock.elapsed() > exchange.born_at + _TOKEN_SECONDS:
            raise Refused(50027)
        body, files = request.body, request.files
        if request.method == "POST":
            # The first follow-up after a defer is an edit.
            placeholder = exchange.thinking and self._channels.messages.get(exchange.original_id)
            made = (
                self._channels.edit(placeholder, body, files)
                if placeholder
                else self._post(exchange, body, files)
            )
            exchange.thinking = False
            exchange.take(body, files)
            return made
        message_id = exchange.original_id if message_id == "@original" else message_id
        message = self._channels.messages.get(message_id)
        if message is None or message_id not in (exchange.original_id, *exchange.message_ids):
            raise Refused(10008)
        if request.method == "GET":
            return message
        if request.method == "DELETE":
            exchange.thinking = False
            return self._channels.delete(message)
        self._channels.edit(message, body, files)
        exchange.thinking = False
        exchange.progress += [body["content"]] if body.get("content") else []
        exchange.files += [file.data for file in files]
        return message

    def _post(self, exchange, body, files):
        fields = {"webhook_id": str(APPLICATION), "application_id": str(APPLICATION)}
        fields |= {"seen_by": exchange.user_id} if body.get("flags", 0) & EPHEMERAL else {}
        fields |= {"command_options": typed} if (typed := _as_typed(exchange.payload)) else {}
        pings_any_role = bool(int(exchange.payload["app_permissions"]) & bits("mention_everyone"))
        made = self._channels.post(exchange.channel_id, body, files, pings_any_role=pings_any_role, **fields)
        exchange.message_ids.append(made["id"])
        return made


def _as_typed(payload):
    """A slash command's name and options, which Discord shows to whoever taps the name above its reply."""
    data = payload["data"]
    if payload["type"] != COMMAND or data["type"] != _SLASH_COMMAND:
        return None
    name, options = data["name"], data["options"]
    if options and options[0]["type"] == _SUBCOMMAND:
        name, options = f"{name} {options[0]['name']}", options[0]["options"]
    return {"name": name, "options": {option["name"]: option["value"] for option in options}}


def _answers_to(payload):
    if payload["type"] == SUGGESTION:
        return (_SUGGEST,)
    on_a_message = (_WAIT, _UPDATE) if "message" in payload else ()
    return (_REPLY, _THINK, *on_a_message, *(() if payload["type"] == FORM else (_SHOW_FORM,)))
