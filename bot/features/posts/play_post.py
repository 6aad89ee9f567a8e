"""Playing a post: its brackets in order, the questions that they raise, and the end of its turn."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from bot.core import drafts
from bot.core.events import Event, Superseded, Told, owed
from bot.core.log import MAX_NOTE
from bot.core.outbox import pack, unpack
from bot.core.public_types import PublicResult
from bot.core.roll_results import FreeRolled, Tested
from bot.core.transaction import Work
from bot.core.use_cases import reads, writes
from bot.features.duels.resolution import leave_falls_to_tracker
from bot.features.posts.bracket_actions import perform
from bot.features.posts.brackets import read_bracket
from bot.features.posts.unplayed_brackets import Explained, NotRolled, public_reason
from bot.features.scenes import turns
from bot.features.voices import prefixes
from bot.state import lookup, scene_state
from bot.state.roll_sentences import label_of
from bot.state.waits import amend_wait, open_waits
from bot.store.payloads.base import Json
from bot.store.payloads.draft_data import BracketDraft, DraftKind, Rerun
from bot.store.payloads.log_entries import Retold, Visibility
from bot.store.payloads.wait_terms import DuelWait
from bot.store.tables import Character, Draft, Entry, Wait
from engine.errors import Question, QuotesSheet, Refusal
from engine.phrase import Phrase, clip, say
from engine.sentences.acts import Act
from engine.sentences.understanding import Understanding
from engine.text import inline
from engine.text.inline import Written
from engine.text.names import POOL, fold

ROLL_MARK = "🎲"
_MOST_BRACKETS = 20


@dataclass(frozen=True, slots=True)
class Shown:
    """A result of a post, as the outbox would hold it, with a note that the result does not carry."""

    kind: str
    data: Json
    spoiler: bool = False
    note: str | None = None

    @property
    def result(self) -> Event | PublicResult:
        return unpack(self.kind, self.data)


@owed("post_played")
@dataclass(frozen=True, slots=True)
class PostPlayed(PublicResult):
    """The results of a post that has no copy to carry them."""

    shown: tuple[Shown, ...]
    author_id: int | None
    post_id: int | None


@owed("post_asked")
@dataclass(frozen=True, slots=True)
class PostAsked(PublicResult):
    """A bracket that was not played: why, and the readings that its writer may tap."""

    explained: Explained
    author_id: int | None
    post_id: int | None
    spoiler: bool = False


@dataclass(slots=True)
class _Doubt:
    written: Written
    refusal: Refusal
    acts: Sequence[tuple[Phrase, Act]] = ()


@dataclass(slots=True)
class Play:
    """What came of a post's brackets."""

    shown: list[Shown] = field(default_factory=list)
    # What takes the place of each bracket that was played.
    marks: list[tuple[int, int, str]] = field(default_factory=list)
    asked: list[PostAsked] = field(default_factory=list)
    results: list[object] = field(default_factory=list)


async def play(
    work: Work, speaker: Character | None, found: Sequence[Written], *, done: bool = False
) -> Play:
    """Play brackets for their speaker, or for the writer's default character. A faulty one stops no other."""
    played, doubts, since = Play(), list[_Doubt](), len(work.events)
    ender, work.is_post = speaker.name if speaker else None, True
    rolls = (
        [written for written in found[:_MOST_BRACKETS] if await is_meant(work, speaker, written)]
        if found[inline.MAX_ROLLS :]
        else found
    )
    if (count := sum(not written.ends_turn for written in rolls)) > inline.MAX_ROLLS or found[
        _MOST_BRACKETS:
    ]:
        too_many = Refusal(
            "post-too-many", count=len(found) if found[_MOST_BRACKETS:] else count, limit=inline.MAX_ROLLS
        )
        doubts, done, rolls = [_Doubt(found[0], too_many)], done or any(w.ends_turn for w in found), []
    for written in rolls:
        act = None
        try:
            understood = await read_bracket(work, speaker, written)
            if written.is_aside and not written.is_addressed:
                understood = _harmless(understood)
            if any(act.options.get("secret") for act in understood.acts):
                raise Refusal("post-secret")
            if understood.doubt:
                why = Refusal(understood.doubt.key, (), **understood.doubt.values)
                doubts.append(_Doubt(written, why, [(label_of(act), act) for act in understood.acts]))
                done = done or any(act.ends_turn for act in understood.acts)
            elif act := understood.sure:
                if act.ends_turn or act.command == "end":
                    done, ender = True, str(act.options.get("character") or "") or ender
                await _play_one(work, act, written, played)
        except Refusal as refusal:
            doubts.append(_Doubt(written, refusal, _readings_in(refusal, act)))
    if done and not doubts:
        try:
            await _end_turn(work, ender)
        except Refusal as refusal:
            doubts, done = [_Doubt(Written("fin"), refusal)], False
    if scene := await scene_state.scene_in(work, work.actor.channel_id):
        leave_falls_to_tracker(work, scene, since)
    played.asked = await _ask(work, speaker, doubts, keeps_turn=done)
    played.results += [NotRolled(clip(doubt.written.text), doubt.refusal) for doubt in doubts]
    return played


