"""Released chat functions, under the arguments that they took."""

import functools
import inspect
from collections.abc import Callable
from typing import Any

from bot.chat import dispatching
from bot.chat.listening import inline_rolls, speech
from bot.chat.message import Message
from bot.chat.outgoing import sweep as sweeping
from bot.chat.outgoing.courier import Courier
from bot.chat.views import ledger, rolls, showing
from bot.i18n import Locale
from bot.services.rolls.checks import FreeRolled, SecretNotice, Tested
from bot.services.running.runner import Services
from engine.phrase import Phrase
from engine.words import Words

BAR = 10


class Dispatcher(dispatching.Dispatcher):
    def __init__(self, services: Services, announcer: Courier) -> None:
        super().__init__(services, announcer)


class HeraldedDispatcher(dispatching.Dispatcher):
    def __init__(self, services: Services, herald: Courier) -> None:
        super().__init__(services, herald)


def _courier_as(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    """Return the function with its `courier` parameter under an earlier name."""

    @functools.wraps(function)
    async def released(*args: Any, **kwargs: Any) -> Any:
        return await function(*args, **{"courier" if key == name else key: v for key, v in kwargs.items()})

    today = inspect.signature(function)
    parameters = [p.replace(name=name) if p.name == "courier" else p for p in today.parameters.values()]
    vars(released)["__signature__"] = today.replace(parameters=parameters)
    return released


answer_post = _courier_as("announcer", inline_rolls.answer_post)
answer_post_by_herald = _courier_as("herald", inline_rolls.answer_post)
refuse_flood = _courier_as("announcer", inline_rolls.refuse_flood)
reply_to = _courier_as("announcer", inline_rolls.reply_to)
hear = _courier_as("announcer", speech.hear)
sweep = _courier_as("announcer", sweeping.sweep)
sweep_by_herald = _courier_as("herald", sweeping.sweep)


def secret_notice(t: Locale, rolled: Tested | FreeRolled) -> Message:
    roll = rolled.roll if isinstance(rolled, Tested) else rolled
    return rolls.secret_line(t, SecretNotice(roll.number, roll.user_id))


VIEWS = showing.RESULTS.all()


def step_text(system: str, budget: str, value: int) -> Phrase:
    return ledger.advance_text(Words(system), budget, value)
