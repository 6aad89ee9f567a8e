"""The one error that users are meant to read."""

from collections.abc import Sequence

from engine.phrase import Phrase


class Refusal(Exception):
    """Bad input or a rule in the way. `details` are listed under the main sentence."""

    def __init__(self, key: str, /, details: Sequence[Phrase] = (), **values: object) -> None:
        super().__init__(key, values)
        self.key = key
        self.phrase = Phrase(key, values)
        self.details = tuple(details)


def within(option: str, value: int, low: int, high: int) -> int:
    if not low <= value <= high:
        raise Refusal("out-of-range", option=option, value=str(value), low=low, high=high)
    return value
