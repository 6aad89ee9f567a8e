"""Going away, and coming back."""

from dataclasses import dataclass

from sqlalchemy import select

from bot.core.events import HandedOver
from bot.core.log import check_note
from bot.core.results import CharacterSummary, LogLine
from bot.core.transaction import Work
from bot.core.use_cases import writes
from bot.features.history.missed_events import Account, account
from bot.state import clocks, lookup, scene_state
from bot.state.wait_views import WaitView, view_waits
from bot.state.waits import gm_contact, legible, notify_gm, open_waits, restart, touch
from bot.store.payloads.row_state import Absence
from bot.store.tables import Character, Scene, Seat, Wait
from engine.errors import Refusal, within
from engine.health import DAY

DEFAULT_DAYS = 7
MAX_DAYS = 90


@dataclass(frozen=True, slots=True)
class Return:
    """What happened to a member's characters while they were away."""

    cards: tuple[CharacterSummary, ...]
    lines: tuple[LogLine, ...]
    earlier: int
    turns_passed: int
    waiting: tuple[WaitView, ...]
    account: Account | None = None


def _set_absence(work: Work, user_id: int, absence: Absence | None) -> None:
    others = {key: known for key, known in work.guild.absences.items() if key != user_id}
    work.guild.absences = others | ({user_id: absence} if absence else {})


async def _waits_of(work: Work, user_id: int) -> list[tuple[Wait, WaitView]]:
    waits = legible(await open_waits(work))
    pairs = zip(waits, await view_waits(work, waits), strict=True)
    return [(wait, view) for wait, view in pairs if (view.player_id or view.gm.user_id) == user_id]


async def _redraw_scenes(work: Work, user_id: int) -> None:
    theirs = select(Seat.scene_id).join(Character).where(Character.owner_id == user_id)
    query = work.scope.select(Scene).where(Scene.open_in.is_not(None))
    for scene in await work.session.scalars(query.where(Scene.id.in_(theirs) | (Scene.host_id == user_id))):
        scene_state.redraw(work, scene)


@writes
async def go_away(work: Work, days: int | None, note: str | None) -> int:
    """Mark the actor as away, and return until when. Giving it again moves the date."""
    user_id, days = (
        work.actor.user_id or 0,
        within("days", DEFAULT_DAYS if days is None else days, 0, MAX_DAYS),
    )
    earlier, waits = work.guild.absences.get(user_id), await _waits_of(work, user_id)
    until, number = work.now + days * DAY, earlier.number if earlier else work.guild.last_number
    _set_absence(work, user_id, Absence(until=until, note=check_note(note), number=number))
    work.wake(work.now if work.guild.timed_groups else until)
    for wait, view in waits:
        gm = gm_contact(work, wait.channel_id, wait.gm_id)
        if view.player_id or view.on_hold or not (gm.user_id or gm.role_id):
            touch(work, wait)
            continue
        restart(work, wait)
        if wait.kind.terms.is_secret:
            notify_gm(work)
        elif wait.kind.terms.has_message:
            work.emit(HandedOver(wait.id, wait.channel_id))
    await _redraw_scenes(work, user_id)
    return until


async def end_absence(work: Work, user_id: int) -> None:
    """End a member's absence, and give whatever waited for them its whole deadline again."""
    absence = work.guild.absences[user_id]
    if not absence.ended:
        _set_absence(work, user_id, absence.but(until=min(absence.until, work.now), ended=True))
        for wait, view in await _waits_of(work, user_id):
            if view.player_id and not view.on_hold:
                restart(work, wait)
        await _redraw_scenes(work, user_id)


@writes
async def come_back(work: Work) -> Return:
    user_id = work.actor.user_id or 0
    if (absence := work.guild.absences.get(user_id)) is None:
        raise Refusal("not-away")
    await end_absence(work, user_id)
    _set_absence(work, user_id, None)
    told = await account(work, absence.number)
    cards = tuple(clocks.card(work, character) for character in await lookup.owned_by(work, user_id))
    lines = tuple(line for deed in told.mine for line in deed.lines)
    return Return(cards, lines, int(told.has_earlier), told.turns_passed, told.waiting, told)
