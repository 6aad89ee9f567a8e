"""A sheet that waits for a GM, and the verdict."""

from collections.abc import Sequence
from dataclasses import replace

import discord

from bot.chat.message import Control, FormField, Message, button, embed, form, mention, with_pings
from bot.chat.views.common import as_many_as_fit, bullet_list, change_text, with_gm_ping
from bot.chat.views.roll_results import note_line
from bot.chat.views.sheet_lines import sheet_lines
from bot.chat.views.view_registry import result_view
from bot.chat.views.wait_display import DISPLAYS, WaitDisplay, list_button
from bot.chat.views.wait_parts import closed_message, open_message
from bot.core.log import MAX_NOTE
from bot.features.characters.approvals import Judged
from bot.features.characters.views.sheet_messages import with_notes
from bot.i18n import Locale, escape, join
from bot.state.wait_views import WaitView
from bot.store.payloads.wait_terms import ApprovalWait, WaitStatus


def approval_message(t: Locale, view: WaitView, *, is_private: bool = False) -> Message:
    """Show a sheet that waits. In a channel, a button lets GMs read it with its private notes."""
    asked = view.terms
    if view.status != WaitStatus.OPEN or not isinstance(asked, ApprovalWait):
        return closed_message(t, view)
    sheet = asked.sheet
    over = bullet_list(t, map(t, (view.review or t.games[sheet.system].review(sheet)).over), 800)
    changes = bullet_list(t, (change_text(t, change) for change in asked.changes), 2800)
    lines = [t("sheet-changes"), *changes] if changes else sheet_lines(t, sheet, 1000)
    controls = [
        button(t.plain("button-approve"), "approve", view.id, 1, style="success"),
        button(t.plain("button-reject"), "approve", view.id, 0, style="danger"),
        button(t.plain("button-explain"), "explain", view.id),
    ]
    controls += [] if is_private else [button(t.plain("button-read-notes"), "choose", view.id)]
    message = open_message(t, view, [*lines, t("sheet-over") if over else None, *over], controls)
    return with_notes(t, message, sheet)


def _voices_approval_message(t: Locale, group: Sequence[WaitView]) -> Message:
    """Return the one message that asks for all the voices of an import."""
    cards = [view.card for view in group if view.status == WaitStatus.OPEN and view.card]
    if not cards:
        return Message(t("voices-settled"))
    controls = [
        button(t.plain("button-approve-all"), "approve-all", group[0].group_id, 1, style="success"),
        button(t.plain("button-reject-all"), "approve-all", group[0].group_id, 0, style="danger"),
    ]
    names = as_many_as_fit(t, (escape(card.name) for card in cards), 3600)
    whole = "\n".join(card.name for card in cards).encode()
    file = ("voices.txt", whole) if names[-1] != escape(cards[-1].name) else None
    asked = t("voices-to-approve", user=mention(cards[0].owner_id), count=len(cards))
    return with_gm_ping(Message(asked, [embed([join(", ", names)])], controls, file=file), group[0].gm)


@result_view(Judged)
def verdict_message(t: Locale, result: Judged) -> Message:
    """Return the message that tells a player whether their sheet was approved."""
    card = result.card
    if result.others:
        said = t("voices-judged", name=card.name, others=result.others, approved=result.approved)
        return with_pings(Message(said), [card.owner_id])
    text = t("sheet-approved" if result.approved else "sheet-rejected", name=card.name)
    mend = [] if result.approved else [button(t.plain("button-mend"), "edit", card.id, style="primary")]
    return with_pings(Message(join("\n", (text, note_line(result.reason))), controls=mend), [card.owner_id])


def reason_form(t: Locale, wait_id: int) -> discord.ui.Modal:
    """Return the form in which a GM says why a sheet is rejected."""
    fields = [FormField("reason", t.plain("field-reason"), limit=MAX_NOTE, required=True)]
    return form(t.plain("button-explain"), fields, "approve", wait_id, 0)


@DISPLAYS.declare(ApprovalWait)
class _Display(WaitDisplay):
    """How a sheet that waits for a GM is shown."""

    def build_message(self, t: Locale, group: Sequence[WaitView]) -> Message:
        """Return the message that asks for approval of one sheet, or of all an import's voices."""
        return _voices_approval_message(t, group) if group[1:] else approval_message(t, group[0])

    def closed(self, t: Locale, view: WaitView) -> Message:
        """Return the line that says what became of the sheet."""
        if view.card and isinstance(view.terms, ApprovalWait):
            return Message(t("approval-ended", name=view.card.name, status=view.status))
        return super().closed(t, view)

    def own_control(self, t: Locale, view: WaitView) -> Control:
        """Return the button that approves the sheet from a list."""
        return list_button(t, "button-approve-for", view, "approve", 1, style="success")

    def panel_control(self, t: Locale, view: WaitView) -> Control:
        """Return the button that shows the sheet from `/play`, where it cannot be read yet."""
        return list_button(t, "button-examine-for", view, "choose", style="primary")

    def picker(self, t: Locale, view: WaitView) -> Message:
        """Return the sheet with its private notes and its buttons, for a GM alone."""
        return replace(approval_message(t, view, is_private=True), pings=(), role_pings=())

    def gm_controls(self, t: Locale, view: WaitView) -> list[Control]:
        """Return a GM's one button in a list, which approves the sheet."""
        return [self.own_control(t, view)]
