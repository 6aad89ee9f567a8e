"""Keeping what is owed to Discord until it is sent.

A row is leased, so that one process tries it at a time. It is given up only after real tries, never by the
clock, and never while it holds a member's text.
"""

import json
import logging
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import BigInteger, ColumnElement, Text, case, cast

from bot.core.outbox_messages import HOLDING_TEXT, OUTBOX_KINDS, OutboxMessage, ResultMessage, outbox_message
from bot.core.public_types import PublicResult
from bot.core.transaction import Transaction
from bot.core.use_cases import writes
from bot.store.counters import RESTORED_AT
from bot.store.payloads.base import Json
from bot.store.prepared import inserting
from bot.store.tables import OutboxRow

LEASE = 120
# The command that made it is sending it meanwhile.
FIRST_LEASE = 60
MAX_TRIES = 10
TOKEN_LIFE = 15 * 60
# Each failure waits twice as long, so ten tries ride out a day and a half.
_WAITS = {tries: LEASE * 2 ** max(tries - 1, 0) for tries in range(MAX_TRIES + 1)}
_WAIT = cast(case(_WAITS, value=OutboxRow.tries, else_=_WAITS[MAX_TRIES]), BigInteger)
# How far the clocks of two processes may differ.
_SKEW = 60
_AT_ONCE = 1000

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class QueuedMessage:
    """An event on its way to Discord. With no `id`, it gets a row only if sending fails."""

    message: OutboxMessage
    id: int | None = None
    origin_id: int | None = None
    token: str | None = field(default=None, repr=False)
    # Whether an earlier try may have arrived.
    again: bool = False
    # How many tries have failed.
    tries: int = 0
    # Whether it came back with a backup: play may have gone on since, so it proves nothing.
    restored: bool = False


@outbox_message("unposted", holds_text=True)
@dataclass(frozen=True, slots=True)
class Unposted(PublicResult):
    """A member's text that is to be returned to them in private."""

    user_id: int
    text: str


@cache
def _adapter(kind: str) -> TypeAdapter[Any]:
    return TypeAdapter(OUTBOX_KINDS[kind])


def pack(value: OutboxMessage | PublicResult) -> tuple[str, Json]:
    kind = next(name for name, known in OUTBOX_KINDS.items() if known is type(value))
    return kind, _adapter(kind).dump_python(value, mode="json")


def unpack(kind: str, data: Json) -> OutboxMessage | PublicResult:
    value: OutboxMessage | PublicResult = _adapter(kind).validate_python(data)
    return value


async def store_messages(tx: Transaction) -> tuple[QueuedMessage, ...]:
    actor, written = tx.actor, []
    cause = {
        "guild_id": tx.guild.id,
        "user_id": actor.user_id,
        "origin_id": actor.origin_id,
        "token": actor.token,
    }
    for event in tx.outbox:
        kind, data = pack(event.result if isinstance(event, ResultMessage) else event)
        debt = {"channel_id": event.channel_id, "kind": kind, "data": data, "at": tx.now}
        lease = {"leased_until": tx.now + FIRST_LEASE, "tries": 0}
        ((debt_id,),) = await inserting(OutboxRow, "id").run(tx.session, cause | debt | lease)
        written.append(QueuedMessage(event, debt_id, actor.origin_id))
    return tuple(written)


@writes
async def queue_for_retry(tx: Transaction, event: OutboxMessage) -> None:
    tx.queue_message(event)


def due_at(now: int) -> ColumnElement[bool]:
    """Match the rows whose lease has ended, or is longer than any that a right clock would have set."""
    return (OutboxRow.leased_until <= now) | (OutboxRow.leased_until - _WAIT > now + _SKEW)


@writes
async def lease(tx: Transaction, busy: Collection[int] = ()) -> tuple[QueuedMessage, ...]:
    """Return what is due another try, but for the rows that this process is still `busy` sending."""
    # As text, so that a row whose JSON is broken fails alone.
    columns = (
        OutboxRow.channel_id,
        OutboxRow.kind,
        cast(OutboxRow.data, Text).label("stored"),
        OutboxRow.user_id,
    )
    query = tx.scope.select(
        OutboxRow.id, *columns, OutboxRow.origin_id, OutboxRow.token, OutboxRow.at, OutboxRow.tries
    ).order_by(OutboxRow.id)
    query = query.where(due_at(tx.now), OutboxRow.id.not_in(list(busy)))
    debts = (await tx.session.execute(query.limit(_AT_ONCE))).all()
    leased, spent, unreadable = [], [], []
    for debt in debts:
        if debt.tries > MAX_TRIES and _text_of(debt) is None:
            _log.warning("Giving up on a message (%s) for channel %s", debt.kind, debt.channel_id)
            spent.append(debt.id)
        elif event := _event_of(debt):
            is_restored = debt.at == RESTORED_AT
            leased.append(
                QueuedMessage(event, debt.id, debt.origin_id, debt.token, True, debt.tries, is_restored)
            )
        else:
            unreadable.append(debt.id)
    if debts:
        await tx.session.execute(
            tx.scope.update(OutboxRow, by_key=True)
            .where(OutboxRow.id.in_([debt.id for debt in debts]))
            .values(leased_until=_WAIT + tx.now)
        )
    if spent or unreadable:
        await record_delivery(tx, spent, unreadable)
    return tuple(leased)


def _event_of(debt: Any) -> OutboxMessage | None:
    """Return what a row owes. Of one that cannot be read, only a member's text is saved."""
    try:
        value = unpack(debt.kind, json.loads(debt.stored))
    except Exception as error:
        # Not the error itself, which would quote the row.
        _log.warning("Row %s of the outbox (%s) is unreadable: %s", debt.id, debt.kind, type(error).__name__)
        text = _text_of(debt)
        return ResultMessage(Unposted(debt.user_id, text), debt.channel_id) if text and debt.user_id else None
    return value if isinstance(value, OutboxMessage) else ResultMessage(value, debt.channel_id)


def _text_of(debt: Any) -> str | None:
    """Return the member's text that a row holds, which may be its only copy."""
    if debt.kind not in HOLDING_TEXT:
        return None
    try:
        text = json.loads(debt.stored)["text"]
    except (ValueError, LookupError, TypeError):
        return None
    return text if isinstance(text, str) else None


@writes
async def record_delivery(tx: Transaction, sent: Collection[int], failed: Collection[int] = ()) -> None:
    """Delete what was sent or can never be, and count a try for each row that failed."""
    await tx.session.execute(tx.scope.delete(OutboxRow).where(OutboxRow.id.in_(sent)))
    if failed:
        # By the time that a wait is longer than a token's life, the token is dead whatever the clock says.
        last_useful = max(tries for tries, wait in _WAITS.items() if wait < TOKEN_LIFE)
        token = case((OutboxRow.tries <= last_useful, OutboxRow.token))
        await tx.session.execute(
            tx.scope.update(OutboxRow)
            .where(OutboxRow.id.in_(failed))
            .values(tries=OutboxRow.tries + 1, token=token)
        )
