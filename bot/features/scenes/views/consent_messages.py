"""Messages that ask several players for a yes or a no: invitations, and a host's requests."""

from collections.abc import Sequence

from bot.chat.message import Message, addressed, button, embed, mention, paginate
from bot.chat.views import sheet_lines
from bot.chat.views.common import away_text, deadline_text, to_gm
from bot.chat.views.wait_display import DISPLAYS, WaitDisplay, names
from bot.i18n import Locale, escape, join
from bot.state.wait_views import WaitView
from bot.store.payloads.wait_terms import AgreementWait, InvitationWait, WaitStatus
from engine.phrase import clip
from engine.sheets.model import Sheet

_MARKS = {WaitStatus.OPEN: "⏳", WaitStatus.DONE: "✅", WaitStatus.REJECTED: "❌"}


def _line(t: Locale, view: WaitView) -> str:
    terms, card = view.terms, view.card
    mod = (
        escape(t.plain("invited-mod", mod=f"{terms.mod:+}"))
        if isinstance(terms, InvitationWait) and terms.mod
        else None
    )
    is_open = view.status == WaitStatus.OPEN
    state = (
        t("request-missing", gm=True)
        if is_open and view.player_id is None
        else away_text(t, card)
        if is_open
        else None
    )
    return f"{_MARKS.get(view.status, '➖')} " + join(
        " · ",
        (
            escape(clip(card.name, 32)) if card else "?",
            mod,
            t("invited-surprised") if getattr(terms, "is_surprised", False) else None,
            state,
        ),
    )


def board(t: Locale, group: Sequence[WaitView]) -> Message:
    first, missing = group[0], [view for view in group if view.status == WaitStatus.OPEN]
    lines = paginate((_line(t, view) for view in group), 2200)[0]
    asked = next((terms for view in group if isinstance(terms := view.terms, AgreementWait)), None)
    host = mention(first.author_id) or t("someone")
    title = t("agreement-title", host=host, what=asked.what) if asked else t("invitation-title", host=host)
    if not missing:
        return Message(title, [embed(lines)])
    yes, no = ("button-agree", "button-refuse") if asked else ("button-join", "button-stay-out")
    controls = [
        button(t.plain(yes), "agree", first.group_id, 1, style="success"),
        button(t.plain(no), "agree", first.group_id, 0),
    ]
    if asked:
        lines += [
            line
            for sheet in asked.sheets[:2]
            for line in ("", *sheet_lines.sheet_lines(t, sheet, 200), _gauge(t, sheet))
        ]
    else:
        lines += [t("invitation-terms"), deadline_text(t, missing[0].deadline) or ""]
        controls += (
            [button(t.plain("button-start"), "start", first.scene_id or 0)] if first.is_gathering else []
        )
    message = addressed(Message(title, [embed(lines)], controls), (view.player_id for view in missing))
    return to_gm(message, *(view.gm for view in missing if view.player_id is None))


def _gauge(t: Locale, sheet: Sheet) -> str:
    return t("guide-gauge", size=sheet.max_health) if sheet.max_health else ""


@DISPLAYS.declare(InvitationWait)
class _Invitation(WaitDisplay):
    def board(self, t: Locale, group: Sequence[WaitView]) -> Message:
        return board(t, group)

    def news(self, t: Locale, view: WaitView) -> list[str]:
        return [t("invitation-declined", name=names(view)[0])]


@DISPLAYS.declare(AgreementWait)
class _Agreement(WaitDisplay):
    def board(self, t: Locale, group: Sequence[WaitView]) -> Message:
        return board(t, group)

    def news(self, t: Locale, view: WaitView) -> list[str]:
        # The others' waits lapse once one has said no.
        return [t(self.summary(view)), t("wait-ended", status=WaitStatus.REJECTED)]
