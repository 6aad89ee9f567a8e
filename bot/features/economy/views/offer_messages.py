"""The message of an offer that waits: an item to be used, a host's effect, or a sheet's starting goods."""

from collections.abc import Mapping, Sequence

import discord

from bot.chat.message import FormField, Message, button, form
from bot.chat.views import wait_parts
from bot.chat.views.common import bullet_list
from bot.chat.views.modifiers import amount_texts, duration_text, effect_bonus_text
from bot.chat.views.wait_display import DISPLAYS, WaitDisplay, character_names
from bot.i18n import Locale, join
from bot.state.wait_views import WaitView
from bot.store.payloads.wait_terms import OfferWait, WaitStatus
from engine.phrase import Phrase, say


def _terms(t: Locale, view: WaitView, offer: OfferWait) -> list[str | None]:
    """Return the lines that say what is offered."""
    if offer.goods:
        return [*bullet_list(t, amount_texts(t, offer.goods.items()), 2500)]
    if offer.effect and view.card:
        lasts = duration_text(t, offer.effect.lasts) if offer.effect.lasts else None
        terms = effect_bonus_text(t, view.card.system, offer.effect)
        return [join(" · ", (t("strong", text=offer.name), terms, lasts)), t("offer-for-scene")]
    heals = t("rule-heals", count=offer.heals) if offer.heals else None
    brings = t("rule-brings", effect=offer.brings) if offer.brings else None
    return [join(" · ", (t("strong", text=offer.name), heals, brings))]


def offer_message(t: Locale, view: WaitView) -> Message:
    """Return an offer's message, with the buttons to accept or refuse it while it waits."""
    offer = view.terms
    if view.status != WaitStatus.OPEN or not isinstance(offer, OfferWait):
        return wait_parts.closed_message(t, view)
    controls = [
        button(
            t.plain("button-grant" if offer.goods else "button-agree"), "answer", view.id, style="success"
        ),
        *([button(t.plain("button-edit-grant"), "regrant", view.id)] if offer.goods else ()),
        button(t.plain("button-refuse"), "decline", view.id),
    ]
    return wait_parts.open_message(t, view, _terms(t, view, offer), controls)


def grant_form(t: Locale, wait_id: int, goods: Mapping[str, int]) -> discord.ui.Modal:
    """Return the form in which a GM corrects a starting grant, and makes it."""
    listing = "\n".join(f"{name} : {amount}" for name, amount in goods.items())
    field = FormField("goods", t.plain("field-goods"), listing, 4000, required=True)
    return form(t.plain("button-grant"), [field], "regranted", wait_id)


@DISPLAYS.declare(OfferWait)
class _Display(WaitDisplay):
    """How an offer that waits is shown."""

    def build_message(self, t: Locale, group: Sequence[WaitView]) -> Message:
        """Return the offer's message."""
        return offer_message(t, group[0])

    def summary(self, view: WaitView) -> Phrase:
        """Return a few words on what is offered, and to whom."""
        terms, (name, other) = view.terms, character_names(view)
        if not isinstance(terms, OfferWait):
            return super().summary(view)
        key = "wait-goods" if terms.goods else "wait-effect" if terms.effect else "wait-use"
        return say(key, name=name, other=other, what=terms.name)
