"""The message that shows each waiting thing, from its opening to its end."""

from collections.abc import Sequence

from bot.chat.message import Control, Message, button, embed, mention, mentions, menu
from bot.chat.views import pending
from bot.chat.views.common import change_text, deadline_text, listed
from bot.chat.views.rolls import note_line
from bot.chat.views.sheets import sheet_lines
from bot.i18n import Locale, Markup, escape, join
from bot.services.core.wait_status import WaitView
from engine.dice.roll import Check, Difficulty
from engine.formats.json_sheet import from_trusted
from engine.phrase import clip
from engine.registry import SYSTEMS

SPECIALITY_BUTTONS = 4


def board(t: Locale, group: Sequence[WaitView]) -> Message:
    first = group[0]
    if first.kind == "request":
        return request(t, group)
    if first.status != "open":
        return _closed(t, first)
    return {"duel": _duel, "wound": _wound, "approval": _approval}[first.kind](t, first)


def _closed(t: Locale, view: WaitView) -> Message:
    if "scores" in view.data:
        own, other = view.data["scores"]
        ending = t("duel-settled", own=own, other=other, number=view.data["number"])
    else:
        ending = t("wait-ended", status=view.status)
    return Message(join(" · ", (t(pending.summary(view)), ending)))


def _waiting(t: Locale, view: WaitView, lines: Sequence[str | None], controls: Sequence[Control]) -> Message:
    awaited = view.player_id or view.gm.user_id
    until = deadline_text(t, view.deadline)
    footer = t.plain("wait-footer-approval" if view.kind == "approval" else "wait-footer", id=view.id)
    content = join(" ", (mention(awaited), t(pending.summary(view))))
    return Message(content, [embed([*lines, until], footer=footer)], controls, [awaited])


def choices(t: Locale, view: WaitView, verb: str) -> list[Control]:
    """A button for each Spécialité that fits, so that answering is one tap."""
    names = view.data["choices"]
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


def _duel(t: Locale, view: WaitView) -> Message:
    data, attack = view.data, view.data["attack"]
    check = Check(**attack["check"])
    system = SYSTEMS[check.system]
    trait = system.layout.trait(data["aptitude"]).name
    # Until its dice are public, a non-player character's pool is part of its sheet.
    hidden = view.other is not None and view.other.owner_id is None and check.trait
    pool = escape(system.layout.trait(check.trait or "").name) if hidden else t(system.describe(check))
    weapon = escape(attack["weapon"]["name"]) if attack["weapon"] and not hidden else None
    lines = [
        t("duel-attack", terms=join(" · ", (pool, weapon, _handicap(t, attack["handicap"])))),
        t(
            "duel-defence",
            terms=join(" · ", (escape(trait), escape(data["spe"] or ""), _handicap(t, data["handicap"]))),
        ),
        t("duel-reason", reason=data["reason"]) if data["reason"] else None,
        t("duel-no-dice"),
        note_line(data["note"]),
    ]
    decline = button(t.plain("button-decline"), "decline", view.id)
    return _waiting(t, view, lines, [*choices(t, view, "button-defend"), decline])


def _handicap(t: Locale, handicap: int) -> Markup | None:
    return t("handicap", handicap=handicap) if handicap else None


def _wound(t: Locale, view: WaitView) -> Message:
    controls = [
        button(t.plain("button-accept"), "answer", view.id, style="danger"),
        button(t.plain("button-decline"), "decline", view.id),
    ]
    return _waiting(
        t, view, [t("wound-waits", weapon=view.data["weapon"], count=view.data["amount"])], controls
    )


def _approval(t: Locale, view: WaitView) -> Message:
    sheet = from_trusted(view.data["sheet"])
    over = listed(t, map(t, SYSTEMS[sheet.system].review(sheet).over), 800)
    changes = listed(t, (change_text(t, change) for change in view.data["changes"]), 2800)
    lines = [t("sheet-changes"), *changes] if changes else sheet_lines(t, sheet, 1000)
    controls = [
        button(t.plain("button-approve"), "approve", view.id, 1, style="success"),
        button(t.plain("button-reject"), "approve", view.id, 0, style="danger"),
    ]
    return _waiting(t, view, [*lines, t("sheet-over") if over else None, *over], controls)


def _request_line(t: Locale, view: WaitView) -> str:
    data, name = view.data, escape(clip(view.card.name, 24) if view.card else "?")
    if view.status == "open":
        odds = None if data["chance"] is None else t("chance", chance=t.percent(data["chance"]))
        mod = escape(f"{data['mod']:+}") if data["mod"] else None
        return "⏳ " + join(" · ", (name, t("request-missing", gm=view.player_id is None), mod, odds))
    if "number" not in data:
        return join(" · ", (f"➖ {name}", t("wait-ended", status=view.status)))
    number = t("roll-short", number=data["number"])
    if "score" not in data:
        return join(" · ", (f"🙈 {name}", t("request-rolled"), number))
    system = SYSTEMS[data["system"]]
    difficulty = Difficulty(**data["difficulty"]) if data["difficulty"] else None
    outcome = system.outcome(data["score"], difficulty)
    score = None if difficulty and difficulty.automatic else t(f"{system.id}-result", score=data["score"])
    verdict = t("strong", text=t("outcome", outcome=outcome)) if outcome else None
    return join(" · ", (f"🎲 {name}", verdict, score, number))


def request(t: Locale, group: Sequence[WaitView]) -> Message:
    first = group[0]
    data = next((view.data for view in group if "system" in view.data), None)
    if data is None:
        return _closed(t, first)
    system = SYSTEMS[data["system"]]
    trait = next(
        (trait.name for trait in system.rollable if trait.code == data["aptitude"]), data["aptitude"]
    )
    difficulty = t(system.name_difficulty(Difficulty(**data["difficulty"]))) if data["difficulty"] else None
    terms = (
        escape(trait),
        escape(data["spe"] or ""),
        difficulty,
        t("request-blind") if data["blind"] else None,
    )
    missing = [view for view in group if view.status == "open"]
    people = [view.player_id for view in missing]
    until = deadline_text(t, missing[0].deadline) if missing else None
    controls = [button(t.plain("button-roll"), "request", first.group_id, style="primary")] if missing else []
    if data["blind"]:
        controls.append(button(t.plain("button-unblind"), "unblind", first.group_id))
    lines = [*(_request_line(t, view) for view in group), until, note_line(data["note"], 300)]
    content = join(" ", (t("request-title", terms=join(" · ", terms)), mentions(people)))
    footer = t.plain("request-footer" if missing else "request-complete")
    return Message(content, [embed(lines, footer=footer)], controls, people)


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
    content = join(" ", (mention(view.gm.user_id), t("handed-over", what=pending.line(t, view))))
    return Message(content, controls=pending.gm_controls(t, [view]), pings=[view.gm.user_id])


def which_wait(t: Locale, views: Sequence[WaitView]) -> Message:
    lines = listed(t, (pending.line(t, view) for view in views), 3800)
    return Message(t("which-wait"), [embed(lines)], pending.own_controls(t, views))
