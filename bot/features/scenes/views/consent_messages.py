"""Messages that ask several players for a yes or a no: invitations, and a host's requests."""

from collections.abc import Sequence

from bot.chat.message import Message, button, embed, mention, paginate, with_pings
from bot.chat.views import sheet_lines
from bot.chat.views.common import away_text, deadline_text, with_gm_ping
from bot.chat.views.wait_display import DISPLAYS, WaitDisplay, character_names
from bot.i18n import Locale, escape, join
from bot.state.wait_views import WaitView
from bot.store.payloads.wait_terms import AgreementWait, InvitationWait, WaitStatus
from engine.phrase import clip
from engine.sheets.model import Sheet

_MARKS = {WaitStatus.OPEN: "⏳", WaitStatus.DONE: "✅", WaitStatus.REJECTED: "❌"}


def _answer_line(t: Locale, view: WaitView) -> str:
    """Return one character's line: its answer so far, its name, and what sets it apart."""
    terms, card = view.terms, view.card
    parts: list[str | None] = [escape(clip(card.name, 32)) if card else "?"]
    if isinstance(terms, InvitationWait):
        parts.append(escape(t.plain("invited-mod", mod=f"{terms.mod:+}")) if terms.mod else None)
        parts.append(t("invited-surprised") if terms.is_surprised else None)
    if view.status == WaitStatus.OPEN:
        parts.append(t("request-missing", gm=True) if view.player_id is None else away_text(t, card))
    return f"{_MARKS.get(view.status, '➖')} " + join(" · ", parts)


def _consent_message(t: Locale, group: Sequence[WaitView]) -> Message:
    """Return the message of a group of invitations or of a host's request, with its yes and no buttons."""
    first, missing = group[0], [view for view in group if view.status == WaitStatus.OPEN]
    lines = paginate((_answer_line(t, view) for view in group), 2200)[0]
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
            for line in ("", *sheet_lines.sheet_lines(t, sheet, 200), _max_health_line(t, sheet))
        ]
    else:
        lines += [t("invitation-terms"), deadline_text(t, missing[0].deadline) or ""]
        controls += (
            [button(t.plain("button-start"), "start", first.scene_id or 0)] if first.is_gathering else []
        )
    message = with_pings(Message(title, [embed(lines)], controls), (view.player_id for view in missing))
    return with_gm_ping(message, *(view.gm for view in missing if view.player_id is None))


def _max_health_line(t: Locale, sheet: Sheet) -> str:
    """Return the line that gives a sheet's maximum health, which is empty if it has none."""
    return t("guide-gauge", size=sheet.max_health) if sheet.max_health else ""


@DISPLAYS.declare(InvitationWait)
class _Invitation(WaitDisplay):
    """How an invitation to a scene is shown."""

    def build_message(self, t: Locale, group: Sequence[WaitView]) -> Message:
        """Return the one message that shows all the invitations to a scene."""
        return _consent_message(t, group)

    def news(self, t: Locale, view: WaitView) -> list[str]:
        """Return the line that tells the host that a character has declined."""
        return [t("invitation-declined", name=character_names(view)[0])]


@DISPLAYS.declare(AgreementWait)
class _Agreement(WaitDisplay):
    """How a host's request for the other players' agreement is shown."""

    def build_message(self, t: Locale, group: Sequence[WaitView]) -> Message:
        """Return the one message that asks all the other players to agree."""
        return _consent_message(t, group)

    def news(self, t: Locale, view: WaitView) -> list[str]:
        """Return the lines that tell the host that their request was turned down."""
        # The others' waits lapse once one has said no.
        return [t(self.summary(view)), t("wait-ended", status=WaitStatus.REJECTED)]
