"""Opening and closing the things that wait for somebody."""

import logging
from collections.abc import Iterable, Sequence

from pydantic import ValidationError
from sqlalchemy import ColumnElement, or_

from bot.core import hidden_characters, secrets
from bot.core.events import GmNotice, Nudge, SceneChanged, WaitChanged
from bot.core.known_gms import gms_not_away, known_gms
from bot.core.log import move_to, record
from bot.core.results import Contact
from bot.core.scene_cache import SceneCache
from bot.core.transaction import Work
from bot.state.autoplay_queue import AutoplayQueue
from bot.store.payloads.log_entries import EntryKind, TakenBackDetail
from bot.store.payloads.wait_terms import RequestWait, WaitKind, WaitStatus, WaitTerms, kinds_that, terms_type
from bot.store.tables import Character, Wait
from engine.errors import Refusal

ANSWERABLE = kinds_that(lambda terms: terms.is_answerable)
ROLLED = kinds_that(lambda terms: terms.is_rolled)
FOR_ANYBODY = kinds_that(lambda terms: terms.is_for_anybody)
FOLLOWING_DICE = kinds_that(lambda terms: terms.follows_dice)
MAX_OPEN_A_MEMBER = 200

_log = logging.getLogger(__name__)


def gm_contact(work: Work, channel_id: int, opener_id: int | None, *, in_place: bool = False) -> Contact:
    """Return where to tell a GM of what happens in that channel, and whom. `in_place` keeps it there."""
    if opener_id and not work.away_until(opener_id):
        return Contact(channel_id, opener_id)
    guild = work.guild
    # A GM by name too, as a role that is not mentionable notifies nobody.
    present = next(iter(gms_not_away(work)), None)
    backstage_id = None if opener_id or in_place else secrets.gm_channel_about(work, channel_id)
    return Contact(backstage_id or channel_id, present, guild.gm_role_id)


def notify_gm(work: Work) -> None:
    """Tell a GM that something secret awaits them, in a way that no player can notice."""
    guild, scene = work.guild, work.local(SceneCache).by_channel.get(work.actor.channel_id)
    known = (scene.gm_id if scene else None, *known_gms(work))
    present = tuple(gm for gm in dict.fromkeys(known) if gm and not work.away_until(gm))
    if not work.is_gm or work.away_until(work.actor.user_id):
        work.emit(GmNotice(secrets.channel_for_gms_only(work) or 0, present, guild.gm_role_id))


def has_gm(work: Work, *, present: bool = False) -> bool:
    """Return whether the server has a GM: one has set a role or a channel, or has acted."""
    guild = work.guild
    named = gm_contact(work, 0, None).user_id if present else known_gms(work)
    return bool(named or guild.gm_role_id or (guild.gm_channel_id and not present))


def is_overdue(work: Work, wait: Wait) -> bool:
    return work.now >= wait.opened_at + work.patience


def restart(work: Work, wait: Wait) -> None:
    """Restart a wait's deadline from now, and put a turn to its player again."""
    wait.opened_at, wait.reminded = work.now, 0
    wait.is_shown = wait.is_shown and wait.kind.terms.has_message
    touch(work, wait)


def involving(character: Character) -> ColumnElement[bool]:
    return or_(Wait.character_id == character.id, Wait.other_id == character.id)


def for_own_character(work: Work) -> ColumnElement[bool]:
    user_id = work.actor.user_id
    own = (Character.owner_id == user_id) | (Character.host_id == user_id)
    # From each wait to its character: no index leads from a host to its extras.
    return work.scope.select(Character.id, by_key=True).where(Character.id == Wait.character_id, own).exists()


def concerning_actor(work: Work) -> ColumnElement[bool]:
    """Return the condition for the waits that the actor opened, or may answer as a player."""
    for_anybody = Wait.kind.in_(FOR_ANYBODY)
    return or_(
        for_own_character(work) & ~for_anybody,
        for_anybody & (Wait.channel_id == work.actor.channel_id),
        Wait.author_id == work.actor.user_id,
    )


async def open_waits(work: Work, *conditions: ColumnElement[bool]) -> Sequence[Wait]:
    query = work.scope.select(Wait).where(Wait.status == WaitStatus.OPEN, *conditions)
    return (await work.session.scalars(query.order_by(Wait.id))).all()


async def get_wait(work: Work, wait_id: int) -> Wait:
    """Load a wait. One that the actor may not see does not exist."""
    wait = await work.scope.load(Wait, wait_id, "wait-unknown")
    if not secrets.readable(work, [wait]):
        raise Refusal("wait-unknown")
    return wait


async def open_requests(work: Work) -> Sequence[Wait]:
    found = await open_waits(work, Wait.kind == RequestWait.kind) if work.guild.may_have_requests else ()
    if work.guild.may_have_requests and not found:
        work.guild.may_have_requests = False
    return found


async def get_open_wait(work: Work, wait_id: int, *kinds: WaitKind) -> Wait:
    """Load a wait in order to act on it, so that what follows is logged in its channel."""
    wait = await get_wait(work, wait_id)
    if wait.kind not in kinds:
        raise Refusal("wait-unknown")
    if wait.status != WaitStatus.OPEN:
        raise Refusal("wait-closed" if wait.kind.terms.has_message else "turn-over", status=wait.status)
    work.place_id = wait.channel_id
    return wait


