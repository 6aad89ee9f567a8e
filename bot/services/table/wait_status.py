"""Reading what waits: for its message, for `/pending` and for reminders."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import or_, select

from bot.payloads.entries import EntryKind
from bot.payloads.waits import (
    AnnouncementWait,
    ApprovalWait,
    DuelWait,
    RequestWait,
    TurnWait,
    WaitKind,
    WaitStatus,
    WaitTerms,
    WoundWait,
    terms_type,
)
from bot.services.core import secrets
from bot.services.core.access import reads, writes
from bot.services.core.context import Work
from bot.services.core.outbox import unpack
from bot.services.core.results import CharacterSummary, Contact
from bot.services.table import clocks
from bot.services.table.waits import for_own_character, get_wait, gm_contact, legible, open_waits, terms_of
from bot.store.tables import Character, Entry, Scene, Wait
from engine.dice.roll import Check
from engine.health import DAY
from engine.sheets.model import Review

# How long a point regained stays news.
_RECENT = 2 * DAY


@dataclass(frozen=True, slots=True)
class WaitView:
    id: int
    group_id: int
    kind: WaitKind
    status: WaitStatus
    guild_id: int
    channel_id: int
    # The channel and id of the message that shows it.
    message: tuple[int, int] | None
    announced: bool
    scene_id: int | None
    card: CharacterSummary | None
    other: CharacterSummary | None
    author_id: int | None
    # The player who is awaited; None when it is the GM.
    player_id: int | None
    gm: Contact
    opened_at: int
    deadline: int | None
    # What the reader may see of its terms.
    data: Mapping[str, Any]
    # The host, for a wait in a player's scene.
    host_id: int | None = None
    # Whether nobody need act on it for now.
    on_hold: bool = False
    # Whether its scene has yet to start.
    is_gathering: bool = False
    is_contested: bool = False
    # Of a sheet that waits for a GM.
    review: Review | None = None

    @property
    def result(self) -> object:
        """The dice that its message shows, once there are some."""
        terms = self.terms
        if isinstance(terms, DuelWait | WoundWait | AnnouncementWait) and terms.result:
            return unpack("tested" if isinstance(terms, AnnouncementWait) else "duelled", terms.result)
        return None

    @property
    def terms(self) -> WaitTerms:
        return terms_type(self.kind, self.data).load(self.data)

    @property
    def is_about_sheet(self) -> bool:
        """Such a wait is shown in the GM channel, if there is one."""
        return self.kind == WaitKind.APPROVAL or bool(getattr(self.terms, "goods", None))

    @property
    def choices(self) -> tuple[str, ...]:
        """The Spécialités that it may be answered with."""
        terms = self.terms
        is_open_to_choice = isinstance(terms, RequestWait) or (
            isinstance(terms, DuelWait) and not terms.counter
        )
        return getattr(terms, "choices", ()) if is_open_to_choice else ()


@dataclass(frozen=True, slots=True)
class Recovering:
    """A character of the reader's that has just regained a point, or may try for one."""

    card: CharacterSummary
    regained: bool
    may_attempt: bool


@dataclass(frozen=True, slots=True)
class Pending:
    mine: tuple[WaitView, ...]
    others: tuple[WaitView, ...]
    down: tuple[CharacterSummary, ...]
    is_gm: bool
    recoveries: tuple[Recovering, ...] = ()


async def view_waits(work: Work, waits: Sequence[Wait], *, unblind: bool = False) -> tuple[WaitView, ...]:
    if not waits:
        return ()
    ids = {
        character_id for wait in waits for character_id in (wait.character_id, wait.other_id) if character_id
    }
    characters = (await work.session.scalars(select(Character).where(Character.id.in_(ids)))).all()
    cards: dict[int | None, CharacterSummary] = {
        character.id: clocks.card(work, character) for character in characters
    }
    scenes = {key: await work.find(Scene, key) for key in {wait.scene_id for wait in waits}}
    views = (_view(work, wait, cards, scenes[wait.scene_id], unblind) for wait in waits)
    return tuple(_reviewed(work, view, characters) for view in views)


def _reviewed(work: Work, view: WaitView, characters: Sequence[Character]) -> WaitView:
    if view.kind != WaitKind.APPROVAL or not view.card or not isinstance(terms := view.terms, ApprovalWait):
        return view
    character = next(character for character in characters if character.id == view.card.id)
    return replace(view, review=work.review(character, terms.sheet))