def _harmless(understood: Understanding) -> Understanding:
    """Return what may be played out of character: dice and tests, which answer nothing."""
    act = understood.sure
    if act is None or act.command not in ("roll", "test"):
        return Understanding()
    return Understanding((Act(act.command, act.but(apart=act.command == "test" or None).options),))


async def is_meant(work: Work, speaker: Character | None, written: Written) -> bool:
    """Return whether a bracket is for the bot, and no prose."""
    try:
        understood = await read_bracket(work, speaker, written)
    except Refusal:
        return True
    return bool(understood.acts or understood.doubt)


async def _play_one(work: Work, act: Act, written: Written, played: Play) -> None:
    note = str(act.options.get("note") or "")
    if act.command == "end":
        played.marks.append((*written.span, note))
        return
    earlier = len(work.entries)
    result, mark = await perform(work, act, spoiler=written.spoiler), ROLL_MARK
    _mark_entries(work.entries[earlier:], written, note)
    if isinstance(result, FreeRolled):
        mark = ", ".join(map(str, result.roll.totals or [result.roll.total]))
        mark = f"||{mark}||" if written.hides_itself else mark
    if result is None and note and act.command != "oppose":
        mark = f"{mark} {note}"
    played.marks.append((*written.span, mark))
    if result is not None:
        is_carried = not note or fold(note) in fold(str(pack(result)[1]))
        played.shown.append(Shown(*pack(result), written.spoiler, None if is_carried else clip(note, 500)))
        played.results.append(result)


def _mark_entries(entries: Sequence[Entry], written: Written, note: str) -> None:
    """Keep in the log that a bracket stood in a spoiler, and its note if its use case took none."""
    for entry in entries if written.spoiler else ():
        entry.is_spoiler = True
    told = (e for e in entries if e.visibility == Visibility.PUBLIC and Retold.BOOK in e.kind.retold)
    if note and (first := next(told, None)) and not first.note:
        first.note = clip(note, MAX_NOTE)


def _readings_in(refusal: Refusal, act: Act | None) -> list[tuple[Phrase, Act]]:
    """Return the answers to a use case's own question, as acts."""
    if not isinstance(refusal, Question):
        return []
    base = act or Act("roll", {})
    acts = (
        Act(a.command, {"character": base.options.get("character")}) if a.command else base
        for a in refusal.answers
    )
    return [
        (answer.label, one.but(**answer.options)) for answer, one in zip(refusal.answers, acts, strict=True)
    ]


async def _end_turn(work: Work, typed: str | None) -> None:
    """End the turn: at once, or with the answer to an attack that its character has made in it."""
    scene = await scene_state.require_scene(work)
    character = await lookup.acting(work, typed) if typed else await lookup.default_or_none(work)
    if character and (turn_id := await scene_state.turn_of_roller(work, character)):
        attacks = await open_waits(work, scene_state.duels_of(scene), Wait.id > turn_id)
        for wait in reversed(attacks):
            if DuelWait.load(wait.data).attack.character_id == character.id:
                return amend_wait(work, wait, ends_turn_id=turn_id)
    await turns.end_turn(work, typed)


async def _ask(
    work: Work, speaker: Character | None, doubts: Sequence[_Doubt], *, keeps_turn: bool
) -> list[PostAsked]:
    asked, actor = [], work.actor
    is_hidden = speaker.player_id is None if speaker else work.is_gm
    offers = [_fit_to_offer(work, doubt, is_hidden=is_hidden) for doubt in doubts]
    ends_turn = keeps_turn and all(offers)
    for doubt, acts in zip(doubts, offers, strict=True):
        why = await public_reason(work, doubt.refusal, doubt.written.text)
        why = say("post-gm-error") if is_hidden and doubt.acts and not acts else why
        explained = Explained(clip(doubt.written.text), why)
        if acts:
            draft = BracketDraft(
                acts=tuple(Rerun(command=act.command, options=dict(act.options)) for _, act in acts),
                character_id=speaker.id if speaker else None,
                post_id=actor.origin_id,
                ends_turn=ends_turn,
                turn_id=await scene_state.turn_of_roller(work, speaker) if ends_turn else None,
            )
            labels = tuple(label for label, _ in acts)
            explained = replace(explained, draft_id=await drafts.keep_draft(work, draft), answers=labels)
        explained = replace(explained, keeps_turn=keeps_turn and doubt is doubts[-1])
        asked.append(PostAsked(explained, actor.user_id, actor.origin_id, doubt.written.spoiler))
    return asked


