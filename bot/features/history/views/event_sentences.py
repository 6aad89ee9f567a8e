"""One sentence for each group of log entries: for `/recap`, the book, and a deleted post."""

from collections.abc import Sequence

from bot.chat.message import Message
from bot.chat.views import common, duel_texts, wait_lists
from bot.chat.views.common import as_spoiler, bullet_list
from bot.core.results import LogLine
from bot.features.history.grouped_entries import EntryGroup
from bot.features.history.missed_events import MissedSummary
from bot.features.history.views import log_page
from bot.i18n import Locale, Markup, escape, join
from bot.store.payloads.log_entries import EntryKind, HealthDetail, RollDetail
from engine.phrase import clip


def group_sentence(t: Locale, group: EntryGroup, *, with_dice: bool = False) -> str:
    """Return a group of entries in one line. `with_dice` adds each roll's faces and number."""
    first, *rest = group.lines
    if group.duel:
        text, rest = duel_texts.prose(t, group.duel, dice="all" if with_dice else "none"), []
    else:
        text = _line_sentence(t, first, with_dice)
    parts: list[str | None] = [text]
    for line in rest:
        facts = line.typed_detail
        if isinstance(facts, RollDetail):
            parts.append(
                join(" ", (escape(facts.weapon or ""), _faces_and_number(t, line) if with_dice else None))
            )
        elif isinstance(facts, HealthDetail):
            key = "deed-wounds" if line.kind == EntryKind.WOUND else "deed-heals"
            parts.append(t(key, name=line.character or t("someone"), count=facts.amount or 1))
    parts.append(t("quoted", text=first.note) if first.note else None)
    return join(" · ", (*parts, t("deed-undone") if group.is_undone else None))


def _summary_sentence(t: Locale, group: EntryGroup, max_length: int) -> str:
    """Return a group's sentence cut to that length, as a spoiler if it was played in one."""
    text = clip(group_sentence(t, group), max_length)
    return as_spoiler(text) if group.lines[0].is_spoiler else text


def _faces_and_number(t: Locale, line: LogLine) -> str:
    """Return a roll's faces in brackets, then its number in the log."""
    faces = clip(" ".join(map(str, line.faces or ())), common.MAX_FACES_LENGTH)
    return join(" ", (f"[{faces}]" if faces else None, t("roll-short", number=line.number)))


def _line_sentence(t: Locale, line: LogLine, with_dice: bool) -> str:
    """Return one log line as a sentence with no link, followed by its dice if `with_dice`."""
    dice = _faces_and_number(t, line) if with_dice and line.faces is not None else None
    return join(" · ", (log_page.one_line(t, line, linked=False), dice))


def deleted_post_message(t: Locale, groups: Sequence[EntryGroup], *, is_spoiler: bool) -> Message:
    """Return the message that shows, on one line, the rolls of a post that was deleted."""
    text = join(" ; ", (group_sentence(t, group, with_dice=True) for group in groups))
    return Message(t("post-deleted", told=Markup(f"||{clip(text, 1800)}||") if is_spoiler else text))


def missed_summary_lines(t: Locale, missed: MissedSummary) -> list[str]:
    """Return the lines of a summary: what happened to the reader's characters, what waits, then the rest."""
    mine = [_summary_sentence(t, group, 300) for group in missed.mine]
    mine += [t("back-turns", count=missed.turns_passed)] if missed.turns_passed else []
    lines: list[str] = [t("account-mine"), *bullet_list(t, mine, 1700)] if mine else []
    if missed.waiting:
        lines += [
            t("pending-mine"),
            *bullet_list(t, (wait_lists.list_line(t, view) for view in missed.waiting), 700),
        ]
    if missed.others:
        lines += [
            t("account-others"),
            *bullet_list(t, (_summary_sentence(t, g, 200) for g in missed.others), 900),
        ]
    return [*lines, t("account-earlier")] if missed.has_earlier else lines
