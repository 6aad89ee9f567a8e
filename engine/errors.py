"""The one error that users are meant to read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.phrase import Phrase, Value


class Refusal(Exception):
    """Bad input or a rule in the way. `details` are listed under the main sentence."""

    def __init__(self, key: str, /, details: Sequence[Phrase] = (), **values: Value) -> None:
        super().__init__(key, values)
        self.key = key
        self.phrase = Phrase(key, values)
        self.details = tuple(details)

    @property
    def in_public(self) -> Phrase:
        """What a channel is told, where the refusal answers a post and so has other readers."""
        return self.phrase


class NotUnderstood(Refusal):
    """No trait, option or character goes with the words, which may then be no roll at all."""


class AmbiguousName(Refusal):
    """Several names fit what was typed."""

    def __init__(self, typed: str, names: Sequence[str]) -> None:
        super().__init__("ambiguous-name", typed=typed, names=names)


class NearMiss(Refusal):
    """No name fits what was typed, but some are close to it."""

    def __init__(self, typed: str, names: Sequence[str]) -> None:
        super().__init__("near-miss", typed=typed, names=names)


class QuotesSheet(Refusal):
    """A refusal that tells what is on a sheet, which for a non-player character only GMs may read."""


class WrongSpeciality(QuotesSheet):
    """The sheet has that Spécialité or Atout, but it cannot be rolled in this way."""


class UnreadableDice(Refusal):
    """Free dice that are not written in a way that can be rolled."""


class TooManyDice(Refusal):
    """Free dice that pass the limit on their number."""


@dataclass(frozen=True, slots=True)
class Answer:
    """One way to go on: the same command with these options changed, or another with only these."""

    label: Phrase
    options: Mapping[str, str | int | bool | None]
    command: str | None = None


class Question(Refusal):
    """Several readings remain. Nothing is done, and each is offered."""

    def __init__(self, key: str, answers: Sequence[Answer], /, **values: Value) -> None:
        super().__init__(key, (), **values)
        self.answers = tuple(answers)


class NotTheSheetsDice(Question, QuotesSheet):
    """A line states dice that differ from its sheet's."""


def within(option: str, value: int, low: int, high: int) -> int:
    if not low <= value <= high:
        raise Refusal("out-of-range", option=option, value=str(value), low=low, high=high)
    return value


class TooCostly(Refusal):
    """The refusal of odds that would take too long to work out."""

    def __init__(self) -> None:
        super().__init__("odds-too-costly")


class NotAllowed(Refusal):
    """The member may not do this here, whatever they type."""
