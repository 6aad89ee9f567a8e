"""Writing the numbered log, and reading a roll back from it."""

from bot.core import secrets
from bot.core.events import RolledInSecret
from bot.core.hidden_characters import HiddenMentions
from bot.core.results import Rolled
from bot.core.transaction import Work
from bot.store.payloads.log_entries import Detail, EntryKind, RollDetail, Visibility, detail_type
from bot.store.tables import Character, Entry
from engine.dice.marks import Piece, read_marks, unmarked
from engine.dice.roll import Difficulty, Roll
from engine.errors import Refusal
from engine.text.names import tidy

MAX_NOTE = 500


def check_note(note: str | None) -> str | None:
    note = tidy(note or "")
    if len(note) > MAX_NOTE:
        raise Refusal("note-too-long", limit=MAX_NOTE)
    return note or None


def check_posted_note(work: Work, note: str | None) -> str | None:
    """Check a note that the bot will post for the actor, who must be free to post it themselves."""
    if note := check_note(note):
        work.require_right_to_post()
    return note


def record(
    work: Work,
    kind: EntryKind,
    character: Character | None = None,
    detail: Detail | None = None,
    *,
    hidden: bool = False,
    by_itself: bool = False,
) -> Entry:
    assert isinstance(detail or Detail(), detail_type(kind)), f"not the detail of {kind}"
    number = work.guild.last_number = work.guild.last_number + 1
    work.journal.first_number = work.journal.first_number or number
    owner_id = character.owner_id if character else None
    channel_id = work.place_id or work.actor.channel_id
    entry = Entry().fill(
        guild_id=work.guild.id,
        number=number,
        at=work.now,
        kind=kind,
        visibility=Visibility.HIDDEN if hidden else Visibility.PUBLIC,
        user_id=None if by_itself else work.actor.user_id,
        channel_id=channel_id,
        was_public=secrets.is_public(work, channel_id),
        origin_id=work.actor.origin_id,
        character_id=character.id if character else None,
        character_name=character.name if character else None,
        owner_id=owner_id,
        npc=character is not None and owner_id is None,
        detail=detail.dump() if detail else {},
    )
    work.session.add(entry)
    work.entries.append(entry)
    if character and character.is_hidden:
        work.local(HiddenMentions).logged.append((character, entry))
    return entry


def move_to(work: Work, entry: Entry, channel_id: int) -> None:
    """Make an entry belong to another channel than the rest of its transaction's."""
    entry.channel_id, entry.was_public = channel_id, secrets.is_public(work, channel_id)


def amend(entry: Entry, **changes: object) -> None:
    entry.detail = detail_type(entry.kind).load(entry.detail | changes).dump()


def keep_secret(work: Work, entry: Entry) -> None:
    entry.visibility = Visibility.SECRET
    work.carries_secret = True
    if channel_id := secrets.gm_channel_for_line(work):
        work.emit(RolledInSecret(entry.number, channel_id))


def drawn(entry: Entry) -> tuple[Piece, ...]:
    return read_marks(entry.drawn) if entry.drawn else unmarked(entry.faces or ())


def rolled(entry: Entry, roll: Roll | None = None) -> Rolled:
    """Return a logged roll, fit to show, from nothing but what was stored."""
    detail = RollDetail.load(entry.detail)
    marks = tuple(piece for piece in drawn(entry) if not isinstance(piece, str))
    if roll is None:
        chains = tuple(tuple(mark.face for mark in die) for die in marks)
        roll = Roll(detail.check, tuple(entry.faces or ()), chains, entry.score or 0)
    automatic = entry.outcome if detail.automatic else None
    difficulty = (
        Difficulty(entry.difficulty, automatic) if automatic or entry.difficulty is not None else None
    )
    for_another = entry.character_id is not None and entry.owner_id != entry.user_id
    by_gm = for_another and not detail.unprompted if detail.by_gm is None else detail.by_gm
    facts = (difficulty, entry.outcome, entry.note, entry.user_id, by_gm, marks)
    manner = (detail.unprompted, detail.helped, detail.witnessed)
    paid = () if entry.npc else tuple(detail.paid.items())
    return Rolled(
        entry.number,
        entry.character_name,
        roll,
        *facts,
        *manner,
        paid,
        detail.backlash,
        detail.wording,
        detail.flashback,
    )
