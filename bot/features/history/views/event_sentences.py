"""What happened, one sentence a deed: for an account, the book, and the dice of a deleted post."""

from collections.abc import Sequence

from bot.chat.message import Message
from bot.chat.views import common, duel_forms, wait_lists
from bot.chat.views.common import listed, masked
from bot.core.results import LogLine
from bot.features.history.grouped_entries import EntryGroup
from bot.features.history.missed_events import Account
from bot.features.history.views import log_page
from bot.i18n import Locale, Markup, escape, join
from bot.store.payloads.log_entries import EntryKind, HealthDetail, RollDetail
from engine.phrase import clip


def sentence(t: Locale, deed: EntryGroup, *, with_dice: bool = False) -> str:
    """Return a deed in one line. `with_dice` adds each roll's faces and number."""
    first, *rest = deed.lines
    if deed.duel:
        told, rest = duel_forms.prose(t, deed.duel, dice="all" if with_dice else "none"), []
    else:
        told = _plain(t, first, with_dice)
    parts: list[str | None] = [told]
    for line in rest:
        facts = line.facts
        if isinstance(facts, RollDetail):
            parts.append(join(" ", (escape(facts.weapon or ""), _dice(t, line) if with_dice else None)))
        elif isinstance(facts, HealthDetail):
            key = "deed-wounds" if line.kind == EntryKind.WOUND else "deed-heals"
            parts.append(t(key, name=line.character or t("someone"), count=facts.amount or 1))
    parts.append(t("quoted", text=first.note) if first.note else None)
    return join(" · ", (*parts, t("deed-undone") if deed.is_undone else None))


def _in_account(t: Locale, deed: EntryGroup, room: int) -> str:
    """Return a deed's sentence, masked if it was played in a spoiler."""
    told = clip(sentence(t, deed), room)
    return masked(told) if deed.lines[0].is_spoiler else told


def _dice(t: Locale, line: LogLine) -> str:
    faces = clip(" ".join(map(str, line.faces or ())), common.FACES_ROOM)
    return join(" ", (f"[{faces}]" if faces else None, t("roll-short", number=line.number)))


def _plain(t: Locale, line: LogLine, with_dice: bool) -> str:
    dice = _dice(t, line) if with_dice and line.faces is not None else None
    return join(" · ", (log_page.one_line(t, line, linked=False), dice))


def deleted_post(t: Locale, deeds: Sequence[EntryGroup], *, is_spoiler: bool) -> Message:
    """Return the dice of a post that is gone, on one line."""
    told = join(" ; ", (sentence(t, deed, with_dice=True) for deed in deeds))
    return Message(t("post-deleted", told=Markup(f"||{clip(told, 1800)}||") if is_spoiler else told))


def account_lines(t: Locale, account: Account) -> list[str]:
    """Return what was done to the reader's characters, what awaits the reader, then the rest."""
    mine = [_in_account(t, deed, 300) for deed in account.mine]
    mine += [t("back-turns", count=account.turns_passed)] if account.turns_passed else []
    lines: list[str] = [t("account-mine"), *listed(t, mine, 1700)] if mine else []
    if account.waiting:
        lines += [t("pending-mine"), *listed(t, (wait_lists.line(t, view) for view in account.waiting), 700)]
    if account.others:
        lines += [t("account-others"), *listed(t, (_in_account(t, d, 200) for d in account.others), 900)]
    return [*lines, t("account-earlier")] if account.has_earlier else lines
