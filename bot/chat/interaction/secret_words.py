"""Noticing that a member asks for secrecy in words.

Whoever types `5 Pièces en secret` must not see it posted.
"""

from collections.abc import Collection, Mapping
from typing import Any

from engine.errors import Answer, Question
from engine.phrase import say
from engine.text.secrecy import is_secrecy_request, strip_secrecy_request, strip_secrecy_words

# A command's option for secrecy has one of these names.
_SECRECY_OPTIONS = ("secret", "blind", "hidden")
# The words are looked for in these options. Free dice are left to their own reader, which takes them as a
# note.
_SEARCHED_OPTIONS = ("aptitude", "spe", "diff", "what", "name", "target", "characters", "using", "lasts")
_NOTES = ("note", "reason")


def _secrecy_option(parameters: Collection[str]) -> str | None:
    """Return the name of the command's option for secrecy, if it has one."""
    return next((name for name in _SECRECY_OPTIONS if name in parameters), None)


def with_secrecy(given: Mapping[str, Any], parameters: Collection[str]) -> dict[str, Any]:
    """Return a command's options, with the one for secrecy turned on if their words plainly ask for it."""
    if (switch := _secrecy_option(parameters)) is None:
        return dict(given)
    shorter = {name: strip_secrecy_request(given[name]) for name in _SEARCHED_OPTIONS if name in given}
    changes = {name: text for name, text in shorter.items() if text}
    is_asked = changes or any(is_secrecy_request(given.get(name, "")) for name in _NOTES)
    return {**given, **changes, switch: True} if is_asked else dict(given)


def offer_secrecy(asked: Question, given: Mapping[str, Any], parameters: Collection[str]) -> None:
    """Put "in secret" first among a question's answers, if the words may mean that, as `PER caché` may."""
    switch = _secrecy_option(parameters)
    if switch is None or given.get(switch) or any(answer.options.get(switch) for answer in asked.answers):
        return
    for name in (name for name in _SEARCHED_OPTIONS if name in given):
        if text := strip_secrecy_words(given[name]):
            label = say("as-is", text=[text, say("act-secret")])
            asked.answers = (Answer(label, {name: text, switch: True}), *asked.answers)
            return
