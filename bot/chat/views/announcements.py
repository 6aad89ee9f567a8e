"""An announced roll: its terms, any objection, and then its dice."""

import discord

from bot.chat.message import Field, Message, button, embed, form, moment
from bot.chat.views import pending, rolls, waits
from bot.chat.views.common import heading
from bot.chat.views.modifiers import of_check
from bot.chat.views.rolls import note_line
from bot.i18n import Locale
from bot.payloads.waits import AnnouncementWait, WaitStatus
from bot.services.rolls.checks import Tested
from bot.services.table.wait_status import WaitView, claims_bonus
from engine.registry import SYSTEMS


def board(t: Locale, view: WaitView) -> Message:
    terms = view.terms
    if isinstance(result := view.result, Tested):
        return rolls.result(t, result)
    if view.status != WaitStatus.OPEN or not isinstance(terms, AnnouncementWait):
        return waits.closed(t, view)
    game = SYSTEMS[terms.check.system]
    name = view.card.name if view.card else None
    lines: list[str | None] = [
        heading(t, name, terms.check),
        of_check(t, terms.check),
        t("announced-against", difficulty=game.name_difficulty(terms.difficulty)),
    ]
    lines += [t("announced-claims") if claims_bonus(terms.check) else None, note_line(terms.note)]
    if terms.objection:
        lines.append(
            t(
                "announced-objection",
                difficulty=game.name_difficulty(terms.objection),
                gm=view.player_id is None,
            )
        )
        controls = [
            button(t.plain("button-take-objection"), "answer", view.id, style="primary"),
            button(t.plain("button-to-gm"), "decline", view.id),
        ]
    else:
        alone = (
            None
            if claims_bonus(terms.check) or not view.deadline
            else moment((view.opened_at + view.deadline) // 2, "R")
        )
        lines.append(t("announced-how", alone=alone))
        controls = [
            button(t.plain("button-witness"), "answer", view.id, style="success"),
            button(t.plain("button-object"), "object", view.id),
            button(t.plain("button-withdraw"), "decline", view.id),
        ]
    return Message(t(pending.summary(view)), [embed(lines)], controls)


def objection_form(t: Locale, wait_id: int) -> discord.ui.Modal:
    fields = [Field("diff", t.plain("field-difficulty"), limit=30, required=True)]
    return form(t.plain("button-object"), fields, "objected", wait_id)
