"""Whether brackets in a character's post answer what awaits it here.

Of several waits, the oldest is meant.
"""

import re
from contextlib import suppress
from dataclasses import replace

from sqlalchemy import bindparam

from bot.payloads.waits import DuelWait, RequestWait, WaitKind, WaitStatus
from bot.services.core.context import Work
from bot.services.rolls.duels import dodge_of
from bot.services.rolls.lines import read_line
from bot.services.rolls.posts import line_of
from bot.services.table.wait_rules import Reply
from bot.services.table.waits import terms_of
from bot.store.prepared import RowLoader
from bot.store.tables import Character, Wait
from engine.dice.roll import Check
from engine.errors import Refusal
from engine.text.inline import Written
from engine.text.names import fold
from engine.text.options import Line

_WORD = re.compile(
    r"(?:(esquiver?|dodge)|r[ée]ponse|answer|accepter?|accept|parade|d[ée]fen[cs]e)\b[ :,]*", re.I
)
_WITH = re.compile(r"\b(?:avec|with) +(.+)$", re.IGNORECASE)
_AWAITING = RowLoader(
    Wait,
    Wait.status == WaitStatus.OPEN,
    Wait.guild_id == bindparam("guild"),
    Wait.character_id == bindparam("character"),
)
_KINDS = (WaitKind.DUEL, WaitKind.REQUEST, WaitKind.WOUND)


async def read(work: Work, character: Character, written: Written) -> tuple[Wait, Reply] | None:
    awaiting = await _AWAITING.all(work.session, guild=work.guild.id, character=character.id)
    here = (wait for wait in awaiting if wait.channel_id == work.actor.channel_id and wait.kind in _KINDS)
    waits = sorted(here, key=lambda wait: wait.id)
    written = _with_weapon(written, waits)
    word = _WORD.match(written.text)
    planned = await _plan(work, written) if waits or word else None
    # A roll with a difficulty of its own is a test.
    if planned and (planned[1].text("diff") or planned[1].switch("apart")):
        return None
    if planned and planned[1].text("character") == character.name:
        check, line = planned
        for wait in waits:
            if fold(_asked(wait) or "") == fold(check.trait or line.aptitude):
                return wait, _reply(None, check, line)
    if word is None:
        return None
    if word[1]:
        waits = [wait for wait in waits if _dodge(work, wait)]
    # Défense is a Faculté in Rome, and Esquive may be a Spécialité.
    if planned and not (word[1] and waits):
        return None
    if not waits:
        raise Refusal("nothing-waits")
    if planned:
        return waits[0], _reply(planned[0].trait, *planned)
    trait = _dodge(work, waits[0]) if word[1] else None
    return waits[0], await _worded(work, waits[0], replace(written, text=written.text[word.end() :]), trait)


def _with_weapon(written: Written, waits: list[Wait]) -> Written:
    """Rewrite `avec` an offered weapon as `weapon:`; with no target, it would name a Spécialité."""
    found = _WITH.search(written.text)
    offered = {
        fold(name) for wait in waits if isinstance(duel := terms_of(wait), DuelWait) for name in duel.weapons
    }
    if found and fold(found[1]) in offered:
        return replace(written, text=f"{written.text[: found.start()]}weapon:{found[1]}")
    return written


async def _worded(work: Work, wait: Wait, terms: Written, trait: str | None) -> Reply:
    """Return the reply that the `terms` after an answer's word mean. They may leave out the Aptitude."""
    if not terms.text:
        return Reply(trait)
    for text in (terms.text, f"{trait or _asked(wait)} {terms.text}"):
        if (planned := await _plan(work, replace(terms, text=text))) and not planned[1].text("diff"):
            return _reply(None if planned[0].trait == _asked(wait) else planned[0].trait, *planned)
    raise Refusal("answer-unclear")


async def _plan(work: Work, written: Written) -> tuple[Check, Line] | None:
    with suppress(Refusal):
        return (await read_line(work, line_of(written)))[1:]
    return None


def _asked(wait: Wait) -> str | None:
    terms = terms_of(wait)
    return terms.aptitude if isinstance(terms, DuelWait | RequestWait) else None


def _dodge(work: Work, wait: Wait) -> str | None:
    terms = terms_of(wait)
    return dodge_of(work, terms.attack.check, terms.aptitude) if isinstance(terms, DuelWait) else None


def _reply(trait: str | None, check: Check, line: Line) -> Reply:
    terms = (trait, check.speciality, line.number("rerolls"), line.text("weapon"))
    return Reply(*terms, mod=line.number("mod"), using=line.text("using"))
