"""The rolls written inside a post."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.payloads.drafts import Rerun
from bot.payloads.values import StoredPhrase
from bot.services.core.access import reads, writes
from bot.services.core.context import Work
from bot.services.core.drafts import keep_question
from bot.services.core.events import owed
from bot.services.rolls import duels
from bot.services.rolls.blows import Duelled
from bot.services.rolls.checks import TEST_OPTIONS, FreeRolled, Tested, roll_free, roll_test
from bot.services.rolls.lines import plan_line
from bot.services.table.lookup import WhichCharacter
from engine.dice import notation
from engine.errors import Answer, Question, Refusal
from engine.phrase import Phrase, clip, say
from engine.text import inline
from engine.text.inline import Written
from engine.text.names import fold
from engine.text.options import Line, parse_dice_line, parse_line

# Refusals that only say that the words between brackets are no roll.
_NOT_A_ROLL = ("unknown-trait", "no-character", "which-character", "option-unknown")


@dataclass(frozen=True, slots=True)
class NotRolled:
    typed: str
    refusal: Refusal

    @property
    def why(self) -> Phrase:
        return self.refusal.phrase


@dataclass(frozen=True, slots=True)
class Explained:
    """A `NotRolled` as the outbox can hold it, with the question that its author may answer."""

    typed: str
    why: StoredPhrase
    draft_id: int | None = None
    answers: tuple[StoredPhrase, ...] = ()


@owed("post")
@dataclass(frozen=True, slots=True)
class PostRolled:
    results: tuple[Tested | FreeRolled | Explained, ...]
    author_id: int | None
    post_id: int | None
    # The places of the results that were asked for in a spoiler.
    spoilers: tuple[int, ...] = ()


@writes
async def roll_post(
    work: Work, found: Sequence[str | Written], addressed: bool = True
) -> tuple[Tested | FreeRolled | NotRolled, ...]:
    """Make the rolls written in a post.

    A faulty roll is explained and does not hold up the others. Unless the post is `addressed` to the bot,
    brackets that hold no roll are the story's own.
    """
    if len(found) > inline.MAX_ROLLS:
        raise Refusal("post-too-many", count=len(found), limit=inline.MAX_ROLLS)
    results: list[Tested | FreeRolled | NotRolled] = []
    shown: list[tuple[Tested | FreeRolled | Explained, bool]] = []
    for written in (Written(item) if isinstance(item, str) else item for item in found):
        try:
            if isinstance(rolled := await roll_written(work, written), Tested | FreeRolled):
                results.append(rolled)
                shown.append((rolled, written.spoiler))
        except Refusal as refusal:
            if addressed or was_meant(written, refusal):
                results.append(NotRolled(clip(written.text), _fit_for_public(work, refusal)))
                shown.append((await explain(work, written, refusal), written.spoiler))
    if shown:
        spoilers = tuple(place for place, (_, spoiler) in enumerate(shown) if spoiler)
        work.tell(
            PostRolled(tuple(item for item, _ in shown), work.actor.user_id, work.actor.origin_id, spoilers)
        )
    return tuple(results)


@reads
async def means_a_roll(work: Work, written: Written) -> bool:
    """Return whether words said to the bot without brackets are a roll, and not talk that begins so."""
    if written.is_surely_a_roll:
        return True
    with suppress(Refusal):
        _, check = await plan_line(work, parse_line(written.text, **TEST_OPTIONS))
        names = work.game(check.system).layout.trait(check.trait).spellings if check.trait else ()
        return any(fold(written.text).startswith(fold(name)) for name in (*names, check.speciality) if name)
    return False


def was_meant(written: Written, refusal: Refusal) -> bool:
    """Return whether brackets that could not be rolled were meant as a roll."""
    return written.is_surely_a_roll or not refusal.key.endswith(_NOT_A_ROLL)


def line_of(written: Written) -> Line:
    own = duels.OPPOSE_OPTIONS if written.command == "oppose" else {**duels.OPPOSE_OPTIONS, **TEST_OPTIONS}
    line = parse_line(written.text, **own, apart=None)
    if written.character and not line.text("character"):
        line = line.but(character=written.character)
    return line.but(done=True) if written.done else line


async def roll_written(work: Work, written: Written) -> Tested | FreeRolled | Duelled | None:
    """Make one roll written in a post.

    A confrontation owes a message of its own, and gives None while it waits.
    """
    line = parse_dice_line(written.text, note=None, secret=None) if written.is_free_dice else line_of(written)
    if line.switch("secret") or (
        written.is_free_dice and fold(notation.parse(line.aptitude).label or "") == "secret"
    ):
        raise Refusal("post-secret")
    if written.is_free_dice:
        return await roll_free(work, line.aptitude, line.text("note"))
    target = line.text("target")
    if not target and written.command != "oppose":
        return await roll_test(work, line)
    if written.spoiler or not target:
        raise Refusal("post-oppose-in-spoiler" if target else "post-oppose-needs-target")
    return await duels.oppose(work, line, target)


def _fit_for_public(work: Work, refusal: Refusal) -> Refusal:
    """Return the refusal, or a vague one where a post's public answer would quote a hidden sheet."""
    quotes_sheet = refusal.key.startswith(("near-miss", "ambiguous-name", "speciality-", "not-the-sheets"))
    return Refusal("post-gm-error") if work.is_gm and quotes_sheet else refusal


async def explain(work: Work, written: Written, refusal: Refusal) -> Explained:
    refusal = _fit_for_public(work, refusal)
    explained = Explained(clip(written.text), refusal.phrase)
    answers = refusal.answers if isinstance(refusal, Question) else ()
    if isinstance(refusal, WhichCharacter) and not work.is_gm:
        answers = tuple(Answer(say("as-is", text=name), {"character": name}) for name in refusal.names[:4])
    # A button would give away what a spoiler hides.
    if not answers or written.spoiler:
        return explained
    if written.is_free_dice:
        asked = Rerun(command="roll", options={"dice": written.text})
    else:
        line = line_of(written)
        asked = Rerun(command="oppose" if line.text("target") else "test", options=line.as_options())
    draft_id = await keep_question(work, asked, answers)
    return replace(explained, draft_id=draft_id, answers=tuple(answer.label for answer in answers[:4]))
