"""A feature's entry in `/play`: when it is offered, what it asks, and the command that it runs."""

import inspect
import zlib
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from bot.chat.interaction.context import CommandContext
from bot.chat.interaction.handlers import Handler
from bot.i18n import Locale
from bot.state.panel_situation import Situation

_T = TypeVar("_T")


def fingerprint(text: str) -> int:
    """Return the number that stands for a text in a control's id."""
    return zlib.crc32(text.encode())


@dataclass(frozen=True, slots=True)
class TextBox:
    """An option that is typed, in the form that ends the walk. `label` is a locale key."""

    option: str
    label: str
    limit: int = 100
    required: bool = True
    is_number: bool = False


@dataclass(frozen=True, slots=True)
class Choice:
    """One answer to a pick. An option whose name starts with `_` is only for later picks."""

    label: str
    options: Mapping[str, Any] = field(default_factory=dict)
    hint: str | None = None
    boxes: tuple[TextBox, ...] = ()
    # In place of its door's.
    command: str | Handler | None = None

    @property
    def key(self) -> int:
        """What names it in an id: its meaning and not its place, which may be another's a week later."""
        options = sorted((name, getattr(value, "id", value)) for name, value in self.options.items())
        return fingerprint(repr((options, [box.option for box in self.boxes])))


@dataclass(frozen=True, slots=True)
class PanelContext:
    """What a pick's choices follow from: the present, and the options chosen so far."""

    ctx: CommandContext
    situation: Situation
    given: dict[str, Any] = field(default_factory=dict)

    @property
    def t(self) -> Locale:
        return self.ctx.reader

    @property
    def name(self) -> str | None:
        """The name of the character that acts."""
        return self.situation.card.name if self.situation.card else None

    async def ask(self, source: Callable[["PanelContext"], _T | Awaitable[_T]]) -> _T:
        """Return what a function of the moment gives, whether or not it has to read."""
        found = source(self)
        return await found if inspect.isawaitable(found) else found


@dataclass(frozen=True, slots=True)
class Prompt:
    """A question of a door. With `many`, several choices may be ticked, and their options are listed."""

    prompt: str | Callable[[PanelContext], Awaitable[str]]
    choices: Callable[[PanelContext], Sequence[Choice] | Awaitable[Sequence[Choice]]]
    many: bool = False


@dataclass(frozen=True, slots=True)
class PanelAction:
    """An entry of the panel, labelled `panel-action-<name>`. Posted panels hold its name: never change it."""

    name: str
    command: str | Handler
    # Lower comes first. Under 200 is what the situation calls for, then comes a GM's work, and from 400 the
    # rest. From 470, an action is only in the last menu.
    rank: int
    when: Callable[[Situation], object]
    prompts: tuple[Prompt, ...] = ()
    boxes: tuple[TextBox, ...] = ()
    options: Mapping[str, Any] = field(default_factory=dict)
    # The option that gets the panel's character.
    acts_as: str | None = None
    # Whether its first pick stands on the first screen, which saves a tap.
    is_open: bool = False
    # The refusals whose next step it is.
    fixes_refusals: tuple[str, ...] = ()
    # What it acts on without asking, such as whose turn it is. Once that changes, its button is stale.
    about: Callable[[Situation], object] | None = None

    def key_in(self, now: Situation) -> int:
        """Return what names it in an id."""
        return fingerprint(f"{self.name} {self.about(now)}" if self.about else self.name)


PANEL_ACTIONS: dict[str, PanelAction] = {}


def add_panel_actions(*doors: PanelAction) -> None:
    """Add these entries to the panel."""
    for door in doors:
        assert PANEL_ACTIONS.setdefault(door.name, door) is door, f"{door.name} is declared twice"
