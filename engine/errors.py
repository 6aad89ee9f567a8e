"""The one error that users are meant to read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.phrase import Phrase


class Refusal(Exception):
    """Bad input or a rule in the way. `details` are listed under the main sentence."""

    def __init__(self, key: str, /, details: Sequence[Phrase] = (), **values: object) -> None:
        super().__init__(key, values)
        self.key = key
        self.phrase = Phrase(key, values)
        self.details = tuple(details)


@dataclass(frozen=True, slots=True)
class Answer:
    """One way to go on: the same command with these options changed, or another with only these."""

    label: Phrase
    options: Mapping[str, str | int | bool | None]
    command: str | None = None


class Question(Refusal):
    """Several readings remain. Nothing is done, and each is offered."""

    def __init__(self, key: str, answers: Sequence[Answer], /, **values: object) -> None:
        super().__init__(key, (), **values)
        self.answers = tuple(answers)


def within(option: str, value: int, low: int, high: int) -> int:
    if not low <= value <= high:
        raise Refusal("out-of-range", option=option, value=str(value), low=low, high=high)
    return value


class TooCostly(Refusal):
    """The refusal of odds that would take too long to work out."""

    def __init__(self) -> None:
        super().__init__("odds-too-costly")
