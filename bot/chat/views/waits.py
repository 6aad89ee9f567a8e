"""What the messages of waits share, and those of requests and approvals."""

from collections.abc import Sequence

from bot.chat.message import Control, Message, addressed, button, embed, mentions, menu
from bot.chat.views import pending
from bot.chat.views.common import away_text, change_text, deadline_text, listed, to_gm
from bot.chat.views.rolls import note_line
from bot.chat.views.sheets import sheet_lines, with_notes
from bot.i18n import Locale, escape, join
from bot.payloads.waits import ApprovalWait, DuelWait, RequestWait, WaitStatus, WoundWait
from bot.services.pending.declining import Dismissed
from bot.services.table.wait_status import WaitView
from engine.phrase import clip
from engine.registry import SYSTEMS

SPECIALITY_BUTTONS = 4


def closed(t: Locale, view: WaitView) -> Message:
    terms = view.terms
    if isinstance(terms, DuelWait) and terms.scores:
        ending = t("duel-settled", own=terms.scores[0], other=terms.scores[1], number=terms.number)
    elif isinstance(terms, WoundWait) and view.card and view.status == WaitStatus.DONE:
        return Message(t("wound-taken", name=view.card.name, count=terms.amount))
    elif isinstance(terms, ApprovalWait) and view.card:
        return Message(t("approval-ended", name=view.card.name, status=view.status))
    else:
        ending = t("wait-ended", status=view.status)
    return Message(join(" · ", (t(pending.summary(view)), ending)))


def waiting(t: Locale, view: WaitView, lines: Sequence[str | None], controls: Sequence[Control]) -> Message:
    message = Message(t(pending.summary(view)), [embed([*lines, pending.until(t, view)])], controls)
    return addressed(message, [view.player_id]) if view.player_id else to_gm(message, view.gm)


def choices(t: Locale, view: WaitView, verb: str) -> list[Control]:
    """A button for each Spécialité that fits, so that answering is one tap."""
    names = view.choices
    if not names:
        return [button(t.plain(verb), "answer", view.id, style="primary")]
    without = button(t.plain("button-without"), "answer", view.id, -1)
    if len(names) > SPECIALITY_BUTTONS:
        options = [(name, str(place), False) for place, name in enumerate(names)]
        return [menu(t.plain("choose-speciality"), options, "answer", view.id), without]
    labelled = [t.plain("button-with", verb=t.plain(verb), speciality=name) for name in names]
    return [
        *(button(label, "answer", view.id, n, style="primary") for n, label in enumerate(labelled)),
        without,
    ]


def approval(t: Locale, view: WaitView) -> Message:
    asked = view.terms
    if view.status != WaitStatus.OPEN or not isinstance(asked, ApprovalWait):
        return closed(t, view)
    sheet = asked.sheet
    over = listed(t, map(t, (view.review or SYSTEMS[sheet.system].review(sheet)).over), 800)
    changes = listed(t, (change_text(t, change) for change in asked.changes), 2800)
    lines = [t("sheet-changes"), *changes] if changes else sheet_lines(t, sheet, 1000)
    controls = [
        button(t.plain("button-approve"), "approve", view.id, 1, style="success"),
        button(t.plain("button-reject"), "approve", view.id, 0, style="danger"),
        button(t.plain("button-explain"), "explain", view.id),
    ]
    message = waiting(t, view, [*lines, t("sheet-over") if over else None, *over], controls)
    return with_notes(t, message, sheet)


