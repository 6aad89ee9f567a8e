"""What happened, one sentence a deed: for an account, the book, and the dice of a deleted post."""

from collections.abc import Sequence

from bot.chat.message import Message
from bot.chat.views import history, pending
from bot.chat.views.common import listed, pool_text
from bot.i18n import Locale, Markup, escape, join
from bot.payloads.entries import EntryKind, HealthDetail, RollDetail
from bot.services.history.accounts import Account
from bot.services.history.deeds import Deed
from bot.services.history.pages import LogLine
from engine.phrase import clip


def sentence(t: Locale, deed: Deed, *, with_dice: bool = False) -> str:
    """Return a deed in one line. `with_dice` adds each roll's faces and number."""
    first, *rest = deed.lines
    second = next((line for line in rest if line.kind == EntryKind.OPPOSE), None)
    parts: list[str | None] = [_blow(t, first, second, with_dice) if second else _plain(t, first, with_dice)]
    for line in (line for line in rest if line is not second):
        facts = line.facts
        if isinstance(facts, RollDetail):
            parts.append(join(" ", (escape(facts.weapon or ""), _dice(t, line) if with_dice else None)))
        elif isinstance(facts, HealthDetail):
            key = "deed-wounds" if line.kind == EntryKind.WOUND else "deed-heals"
            parts.append(t(key, name=line.character or t("someone"), count=facts.amount or 1))
    parts.append(t("quoted", text=first.note) if first.note else None)
    return join(" · ", (*parts, t("deed-undone") if deed.is_undone else None))


def _dice(t: Locale, line: LogLine) -> str:
    faces = clip(" ".join(map(str, line.faces or ())), history.FACES_ROOM)
    return join(" ", (f"[{faces}]" if faces else None, t("roll-short", number=line.number)))


def _plain(t: Locale, line: LogLine, with_dice: bool) -> str:
    dice = _dice(t, line) if with_dice and line.faces is not None else None
    return join(" · ", (history.one_line(t, line, linked=False), dice))


def _blow(t: Locale, attack: LogLine, defence: LogLine, with_dice: bool) -> str:
    def name(line: LogLine) -> str:
        facts = line.facts
        pool = pool_text(t, facts.check) if isinstance(facts, RollDetail) else t("someone")
        return escape(clip(line.character, 32)) if line.character else pool

    def score(line: LogLine) -> str:
        return join(" ", (str(line.score), f"({_dice(t, line)})" if with_dice else None))

    checks = [line.facts for line in (attack, defence) if isinstance(line.facts, RollDetail)]
    ways = [facts.check.speciality or _trait_name(t, facts) for facts in checks]
    # A dodge, or any answer with another trait, is part of what happened.
    is_other = len({facts.check.trait for facts in checks}) > 1 and all(ways)
    how = t.plain("deed-ways", own=ways[0], other=ways[1]) if is_other else next(iter(ways), None)
    return t(
        "deed-blow",
        attacker=Markup(name(attack)),
        defender=Markup(name(defence)),
        how=how or None,
        own=score(attack),
        other=score(defence),
        outcome=attack.outcome,
    )


def _trait_name(t: Locale, facts: RollDetail) -> str | None:
    game, code = t.games.get(facts.check.system), facts.check.trait
    return game.trait_name(code) if game and code else code


def deleted_post(t: Locale, deeds: Sequence[Deed], *, is_spoiler: bool) -> Message:
    """Return the dice of a post that is gone, on one line."""
    told = join(" ; ", (sentence(t, deed, with_dice=True) for deed in deeds))
    return Message(t("post-deleted", told=Markup(f"||{clip(told, 1800)}||") if is_spoiler else told))


def account_lines(t: Locale, account: Account) -> list[str]:
    """Return what was done to the reader's characters, what awaits the reader, then the rest."""
    mine = [clip(sentence(t, deed), 300) for deed in account.mine]
    mine += [t("back-turns", count=account.turns_passed)] if account.turns_passed else []
    lines: list[str] = [t("account-mine"), *listed(t, mine, 1700)] if mine else []
    if account.waiting:
        lines += [t("pending-mine"), *listed(t, (pending.line(t, view) for view in account.waiting), 700)]
    if account.others:
        lines += [t("account-others"), *listed(t, (clip(sentence(t, d), 200) for d in account.others), 900)]
    return [*lines, t("account-earlier")] if account.has_earlier else lines
