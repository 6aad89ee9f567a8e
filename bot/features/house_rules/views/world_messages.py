"""Messages that announce a world's start and end."""

from bot.chat.message import Message, embed
from bot.chat.views import pickers
from bot.chat.views.common import as_many_as_fit
from bot.chat.views.modifiers import amount_texts
from bot.chat.views.view_registry import result_view
from bot.features.house_rules.worlds import WorldEnded, WorldStarted
from bot.i18n import Locale, escape, join


@result_view(WorldStarted)
def _started(t: Locale, result: WorldStarted) -> Message:
    """Announce a new world, with its entries and starting amounts."""
    lines = [
        t("world-brings", things=as_many_as_fit(t, map(escape, result.things), 1500))
        if result.things
        else None,
        t("world-starts", things=as_many_as_fit(t, amount_texts(t, result.starts), 1500))
        if result.starts
        else None,
    ]
    return Message(t("world-started", name=result.name), [embed(lines)] if any(lines) else ())


def _losses(t: Locale, result: WorldEnded, *, with_holders: bool) -> list[str | None]:
    """Return the lines that say what a world's end removes and what it leaves."""
    gone = (t("world-held", name=name, count=count if with_holders else 0) for name, count in result.gone)
    return [
        t("world-takes", things=as_many_as_fit(t, gone, 1100)) if result.gone else None,
        t("world-leaves", things=as_many_as_fit(t, map(escape, result.kept), 500)) if result.kept else None,
    ]


def confirm_end(t: Locale, result: WorldEnded) -> Message:
    """Return the question that comes before a world's end, with all that would go."""
    question = join("\n", (t("world-confirm", name=result.name), *_losses(t, result, with_holders=True)))
    return pickers.confirm(t, question, "button-end-world", "end-world", result.number)


@result_view(WorldEnded)
def _ended(t: Locale, result: WorldEnded) -> Message:
    """Announce a world's end, with what it removed and left."""
    # How many hold a thing would tell of secret gifts.
    return Message(join("\n", (t("world-ended", name=result.name), *_losses(t, result, with_holders=False))))
