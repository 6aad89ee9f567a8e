"""The rolls written inside a post."""

from dataclasses import dataclass

from bot.payloads.values import StoredPhrase
from bot.services.core.access import writes
from bot.services.core.context import Work
from bot.services.core.events import owed
from bot.services.rolls.checks import TEST_OPTIONS, FreeRolled, Tested, roll_free, roll_test
from engine.errors import Refusal
from engine.phrase import Phrase, clip
from engine.text import inline
from engine.text.options import parse_line


@dataclass(frozen=True, slots=True)
class NotRolled:
    typed: str
    refusal: Refusal

    @property
    def why(self) -> Phrase:
        return self.refusal.phrase


@dataclass(frozen=True, slots=True)
class Explained:
    """A `NotRolled`, as the outbox can hold it."""

    typed: str
    why: StoredPhrase


@owed("post")
@dataclass(frozen=True, slots=True)
class PostRolled:
    results: tuple[Tested | FreeRolled | Explained, ...]
    author_id: int | None
    post_id: int | None


@writes
async def roll_post(work: Work, found: list[str]) -> tuple[Tested | FreeRolled | NotRolled, ...]:
    """A faulty roll is explained and does not hold up the others."""
    if len(found) > inline.MAX_ROLLS:
        raise Refusal("post-too-many", count=len(found), limit=inline.MAX_ROLLS)
    results: list[Tested | FreeRolled | NotRolled] = []
    for typed in found:
        try:
            results.append(await _roll_inline(work, typed))
        except Refusal as refusal:
            results.append(NotRolled(clip(typed), refusal))
    shown = (Explained(r.typed, r.why) if isinstance(r, NotRolled) else r for r in results)
    work.tell(PostRolled(tuple(shown), work.actor.user_id, work.actor.origin_id))
    return tuple(results)


async def _roll_inline(work: Work, typed: str) -> Tested | FreeRolled:
    if inline.is_free_dice(typed):
        line = parse_line(typed, note=None)
        return await roll_free(work, line.aptitude, line.text("note"))
    line = parse_line(typed, **TEST_OPTIONS)
    if line.switch("secret"):
        raise Refusal("post-secret")
    try:
        return await roll_test(work, line)
    except Refusal as refusal:
        # A post's answer is public, and these would quote a hidden sheet.
        quotes_sheet = refusal.key in ("near-miss", "ambiguous-name") or refusal.key.startswith("speciality-")
        if work.is_gm and quotes_sheet:
            raise Refusal("post-gm-error") from None
        raise
