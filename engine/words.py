"""A game's own words for what every game has: its scores, its results, the parts of its sheets."""

from dataclasses import dataclass
from typing import Literal

from engine.errors import NotUnderstood, Refusal
from engine.phrase import Phrase, Value

# docs/adding-a-game.md says what each is for, and which values it gets.
WordKey = Literal[
    "topic", "help", "result", "luck", "chart", "score", "score-name", "level", "level-name", "cost", "asset",
    "detail", "group", "page", "guide", "sheet-level", "unknown-trait", "no-care", "no-combat",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Words:
    """A game's own words, as the keys of its locale file that start with `prefix`."""

    prefix: str

    def __call__(self, word: WordKey, of: str = "", /, **values: Value) -> Phrase:
        """Return the message for a word. `of` picks one where a game has several, such as its groups."""
        return Phrase(f"{self.prefix}-{word}-{of}" if of else f"{self.prefix}-{word}", values)

    def refusal(self, word: WordKey, /, **values: Value) -> Refusal:
        """Return a refusal whose message is this word."""
        phrase = self(word, **values)
        return (NotUnderstood if word == "unknown-trait" else Refusal)(phrase.key, (), **phrase.values)
