"""A defined game's words: the locale's sentences, around the names that its file gives."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.defined.definition import Conditions, Definition, Outcome, Span
from engine.defined.outcomes import Verdict
from engine.phrase import Phrase, Value, clip, say
from engine.words import Word, Words


@dataclass(frozen=True, slots=True)
class DefinedWords(Words):
    """The words of every defined game, with the values that make some of them this one's."""

    own: Mapping[str, Mapping[str, Value]] = field(default_factory=dict, compare=False)

    def __call__(self, word: Word, of: str = "", /, **values: Value) -> Phrase:
        if word in ("score", "level"):
            # A suggestion may come back with its label, where a plain minus would read as a malus.
            values = {name: str(value).replace("-", "\u2011") for name, value in values.items()}
        return Words.__call__(self, word, of, **self.own.get(word, {}), **values)


def words_for(definition: Definition, sample: str, *, takes_difficulty: bool) -> Words:
    """Return a game's words. `sample` is a sheet's scores, as they are typed."""
    named = {"game": definition.name}
    lines = _help_lines(definition, sample, takes_difficulty=takes_difficulty)
    own: dict[str, Mapping[str, Value]] = dict.fromkeys(("topic", "unknown-trait", "no-combat"), named)
    own["no-care"] = named | {"rests": bool(definition.health and definition.health.recovery_hours)}
    own["help"] = {"lines": _stacked(lines)}
    own["sheet-level"] = {"low": definition.skills.min if definition.skills else 0}
    return DefinedWords("defined", own)


def label_of(verdict: Verdict) -> Phrase | None:
    """Return an outcome's name: the file's, else its result's."""
    if verdict.outcome and verdict.outcome.name:
        return say("as-is", text=verdict.outcome.name)
    return say("defined-plain", result=verdict.result) if verdict.result else None


def signed(number: int) -> str:
    """Return a number with its sign."""
    return f"{number:+}".replace("-", "−")


def _stacked(lines: list[Phrase]) -> Phrase:
    first, *rest = lines
    return say("defined-lines", first=first, rest=_stacked(rest)) if rest else first


def _help_lines(definition: Definition, sample: str, *, takes_difficulty: bool) -> list[Phrase]:
    """Return a page of help, which is cut to fit whatever the file holds."""
    rule, skills, combat = definition.roll, definition.skills, definition.combat
    lines = [
        say("defined-help-sheet", sample=clip(sample, 300)),
        say(
            "defined-help-roll",
            trait=next(iter(definition.traits)),
            dice=rule.dice,
            way="under" if rule.under else "over" if takes_difficulty else "alone",
        ),
    ]
    if skills:
        names = clip(", ".join(skills.listed), 400) or None
        lines.append(say("defined-help-skills", use=skills.use, names=names, is_open=skills.open))
    if rule.difficulties:
        named = (
            f"{name} {signed(value) if rule.under else value}" for name, value in rule.difficulties.items()
        )
        lines.append(say("defined-help-difficulties", names=clip(", ".join(named), 300)))
    if rule.difficulty is not None:
        lines.append(say("defined-help-usual", value=rule.difficulty))
    edges = (("advantage", rule.advantage), ("disadvantage", rule.disadvantage), ("zero", rule.zero))
    lines += [say("defined-help-edge", edge=edge, dice=dice) for edge, dice in edges if dice]
    lines += map(_outcome_line, definition.outcomes[:8])
    lines += [say("and-more", count=len(definition.outcomes) - 8)] if definition.outcomes[8:] else []
    if combat:
        lines.append(say("defined-help-combat", traits=clip(", ".join(combat.traits), 200)))
    return lines


def _outcome_line(outcome: Outcome) -> Phrase:
    ways = [_conditions(outcome)] if outcome.spans else []
    ways += (
        [say("defined-either", ways=_either(outcome.when[:3]), more=len(outcome.when[3:]))]
        if outcome.when
        else []
    )
    label = label_of(Verdict(outcome.result, outcome, None))
    return say("defined-help-outcome", label=label, ways=ways or say("defined-otherwise"))


def _either(ways: tuple[Conditions, ...]) -> Phrase:
    first = _conditions(ways[0])
    return say("defined-or", first=first, rest=_either(ways[1:])) if ways[1:] else first


def _conditions(conditions: Conditions) -> Phrase:
    spans = [say("defined-condition", figure=name, span=_span(span)) for name, span in conditions.spans[:3]]
    return say("as-is", text=spans)


def _span(span: Span) -> Phrase:
    low, high = span
    shape = "up" if high is None else "down" if low is None else "one" if low == high else "both"
    return say("defined-span", shape=shape, low=f"{low or 0:g}", high=f"{high or 0:g}")
