"""Reading what waits: for its message, for `/pending` and for reminders."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import or_, select

from bot.payloads.waits import DuelWait, RequestWait, WaitKind, WaitStatus, WaitTerms, terms_type
from bot.services.core import clocks
from bot.services.core.access import reads, writes
from bot.services.core.context import Work
from bot.services.core.results import CharacterSummary, Contact
from bot.services.core.waits import for_own_character, get_wait, gm_contact, open_waits, terms_of
from bot.store.tables import Character, Scene, Wait
from engine.health import HOUR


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

    @property
    def terms(self) -> WaitTerms:
        return terms_type(self.kind, self.data).load(self.data)

    @property
    def choices(self) -> tuple[str, ...]:
        """The Spécialités that it may be answered with."""
        terms = self.terms
        return terms.choices if isinstance(terms, DuelWait | RequestWait) else ()


@dataclass(frozen=True, slots=True)
class Pending:
    mine: tuple[WaitView, ...]
    others: tuple[WaitView, ...]
    down: tuple[CharacterSummary, ...]
    is_gm: bool


async def view_waits(work: Work, waits: Sequence[Wait], *, unblind: bool = False) -> tuple[WaitView, ...]:
    if not waits:
        return ()
    ids = {
        character_id for wait in waits for character_id in (wait.character_id, wait.other_id) if character_id
    }
    characters = await work.session.scalars(select(Character).where(Character.id.in_(ids)))
    cards: dict[int | None, CharacterSummary] = {
        character.id: clocks.card(work, character) for character in characters
    }
    trackers: dict[int | None, int | None] = {}
    if scene_ids := {wait.scene_id for wait in waits if wait.kind == WaitKind.TURN}:
        rows = await work.session.execute(select(Scene.id, Scene.message_id).where(Scene.id.in_(scene_ids)))
        trackers = {row.id: row.message_id for row in rows}
    return tuple(_view(work, wait, cards, trackers, unblind) for wait in waits)


def _view(
    work: Work,
    wait: Wait,
    cards: dict[int | None, CharacterSummary],
    trackers: dict[int | None, int | None],
    unblind: bool,
) -> WaitView:
    card = cards.get(wait.character_id)
    for_gm = wait.handed_over or wait.kind == WaitKind.APPROVAL
    message_id = trackers.get(wait.scene_id) if wait.kind == WaitKind.TURN else wait.message_id
    hours = work.guild.deadline_hours
    terms, other = terms_of(wait), cards.get(wait.other_id)
    veiled = terms.blind if isinstance(terms, RequestWait) else other is not None and other.owner_id is None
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
        player_id=card.owner_id if card and not for_gm else None,
        gm=gm_contact(work, wait.channel_id, wait.gm_id),
        opened_at=wait.opened_at,
        deadline=wait.opened_at + hours * HOUR if hours else None,
        data=wait.data if unblind else terms.for_players(wait.data, veiled=veiled),
    )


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
    concerns_me = () if work.is_gm else (or_(for_own_character(work), Wait.author_id == user_id),)
    views = await view_waits(work, await open_waits(work, *concerns_me))
    mine = tuple(
        view for view in views if view.player_id == user_id or (work.is_gm and view.player_id is None)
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
    return Pending(mine, tuple(view for view in views if view.id not in my_ids), down, work.is_gm)
