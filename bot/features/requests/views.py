"""A test that was asked of several characters, in one message."""

from collections.abc import Sequence

from bot.chat.message import Control, Message, button, embed, mentions, menu
from bot.chat.views import roll_results
from bot.chat.views.common import away_text, deadline_text, outcome_text, to_gm
from bot.chat.views.roll_results import note_line
from bot.chat.views.view_registry import RECEIPTS, details
from bot.chat.views.wait_display import DISPLAYS, WaitDisplay, names
from bot.chat.views.wait_parts import closed, speciality_picker
from bot.core.results import LogLine
from bot.core.roll_results import Tested
from bot.features.requests.asked_rolls import RequestAnswered
from bot.features.requests.group_efforts import gathered
from bot.i18n import Locale, escape, join
from bot.state.wait_views import WaitView
from bot.store.payloads.log_entries import EffortDetail
from bot.store.payloads.wait_terms import RequestWait, WaitStatus
from engine.phrase import Phrase, clip, say

_GAUGE = 10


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
    score = None if automatic else t(t.games[terms.system].words("result", score=terms.score))
    verdict = t("strong", text=outcome_text(t, terms.outcome, terms.label)) if terms.outcome else None
    return join(" · ", (f"🎲 {name}", verdict, score, number))


def _progress(t: Locale, asks: Sequence[RequestWait]) -> list[str | None]:
    """Return what an effort is after, its gauge, and its verdict once it has one."""
    asked = asks[0]
    if (effort := asked.effort) is None:
        return []
    verdict = next((t("effort-verdict", verdict=roll.verdict) for roll in asks if roll.verdict), None)
    if effort.goal is None:
        return [t("effort-rule", rule=effort.rule), verdict]
    is_veiled = asked.blind and any(roll.number and roll.score is None for roll in asks)
    is_veiled = is_veiled or (asked.round > 1 and asked.earlier is None)
    filled = min(gathered(asks) * _GAUGE // effort.goal, _GAUGE)
    gauge = f"{'▰' * filled}{'▱' * (_GAUGE - filled)} **{gathered(asks)}/{effort.goal}**"
    step = t("effort-round", round=asked.round, tries=effort.tries)
    return [join(" · ", (t("effort-goal", goal=effort.goal) if is_veiled else gauge, step)), verdict]


def request(t: Locale, group: Sequence[WaitView]) -> Message:
    first, rounds = group[0], [getattr(view.terms, "round", 0) for view in group]
    # A long task shows its present round, and the rolls of the one before: its last roll begins the next.
    before = [view for view, round in zip(group, rounds, strict=True) if 0 < round == max(rounds) - 1]
    rolled_before = [_request_line(t, view) for view in before if getattr(view.terms, "number", None)]
    group = [view for view, round in zip(group, rounds, strict=True) if max(rounds) in (0, 1, round)]
    asked = next((found for view in group if isinstance(found := view.terms, RequestWait)), None)
    if asked is None:
        return closed(t, first)
    system = t.games[asked.system]
    terms = (
        escape(system.trait_name(asked.aptitude)),
        escape(asked.spe or ""),
        t(system.name_difficulty(asked.difficulty))
        if asked.difficulty and asked.difficulty.is_stated
        else None,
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
    if asked.effort and asked.effort.goal and missing:
        controls.append(button(t.plain("button-end-effort"), "end-effort", first.group_id))
    progress = _progress(t, [found for view in group if isinstance(found := view.terms, RequestWait)])
    lines = [*progress, *(_request_line(t, view) for view in group), until, note_line(asked.note, 300)]
    lines += [t("effort-round-before"), *rolled_before] if rolled_before else []
    content = join(" ", (t("request-title", terms=join(" · ", terms)), mentions(people)))
    footer = None if missing else t.plain("request-complete")
    message = Message(content, [embed(lines, footer=footer)], controls, people)
    return to_gm(message, *(view.gm for view in missing if asked.by_player and view.player_id is None))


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


@DISPLAYS.declare(RequestWait)
class _Display(WaitDisplay):
    def board(self, t: Locale, group: Sequence[WaitView]) -> Message:
        return request(t, group)

    def summary(self, view: WaitView) -> Phrase:
        if not isinstance(terms := view.terms, RequestWait):
            return super().summary(view)
        if terms.round > 1:
            return say("effort-again", round=terms.round, what=terms.spe or terms.aptitude)
        return say("labelled", label=super().summary(view), text=terms.spe or terms.aptitude)

    def own_control(self, t: Locale, view: WaitView) -> Control:
        label = t.plain("button-roll-asked", name=names(view)[0], trait=view.terms_as(RequestWait).aptitude)
        return button(label, "choose", view.id, style="primary")

    def news(self, t: Locale, view: WaitView) -> list[str]:
        terms = view.terms
        if isinstance(terms, RequestWait) and terms.verdict:
            return [t("effort-verdict", verdict=terms.verdict), escape(clip(terms.note or "", 80))]
        return [t("effort-over" if terms.is_timed else "request-all-answered")]

    def picker(self, t: Locale, view: WaitView) -> Message | None:
        return speciality_picker(t, view) if view.choices else None


@RECEIPTS.declare(RequestAnswered)
def _rolled_blind(t: Locale, result: RequestAnswered) -> Message | str | None:
    if result.roll and result.is_on_board:
        return roll_results.result(t, Tested(result.roll))
    return None if result.roll else t("request-rolled-blind", name=result.name, number=result.number)


@details(EffortDetail)
def _logged(t: Locale, line: LogLine, facts: EffortDetail) -> list[str | None]:
    return [t("effort-verdict", verdict=facts.verdict)]
