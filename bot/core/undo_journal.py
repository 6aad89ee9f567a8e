"""What the command under way has changed so far, in case it is to be undone."""

from dataclasses import dataclass, field

from bot.store.change_tracking import Recording
from bot.store.payloads.undo_steps import EffectChange, Identity, Move, Step, StepKind
from bot.store.tables import Character


@dataclass(frozen=True, slots=True)
class StepLabel:
    """What kind of undo step a command leaves, and in which channels it can be undone."""

    kind: StepKind
    channel_id: int | None
    scene_id: int | None
    step: Step
    # The channel where the command was given, which may not be the one where it took effect.
    asked_in: int = 0
    # False for what a player does to their own sheet, which leaves no step for a GM to undo.
    is_kept: bool = True


@dataclass(slots=True)
class StepJournal:
    """The changes of the command under way.

    `rows` fills by itself. Balances and effects are listed too, as each is undone by its opposite.
    """

    rows: Recording = field(default_factory=Recording)
    moves: list[Move] = field(default_factory=list)
    effects: list[EffectChange] = field(default_factory=list)
    # How many of each stocked item have left the shop, by stock key.
    sold: dict[str, int] = field(default_factory=dict)
    # By scene, the character whose attack was rolled there.
    attackers: dict[int, int] = field(default_factory=dict)
    label: StepLabel | None = None
    # The number of the first log entry that the command has written.
    first_number: int | None = None


def identity_of(character: Character) -> Identity:
    """Return the character's owner, sheet and settings, as they are stored once it is deleted."""
    return Identity.load({name: getattr(character, name) for name in Identity.model_fields})