def _view(
    work: Work, wait: Wait, cards: dict[int | None, CharacterSummary], scene: Scene | None, unblind: bool
) -> WaitView:
    terms, card, other = terms_of(wait), cards.get(wait.character_id), cards.get(wait.other_id)
    for_gm, host_id = wait.handed_over or wait.kind == WaitKind.APPROVAL, scene.host_id if scene else None
    message_id = scene.message_id if scene and wait.kind == WaitKind.TURN else wait.message_id
    attacker = card if isinstance(terms, DuelWait) and terms.counter else other
    veiled = (
        terms.blind if isinstance(terms, RequestWait) else attacker is not None and attacker.player_id is None
    )
    player_id = card.player_id if card and not for_gm else None
    is_timed = (
        work.guild.deadline_hours or host_id or wait.kind == WaitKind.ANNOUNCEMENT
    ) and not work.away_until(player_id)
    return WaitView(
        id=wait.id,
        group_id=wait.group_id,
        kind=wait.kind,
        status=wait.status,
        guild_id=wait.guild_id,
        channel_id=wait.channel_id,
        message=(wait.message_channel_id or wait.channel_id, message_id) if message_id else None,
        announced=wait.announced,
        scene_id=wait.scene_id,
        card=card,
        other=other,
        author_id=wait.author_id,
        player_id=player_id,
        gm=gm_contact(work, wait.channel_id, wait.gm_id),
        opened_at=wait.opened_at,
        deadline=wait.opened_at + work.patience if is_timed else None,
        data=wait.data if unblind else terms.for_players(wait.data, veiled=veiled),
        host_id=host_id,
        is_contested=wait.handed_over,
        is_gathering=bool(scene and scene.notes.gathering),
        on_hold=is_on_hold(work, wait, terms),
    )


def is_on_hold(work: Work, wait: Wait, terms: WaitTerms) -> bool:
    """A turn that waits for something else, or an announcement that its author may not roll alone."""
    if isinstance(terms, AnnouncementWait) and not terms.objection:
        return claims_bonus(terms.check) or work.now < wait.opened_at + work.patience // 2
    return isinstance(terms, TurnWait) and terms.hold is not None


def claims_bonus(check: Check) -> bool:
    return check.mod > 0 or check.granted > 0


@reads
async def view_wait(work: Work, wait_id: int) -> WaitView:
    (view,) = await view_waits(work, [await get_wait(work, wait_id)])
    return view


@reads
async def view_group(work: Work, wait_id: int, *, unblind: bool = False) -> tuple[WaitView, ...]:
    """The waits that share this one's message."""
    if unblind:
        work.require_gm()
    query = select(Wait).where(Wait.group_id == (await get_wait(work, wait_id)).group_id).order_by(Wait.id)
    return await view_waits(work, (await work.session.scalars(query)).all(), unblind=unblind)


@writes
async def mark_announced(work: Work, group_id: int, message: tuple[int, int] | None) -> None:
    """With no `message`, Discord refused it for good; `/pending` still lists the wait."""
    query = select(Wait).where(Wait.guild_id == work.guild.id, Wait.group_id == group_id)
    for wait in await work.session.scalars(query):
        wait.announced = True
        wait.message_channel_id, wait.message_id = message or (None, None)


@reads
async def pending(work: Work) -> Pending:
    user_id = work.actor.user_id
    # Anybody may witness an announcement, in its channel.
    to_witness = (Wait.kind == WaitKind.ANNOUNCEMENT) & (Wait.channel_id == work.actor.channel_id)
    mine_to_answer = for_own_character(work) & (Wait.kind != WaitKind.ANNOUNCEMENT)
    concerns_me = or_(mine_to_answer, Wait.author_id == user_id, to_witness)
    waits = await open_waits(work, *(() if work.is_gm else (concerns_me,)))
    views = tuple(
        # A sheet's message may be in the GM channel.
        view
        if not view.message or secrets.may_read_in(work, view.message[0])
        else replace(view, message=None)
        for view in await view_waits(work, legible(secrets.readable(work, waits)))
    )
    mine = tuple(
        view
        for view in views
        if not view.on_hold and (view.player_id == user_id or (work.is_gm and view.player_id is None))
    )
    down: tuple[CharacterSummary, ...] = ()
    if work.is_gm:
        fallen = select(Character).where(Character.guild_id == work.guild.id, Character.health == 0)
        concerning = await work.session.scalars(
            fallen.where(or_(Character.owner_id.is_not(None), Character.held))
        )
        down = tuple(
            clocks.card(work, character) for character in concerning if clocks.is_down(work, character)
        )
    my_ids = {view.id for view in mine}
    others = tuple(view for view in views if view.id not in my_ids)
    return Pending(mine, others, down, work.is_gm, await _recoveries(work))


async def _recoveries(work: Work) -> tuple[Recovering, ...]:
    own = select(Character).filter_by(guild_id=work.guild.id, owner_id=work.actor.user_id, held=False)
    found = []
    for character in (await work.session.scalars(own.where(Character.revision > 0))).all():
        if not clocks.is_playable(work, character) or not work.game_of(character).care:
            continue
        gauge, now = clocks.gauge_of(work, character), clocks.vitals_now(work, character)
        earlier = gauge.settle(character.vitals, clocks.own_time(work, character) - _RECENT)
        last = select(Entry).filter_by(character_id=character.id).order_by(Entry.number.desc()).limit(1)
        entry = await work.session.scalar(last)
        logged = entry is not None and entry.kind == EntryKind.RECOVERY and entry.at > work.now - _RECENT
        may_attempt = gauge.next_point_in(now) is not None and clocks.may_attempt(work, character)
        if may_attempt or logged or now.health > earlier.health:
            found.append(
                Recovering(clocks.card(work, character), logged or now.health > earlier.health, may_attempt)
            )
    return tuple(found)
