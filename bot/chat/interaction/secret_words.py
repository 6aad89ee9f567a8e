"""Secrets asked for in words. Whoever types `5 Pièces en secret` must not see it posted."""

from collections.abc import Collection, Mapping
from typing import Any

from engine.errors import Answer, Question
from engine.phrase import say
from engine.text.secrecy import is_secrecy_request, strip_secrecy_request, strip_secrecy_words

# What a command may call its option for secrecy.
_SWITCHES = ("secret", "blind", "hidden")
# Free dice are left to their own reader, which takes any words after them as a note.
_NAMING = ("aptitude", "spe", "diff", "what", "name", "target", "characters", "using", "lasts")
_NOTES = ("note", "reason")


def _switch_among(parameters: Collection[str]) -> str | None:
    return next((name for name in _SWITCHES if name in parameters), None)


def with_secrecy(given: Mapping[str, Any], parameters: Collection[str]) -> dict[str, Any]:
    """Return a command's options, with its secret one turned on if their words plainly ask for that."""
    if (switch := _switch_among(parameters)) is None:
        return dict(given)
    shorter = {name: strip_secrecy_request(given[name]) for name in _NAMING if name in given}
    changes = {name: text for name, text in shorter.items() if text}
    is_asked = changes or any(is_secrecy_request(given.get(name, "")) for name in _NOTES)
    return {**given, **changes, switch: True} if is_asked else dict(given)


def offer_secrecy(asked: Question, given: Mapping[str, Any], parameters: Collection[str]) -> None:
    """Add a first answer to a question about words that may have asked for secrecy: `PER caché`."""
    switch = _switch_among(parameters)
    if switch is None or given.get(switch) or any(answer.options.get(switch) for answer in asked.answers):
        return
    for name in (name for name in _NAMING if name in given):
        if text := strip_secrecy_words(given[name]):
            label = say("as-is", text=[text, say("act-secret")])
            asked.answers = (Answer(label, {name: text, switch: True}), *asked.answers)
            return