def _request_line(t: Locale, view: WaitView) -> str:
    terms, name = view.terms, escape(clip(view.card.name, 24) if view.card else "?")
    if not isinstance(terms, RequestWait) or (view.status != WaitStatus.OPEN and terms.number is None):
        return join(" · ", (f"➖ {name}", t("wait-ended", status=view.status)))
    if view.status == WaitStatus.OPEN:
        odds = None if terms.chance is None else t("chance", chance=t.percent(terms.chance))
        mod = escape(f"{terms.mod:+}") if terms.mod else None
        return "⏳ " + join(
            " · ", (name, t("request-missing", gm=view.player_id is None), away_text(t, view.card), mod, odds)
        )
    number = t("roll-short", number=terms.number)
    if terms.score is None:
        return join(" · ", (f"🙈 {name}", t("request-rolled"), number))
    automatic = terms.difficulty and terms.difficulty.automatic
    score = None if automatic else t(f"{terms.system}-result", score=terms.score)
    verdict = t("strong", text=t("outcome", outcome=terms.outcome)) if terms.outcome else None
    return join(" · ", (f"🎲 {name}", verdict, score, number))


def request(t: Locale, group: Sequence[WaitView]) -> Message:
    first = group[0]
    asked = next((found for view in group if isinstance(found := view.terms, RequestWait)), None)
    if asked is None:
        return closed(t, first)
    system = SYSTEMS[asked.system]
    terms = (
        escape(
            next((trait.name for trait in system.rollable if trait.code == asked.aptitude), asked.aptitude)
        ),
        escape(asked.spe or ""),
        t(system.name_difficulty(asked.difficulty)) if asked.difficulty else None,
        t("request-blind") if asked.blind else None,
    )
    missing = [view for view in group if view.status == WaitStatus.OPEN]
    people = [view.player_id for view in missing]
    until = deadline_text(t, missing[0].deadline) if missing else None
    controls = [button(t.plain("button-roll"), "request", first.group_id, style="primary")] if missing else []
    if asked.by_player and missing:
        controls.append(button(t.plain("button-stay-out"), "agree", first.group_id, 0))
    if asked.blind:
        controls.append(button(t.plain("button-unblind"), "unblind", first.group_id))
    lines = [*(_request_line(t, view) for view in group), until, note_line(asked.note, 300)]
    content = join(" ", (t("request-title", terms=join(" · ", terms)), mentions(people)))
    footer = None if missing else t.plain("request-complete")
    message = Message(content, [embed(lines, footer=footer)], controls, people)
    return to_gm(message, *(view.gm for view in missing if asked.by_player and view.player_id is None))


def speciality_picker(t: Locale, view: WaitView) -> Message:
    return Message(
        join("\n", (t(pending.summary(view)), t("choose-speciality"))),
        controls=choices(t, view, "button-roll"),
    )


def request_picker(t: Locale, views: Sequence[WaitView], is_gm: bool) -> Message:
    options = [(view.card.name, str(view.id), False) for view in views if view.card]
    controls = [menu(t.plain("request-for-whom"), options, "request-for", views[0].group_id)]
    if is_gm:
        controls.append(
            button(t.plain("button-roll-all"), "request-all", views[0].group_id, 1, style="primary")
        )
        controls.append(
            button(t.plain("button-cancel-all"), "request-all", views[0].group_id, 0, style="danger")
        )
    return Message(t("request-for-whom"), controls=controls)


def handed_over(t: Locale, view: WaitView) -> Message:
    terms, name, other = (
        view.terms,
        *(card.name if card else t("someone") for card in (view.card, view.other)),
    )
    if not view.is_contested:
        return to_gm(
            Message(t("passed-on", what=pending.line(t, view)), controls=pending.gm_controls(t, [view])),
            view.gm,
        )
    count = terms.amount if isinstance(terms, WoundWait) else 0
    text = t("handed-over", kind=view.kind, name=name, other=other, count=count, place=pending.place(t, view))
    return to_gm(Message(text, controls=pending.gm_controls(t, [view])), view.gm)


def dismissed(t: Locale, result: Dismissed) -> Message:
    return addressed(Message(t("dismissed", kind=result.kind, name=result.card.name)), [result.card.owner_id])


def which_wait(t: Locale, views: Sequence[WaitView]) -> Message:
    lines = listed(t, (pending.line(t, view) for view in views), 3800)
    return Message(t("which-wait"), [embed(lines)], pending.own_controls(t, views))