def terms_of(wait: Wait) -> WaitTerms:
    return terms_type(wait.kind, wait.data).load(wait.data)


def legible(waits: Iterable[Wait]) -> list[Wait]:
    """Return the waits whose terms can be read, so that a damaged row spoils no list."""
    found = []
    for wait in waits:
        try:
            terms_of(wait)
        except (KeyError, ValidationError):
            _log.warning("The wait %s is damaged, and is left out", wait.id)
        else:
            found.append(wait)
    return found


async def _require_room(work: Work) -> None:
    mine = work.scope.count(Wait).filter_by(status=WaitStatus.OPEN, author_id=work.actor.user_id)
    if (await work.session.scalar(mine) or 0) >= MAX_OPEN_A_MEMBER:
        raise Refusal("too-many-waits", limit=MAX_OPEN_A_MEMBER)


async def open_wait(work: Work, character: Character, terms: WaitTerms, **columns: int | None) -> Wait:
    """Open one wait. `columns` are those of its row that are not the actor's channel and id."""
    return (await open_waits_for(work, [character], terms, **columns))[0]


async def open_waits_for(
    work: Work, characters: Iterable[Character], terms: WaitTerms, **columns: int | None
) -> list[Wait]:
    """Open a wait on the same terms for each of the characters."""
    columns = {"channel_id": work.actor.channel_id, "author_id": work.actor.user_id} | columns
    # A group is counted by its first.
    if columns["author_id"] and not terms.follows_dice and not (work.unprompted or columns.get("group_id")):
        await _require_room(work)
    alike = {"guild_id": work.guild.id, "kind": terms.kind, "status": WaitStatus.OPEN, "opened_at": work.now}
    waits = [
        Wait(**alike, **columns, character_id=character.id, data=terms.dump()) for character in characters
    ]
    if waits and not (terms.is_secret or terms.is_about_sheet):
        for key in (*(wait.character_id for wait in waits), columns.get("other_id")):
            hidden_characters.note_awaited(work, await work.scope.find(Character, key), waits[0].channel_id)
    if waits:
        work.session.add_all(waits)
        await work.session.flush()
    for wait in waits:
        wait.group_id = wait.group_id or wait.id
        touch(work, wait)
    return waits


async def close_wait(work: Work, wait: Wait, status: WaitStatus, **result: object) -> None:
    """Close a wait, and add `result` to its terms."""
    await close_waits(work, [wait], status)
    if result:
        amend_wait(work, wait, **result)


async def close_waits(work: Work, waits: Sequence[Wait], status: WaitStatus) -> None:
    """Close waits by one conditional update, so that each is used once whatever runs beside this."""
    if not waits:
        return
    closing = work.scope.update(Wait, by_key=True).where(
        Wait.id.in_([wait.id for wait in waits]), Wait.status == WaitStatus.OPEN
    )
    if len((await work.session.scalars(closing.values(status=status).returning(Wait.id))).all()) < len(waits):
        raise Refusal("wait-closed", status=waits[0].status)
    for wait in waits:
        wait.status = status
        touch(work, wait)


def amend_wait(work: Work, wait: Wait, **changes: object) -> None:
    wait.data = terms_type(wait.kind, wait.data).load(wait.data | changes).dump()
    touch(work, wait)


def touch(work: Work, wait: Wait) -> None:
    if wait.kind == RequestWait.kind:
        work.guild.may_have_requests = True
    if wait.data.get("is_timed"):
        work.guild.timed_groups = work.guild.timed_groups | {wait.group_id}
        work.wake(work.now)
    if wait.scene_id:
        work.local(AutoplayQueue).scene_ids.add(wait.scene_id)
        if wait.opened_at + work.patience > work.now:
            work.wake(wait.opened_at + work.patience)
    if wait.kind.terms.has_message:
        work.emit(WaitChanged(wait.group_id, wait.channel_id))
    # The tracker says whose turn it is, and whose defence is awaited.
    if wait.scene_id and (wait.kind.terms.is_rolled or not wait.kind.terms.has_message):
        work.emit(SceneChanged(wait.scene_id, wait.channel_id))


async def let_lapse(work: Work, wait: Wait, character: Character | None) -> None:
    """Close and log a wait that was contested, or never agreed to, with no GM to judge it."""
    await close_wait(work, wait, WaitStatus.LAPSED)
    move_to(work, record(work, EntryKind.LAPSED, character, TakenBackDetail(what=wait.kind)), wait.channel_id)


def nudge(work: Work, wait: Wait, *user_ids: int | None, about: int | None = None) -> None:
    """Ping those of these who did not just act, and are not away."""
    told = (user for user in dict.fromkeys(user_ids) if user and not work.away_until(user))
    if pinged := tuple(user for user in told if user != work.actor.user_id or work.unprompted):
        earlier = [e for e in work.events if isinstance(e, Nudge) and e.group_id == wait.group_id]
        work.events[:] = [event for event in work.events if event not in earlier]
        everyone = dict.fromkeys((*(user for event in earlier for user in event.user_ids), *pinged))
        work.emit(Nudge(wait.group_id, wait.channel_id, tuple(everyone), about))
