"""An announced roll: its terms, any objection, and then its dice."""

from collections.abc import Sequence

import discord

from bot.chat.message import FormField, Message, button, embed, form, timestamp
from bot.chat.views import roll_results, wait_lists, wait_parts
from bot.chat.views.common import pool_text, roll_heading
from bot.chat.views.modifiers import check_modifiers_text
from bot.chat.views.roll_results import note_line
from bot.chat.views.view_registry import log_detail_view
from bot.chat.views.wait_display import DISPLAYS, WaitDisplay, character_names
from bot.core.results import LogLine
from bot.core.roll_results import Tested
from bot.i18n import Locale
from bot.state.wait_views import WaitView
from bot.store.payloads.log_entries import AnnouncedDetail
from bot.store.payloads.wait_terms import AnnouncementWait, WaitStatus
from engine.dice.roll import Difficulty
from engine.phrase import Phrase, say


def announcement_message(t: Locale, view: WaitView) -> Message:
    """Return an announcement's message: its terms and buttons while it waits, then its dice."""
    terms = view.terms
    if isinstance(result := view.result, Tested):
        return roll_results.result_message(t, result)
    if view.status != WaitStatus.OPEN or not isinstance(terms, AnnouncementWait):
        return wait_parts.closed_message(t, view)
    game = t.games[terms.check.system]
    name = view.card.name if view.card else None
    lines: list[str | None] = [
        roll_heading(t, name, terms.check),
        check_modifiers_text(t, terms.check),
        t("announced-against", difficulty=game.name_difficulty(terms.difficulty))
        if terms.difficulty.is_stated
        else None,
    ]
    lines += [t("announced-claims") if terms.check.claims_bonus else None, note_line(terms.note)]
    if terms.objection:
        lines.append(
            t(
                "announced-objection",
                difficulty=game.name_difficulty(terms.objection),
                gm=view.player_id is None,
            )
        )
        controls = [
            button(
                t.plain("button-take-objection", difficulty=game.name_difficulty(terms.objection)),
                "answer",
                view.id,
                style="primary",
            ),
            button(t.plain("button-to-gm"), "decline", view.id),
        ]
    else:
        alone = (
            None
            if terms.check.claims_bonus or not view.deadline
            else timestamp((view.opened_at + view.deadline) // 2, "R")
        )
        lines.append(t("announced-how", alone=alone))
        controls = [
            button(t.plain("button-witness"), "answer", view.id, style="success"),
            button(t.plain("button-object"), "object", view.id),
            button(t.plain("button-withdraw"), "decline", view.id),
        ]
    return Message(t(wait_lists.summary(view)), [embed(lines)], controls)


def objection_form(t: Locale, wait_id: int) -> discord.ui.Modal:
    """Return the form that asks for another difficulty."""
    fields = [FormField("diff", t.plain("field-difficulty"), limit=30, required=True)]
    return form(t.plain("button-object"), fields, "objected", wait_id)


@log_detail_view(AnnouncedDetail)
def _log_details(t: Locale, line: LogLine, facts: AnnouncedDetail) -> list[str | None]:
    """Return what `/history` shows of an announcement: its pool and its difficulty."""
    game = t.games.get(facts.check.system)
    return [pool_text(t, facts.check), t(game.name_difficulty(Difficulty(line.difficulty)))] if game else []


@DISPLAYS.declare(AnnouncementWait)
class _Display(WaitDisplay):
    """How an announced roll is shown."""

    def build_message(self, t: Locale, group: Sequence[WaitView]) -> Message:
        """Return the announcement's message."""
        return announcement_message(t, group[0])

    def summary(self, view: WaitView) -> Phrase:
        """Return a few words on what is awaited: a witness, or an answer to an objection."""
        if view.status == WaitStatus.OPEN and view.terms_as(AnnouncementWait).objection:
            return say("wait-objection", name=character_names(view)[0])
        return super().summary(view)

    def dice(self, t: Locale, view: WaitView) -> list[str]:
        """Return the roll's outcome and number, for a one-line ping."""
        result = view.result
        assert isinstance(result, Tested)
        outcome = t("strong", text=t("outcome", outcome=result.roll.outcome))
        return [t(self.summary(view)), outcome, t("roll-number", number=result.roll.number)]
