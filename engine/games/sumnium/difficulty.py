"""Sumnium Mundum's difficulties, and the outcome of a score against one."""

import re

from engine.dice.roll import Difficulty
from engine.errors import Refusal
from engine.phrase import Phrase, clip, say
from engine.text.names import bare_difficulty, matches

MAX_DIFFICULTY = 10
HARDEST_NAMED = 4
EASY = Difficulty(0, "success")
IMPOSSIBLE = Difficulty(None, "failure")

_NAMES = (
    ("facile", "easy", EASY),
    ("relativement facile", "fairly easy", Difficulty(1)),
    ("moyenne", "medium", Difficulty(2)),
    ("difficile", "hard", Difficulty(3)),
    ("très difficile", "very hard", Difficulty(4)),
    ("impossible", "impossible", IMPOSSIBLE),
)

WORDS = ("moyen", *(str(name_difficulty) for *names, _ in _NAMES for name_difficulty in names))


def parse(text: str) -> Difficulty:
    """Read a difficulty typed as a number, or as a name in French or English, or refuse it."""
    text = bare_difficulty(text)
    if re.fullmatch("[0-9]{1,2}", text) and int(text) <= MAX_DIFFICULTY:
        return Difficulty(int(text)) if int(text) else EASY
    found = matches(text, [(name, level) for *names, level in _NAMES for name in map(str, names)])
    if len(found) != 1:
        raise Refusal("sumnium-bad-difficulty", typed=clip(text), limit=MAX_DIFFICULTY)
    return found[0]


def outcome(score: int, difficulty: Difficulty | None, exceptional_margin: int = 1) -> str | None:
    """Return the outcome of a number of successes, or None if there is no difficulty to judge it by."""
    if difficulty and difficulty.automatic:
        return difficulty.automatic
    if score == 0:
        return "critical"
    if difficulty is None or difficulty.value is None:
        return None
    if score < difficulty.value:
        return "failure"
    return "exceptional" if score >= difficulty.value + exceptional_margin else "success"


def name_difficulty(difficulty: Difficulty) -> Phrase:
    """Return the message that names a difficulty."""
    if difficulty.value is None:
        return say("sumnium-impossible")
    return say("sumnium-difficulty", value=difficulty.value)


def verdict(score: int, difficulty: Difficulty | None, result: str | None = None) -> Phrase:
    """Return the headline for a score. `result` is the logged outcome, which wins over today's rules."""
    result = result or outcome(score, difficulty)
    if difficulty is None:
        if result:
            return say("sumnium-verdict-none")
        return say(
            "sumnium-verdict-open", score=score, met=name_difficulty(Difficulty(min(score, HARDEST_NAMED)))
        )
    if difficulty.automatic or difficulty.value is None:
        return say("sumnium-verdict-automatic", outcome=result)
    margin = abs(score - difficulty.value)
    return say(
        f"sumnium-verdict-{result}", score=score, difficulty=name_difficulty(difficulty), margin=margin
    )
