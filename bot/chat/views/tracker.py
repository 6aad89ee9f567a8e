"""The initiative order and a scene's tracker."""

from collections import Counter
from collections.abc import Sequence

from bot.chat.message import Message, button, channel_link, embed, mentions, paginate
from bot.chat.views.common import deadline_text, dice_line, health_text, pager
from bot.i18n import Locale, escape, join
from bot.services.scenes.combat import Entrant, SceneEnded
from bot.services.scenes.tracker import Place, Tracker
from engine.phrase import clip
from engine.registry import SYSTEMS

PAGE_ROOM = 3400
MAX_DONE_BUTTONS = 20


def initiative(t: Locale, entrants: Sequence[Entrant], *, late: bool = False) -> list[Message]:
    ranks = Counter(entrant.rank for entrant in entrants)
    scores = Counter(rank[:1] for rank in ranks.elements())
    order, lines = list(ranks), []
    for entrant in entrants:
        name, rolled = t("strong", text=entrant.card.name), entrant.roll
        if rolled is None:
            lines.append(join(" · ", (name, t("health-down"))))
            continue
        system, check = SYSTEMS[entrant.card.system], rolled.roll.check
        tie_break = entrant.rank[1] if len(entrant.rank) > 1 and scores[entrant.rank[:1]] > 1 else None
        facts = (
            name if late else t("ranked", position=order.index(entrant.rank) + 1, name=name),
            t(f"{system.id}-result", score=rolled.roll.score),
            None if tie_break is None else t("tie-break", total=tie_break),
            t("simultaneous") if ranks[entrant.rank] > 1 else None,
        )
        pool = join(" ", (t(system.describe(check)), escape(f"({check.mod:+})") if check.mod else None))
        detail = (pool, dice_line(t, rolled.marks, 250), t("roll-short", number=rolled.number))
        lines.append(join("\n", (join(" · ", facts), join(" · ", detail))))
    title = t.plain("initiative-late" if late else "initiative-title")
    return [Message(embeds=[embed(page, title=title)]) for page in paginate(lines, PAGE_ROOM)]


def _place(t: Locale, place: Place, awaited: bool, shared: bool) -> str:
    card = place.card
    mark = "▶️" if awaited else "💤" if card.down else "✔️" if place.acted else "▫️"
    name = t("strong", text=card.name) if awaited else escape(card.name)
    ranked = t("ranked", position=place.position, name=name)
    return f"{mark} " + join(" · ", (ranked, health_text(t, card), t("simultaneous") if shared else None))


def tracker(t: Locale, state: Tracker, page: int | None = None) -> Message:
    """Without `page`, it opens at whoever is awaited."""
    if state.end_reason:
        return Message(t("tracker-ended", reason=state.end_reason, round=state.round))
    awaited = {wait.card.id: wait for wait in state.awaited if wait.card}
    shared = Counter(place.position for place in state.places if not place.card.down)
    lines = [
        _place(t, p, p.card.id in awaited, shared[p.position] > 1 and not p.card.down) for p in state.places
    ]
    pages = paginate(lines, PAGE_ROOM)
    current = next((n for n, some in enumerate(pages, 1) if any(line.startswith("▶️") for line in some)), 1)
    page = min(max(page or current, 1), len(pages))
    footer = t.plain("page", page=page, pages=len(pages)) if len(pages) > 1 else None
    shown = embed(pages[page - 1], title=t.plain("tracker-title", round=state.round), footer=footer)
    names = [wait.card.name for wait in state.awaited if wait.card]
    people = [wait.player_id or wait.gm.user_id for wait in state.awaited]
    call = t("tracker-nobody")
    if names:
        deadline = min((wait.deadline for wait in state.awaited if wait.deadline), default=None)
        shortlist = [clip(name, 32) for name in names[:10]] + (["…"] if names[10:] else [])
        until = deadline_text(t, deadline)
        call = join("\n", (t("tracker-turn", names=shortlist, people=mentions(people)), until))
    controls = [
        button(t.plain("button-done-for", name=wait.card.name), "done", wait.id, style="success")
        for wait in list(awaited.values())[:MAX_DONE_BUTTONS]
        if wait.card
    ]
    fresh = [person for person, wait in zip(people, state.awaited, strict=True) if not wait.announced]
    return Message(call, [shown], controls + pager(t, page, len(pages), "tracker", state.scene_id), fresh)


def scene_ended(t: Locale, result: SceneEnded) -> Message:
    return Message(t("scene-ended", channel=channel_link(result.channel_id)))
