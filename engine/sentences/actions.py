"""What a sentence asks for: a command with its options."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from engine.phrase import Phrase, say
from engine.text.options import Value

Options = dict[str, Value]
# The option that marks an answer as making sense only against an attack.
ANSWERS_ATTACK = "to_a_blow"
# The option that marks an attack as written in words, so that it takes the speciality that fits.
IN_WORDS = "in_words"
# The options that each command can take from a sentence.
_ROLL_OPTIONS = ("aptitude", "spe", "mod", "rerolls", "using", "note")
_OPTIONS_BY_COMMAND = {
    "test": (*_ROLL_OPTIONS, "diff", "secret", "apart"),
    "oppose": (*_ROLL_OPTIONS, "target", "weapon", "target_aptitude", "target_spe", "handicap"),
    "answer": (*_ROLL_OPTIONS, "target", "weapon"),
    "dodge": (*_ROLL_OPTIONS, "target"),
    "use": ("using", "target", "note"),
    "give": ("using", "target", "note"),
    "firstaid": ("target", "spe", "note"),
    "heal": ("spe", "note"),
    "assist": ("aptitude", "spe", "target", "note"),
    "leave": ("note",),
    "end": ("note",),
}
_ALL_OPTIONS = {name for names in _OPTIONS_BY_COMMAND.values() for name in names}


@dataclass(frozen=True, slots=True)
class Action:
    """One thing that a character does: a command such as `test`, `oppose` or `roll`, with its options."""

    command: str
    options: Mapping[str, Value]
    ends_turn: bool = False

    def with_options(self, **options: Value) -> "Action":
        """Return a copy of the action with these options replaced. A value of None removes its option."""
        return replace(self, options={k: v for k, v in {**self.options, **options}.items() if v is not None})


def unusable_option_message(action: Action) -> Phrase | None:
    """Return a message about an option that the action's command does not take, or None if it takes all."""
    unusable = (
        name
        for name in action.options
        if name in _ALL_OPTIONS and name not in _OPTIONS_BY_COMMAND[action.command]
    )
    return next((say("sentence-spare", what=say(f"part-{name}")) for name in unusable), None)
