"""Saying why a roll of a post was not made."""

from dataclasses import dataclass

from bot.payloads.values import StoredPhrase
from bot.services.core.context import Work
from bot.services.core.events import owed
from bot.services.rolls.checks import FreeRolled, Tested
from engine.errors import Refusal
from engine.phrase import Phrase
from engine.text.inline import Written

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
    # Whether its post asked to end a turn, which goes on.
    keeps_turn: bool = False


@owed("post")
@dataclass(frozen=True, slots=True)
class PostRolled:
    results: tuple[Tested | FreeRolled | Explained, ...]
    author_id: int | None
    post_id: int | None
    # The places of the results that were asked for in a spoiler.
    spoilers: tuple[int, ...] = ()


def was_meant(written: Written, refusal: Refusal) -> bool:
    """Return whether brackets that could not be rolled were meant as a roll."""
    return written.is_surely_a_roll or not refusal.key.endswith(_NOT_A_ROLL)


def fit_for_public(work: Work, refusal: Refusal) -> Refusal:
    """Return the refusal, or a vague one where a post's public answer would quote a hidden sheet."""
    quotes_sheet = refusal.key.startswith(("near-miss", "ambiguous-name", "speciality-", "not-the-sheets"))
    return Refusal("post-gm-error") if work.is_gm and quotes_sheet else refusal