def _fit_to_offer(work: Work, doubt: _Doubt, *, is_hidden: bool) -> list[tuple[Phrase, Act]]:
    """Return the readings whose buttons give away neither a spoiler nor a hidden sheet."""
    typed = fold(doubt.written.text)
    listed = {trait.code for game in work.games.values() for trait in game.rollable}

    def quotes_sheet(act: Act) -> bool:
        # A roll that no game lists is the sheet's own.
        words = str(act.options.get("aptitude") or "").split()
        is_listed = any(POOL.fullmatch(word) for word in words) or " ".join(words) in listed
        names = ("spe", "using") if is_listed else ("aptitude", "spe", "using")
        return any(fold(str(act.options.get(name) or "")) not in typed for name in names)

    if doubt.written.spoiler or (is_hidden and isinstance(doubt.refusal, QuotesSheet)):
        return []
    return [(label, act) for label, act in doubt.acts if not (is_hidden and quotes_sheet(act))]


@writes
async def roll_post(
    work: Work, found: Sequence[str | Written], addressed: bool = True, post: str = ""
) -> tuple[Tested | FreeRolled | NotRolled, ...]:
    """Play the brackets of a post that no character opens, and return its tests, dice and faults.

    In a post that is `addressed` to the bot, brackets that hold no roll are explained too. A line of `post`
    that begins with a prefix is played by its character.
    """
    brackets = [Written(item) if isinstance(item, str) else item for item in found]
    speeches = await prefixes.speeches_after_narration(work, post) if post else []

    def speaker_of(written: Written) -> Character | None:
        return next((s.speaker for s in speeches if s.start <= written.span[0] < s.end), None)

    played = Play()
    for speaker, own in groupby(brackets, speaker_of):
        one = await play(work, speaker, [replace(written, is_addressed=addressed) for written in own])
        played.shown, played.asked = played.shown + one.shown, played.asked + one.asked
        played.results += one.results
    if played.shown:
        work.events.insert(
            0,
            Told(
                PostPlayed(tuple(played.shown), work.actor.user_id, work.actor.origin_id),
                work.actor.channel_id,
            ),
        )
    for asked in played.asked:
        work.tell(asked)
    return tuple(result for result in played.results if isinstance(result, Tested | FreeRolled | NotRolled))


@reads
async def means_a_roll(work: Work, written: Written) -> bool:
    """Return whether words said to the bot without brackets are a roll, and not mere talk."""
    try:
        return written.is_surely_a_roll or (await read_bracket(work, None, written)).sure is not None
    except Refusal:
        return False


@writes
async def settle_bracket(work: Work, draft_id: int, place: int, message_id: int | None) -> None:
    """Play the reading that was tapped, or with -1 none, and remove the question that `message_id` shows."""
    draft = BracketDraft.load((await drafts.own_draft(work, DraftKind.BRACKET, draft_id)).data)
    await drafts.drop_draft(work, DraftKind.BRACKET, draft_id)
    played, ender, work.is_post = Play(), None, True
    speaker = await lookup.by_id(work, draft.character_id) if draft.character_id else None
    if place >= 0:
        act = Act(draft.acts[place].command, draft.acts[place].options)
        act = act.but(character=speaker.name) if speaker and act.command != "roll" else act
        ender = str(act.options.get("character") or "") or None
        await _play_one(work, act, Written(""), played)
        draft = draft.but(ends_turn=True) if act.command == "end" else draft
    ender = speaker.name if speaker else ender
    if draft.ends_turn and not await _has_other_questions(work, draft):
        character = await lookup.acting(work, ender) if ender else await lookup.default_or_none(work)
        turn_id = await scene_state.turn_of_roller(work, character) if character else None
        if turn_id and draft.turn_id in (None, turn_id):
            await _end_turn(work, ender)
    if played.shown:
        work.events.insert(0, Told(PostPlayed(tuple(played.shown), None, None), work.actor.channel_id))
    if message_id:
        work.emit(Superseded(work.actor.channel_id, message_id))


async def _has_other_questions(work: Work, draft: BracketDraft) -> bool:
    mine = work.scope.select(Draft.data).filter_by(user_id=work.actor.user_id, kind=DraftKind.BRACKET)
    return any(data["post_id"] == draft.post_id for data in await work.session.scalars(mine))
