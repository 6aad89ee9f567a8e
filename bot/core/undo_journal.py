"""What the command under way has changed so far, in case it is to be undone."""

from dataclasses import dataclass, field

from bot.store.change_tracking import Recording
from bot.store.payloads.undo_steps import EffectChange, Identity, Move, Step, StepKind
from bot.store.tables import Character


@dataclass(frozen=True, slots=True)
class Heading:
    """What the command was, and where it can be undone besides where it was asked."""

    kind: StepKind
    channel_id: int | None
    scene_id: int | None
    step: Step
    asked_in: int = 0
    # False for what a player does to their own sheet, which is no GM's to undo.
    is_kept: bool = True


@dataclass(slots=True)
class StepJournal:
    """`rows` fills by itself. Balances and effects are listed too, as each goes back by its opposite."""

    rows: Recording = field(default_factory=Recording)
    moves: list[Move] = field(default_factory=list)
    effects: list[EffectChange] = field(default_factory=list)
    sold: dict[str, int] = field(default_factory=dict)
    # By scene, the character whose attack was rolled there.
    attackers: dict[int, int] = field(default_factory=dict)
    heading: Heading | None = None
    first_number: int | None = None


def identity_of(character: Character) -> Identity:
    return Identity.load({name: getattr(character, name) for name in Identity.model_fields})
