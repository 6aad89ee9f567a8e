"""The initiative order and a scene's tracker."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from bot.chat.message import (
    Control,
    Message,
    button,
    channel_link,
    distinct,
    embed,
    mention,
    mentions,
    moment,
    paginate,
    role_mention,
)
from bot.chat.views.common import away_text, dice_line, health_text, listed, pager, play_button
from bot.chat.views.modifiers import modifiers_text, of_check
from bot.chat.views.roll_results import wording_of
from bot.chat.views.view_registry import details, shows
from bot.chat.views.wait_display import DISPLAYS, WaitDisplay, listed_button
from bot.core.results import LogLine
from bot.features.scenes.entering import Entered, Entrant
from bot.features.scenes.summary import SceneEnded
from bot.features.scenes.tracker import Place, Tracker
from bot.i18n import Locale, escape, join
from bot.state.wait_views import WaitView
from bot.store.payloads.log_entries import TurnDetail
from bot.store.payloads.wait_terms import TurnWait
from engine.phrase import clip

PAGE_ROOM = 3400
MAX_DONE_BUTTONS = 20


def initiative(t: Locale, entrants: Sequence[Entrant], *, late: bool = False) -> list[Message]:
    ranks = Counter(entrant.rank for entrant in entrants)
    scores = Counter(rank[:1] for rank in ranks.elements())
    order, lines = list(ranks), []
    for entrant in entrants:
        name, rolled = t("strong", text=entrant.card.name), entrant.roll
        if rolled is None:
            lines.append(join(" · ", (name, t("health-down" if entrant.card.down else "initiative-kept"))))
            continue
        wording, check = wording_of(t, rolled), rolled.roll.check
        tie_break = entrant.rank[1] if len(entrant.rank) > 1 and scores[entrant.rank[:1]] > 1 else None
        facts = (
            name if late else t("ranked", position=order.index(entrant.rank) + 1, name=name),
            t(wording.result) if check.trait or rolled.marks else None,
            None if tie_break is None else t("tie-break", total=tie_break),
            t("simultaneous") if ranks[entrant.rank] > 1 else None,
        )
        pool = join(
            " ",
            (
                t(wording.pool) if check.trait or rolled.marks else None,
                escape(f"({check.mod:+})") if check.mod else None,
            ),
        )
        detail = (
            pool,
            dice_line(t, rolled.marks, 250),
            of_check(t, check, 250),
            t("roll-short", number=rolled.number),
        )
        lines.append(join("\n", (join(" · ", facts), join(" · ", detail))))
    title = t.plain("initiative-late" if late else "initiative-title")
    return [Message(embeds=[embed(page, title=title)]) for page in paginate(lines, PAGE_ROOM)]


def _place(t: Locale, place: Place, awaited: bool, shared: bool) -> str:
    card, skipped = place.card, place.skipped and place.acted and not place.card.down
    mark = (
        "▶️"
        if awaited
        else "💤"
        if card.down
        else "⏭️"
        if skipped or place.is_surprised
        else "✔️"
        if place.acted
        else "▫️"
    )
    name = t("strong", text=card.name) if awaited else escape(card.name)
    facts = (
        health_text(t, card),
        modifiers_text(t, card.system, card.effects, 200),
        t("simultaneous") if shared else None,
        t("tracker-skipped") if skipped else t("tracker-surprised") if place.is_surprised else None,
        t("tracker-leaving") if place.leaving else away_text(t, card),
    )
    return f"{mark} " + join(" · ", (t("ranked", position=place.position, name=name), *facts))


def _news(t: Locale, state: Tracker) -> list[str]:
    grouped: dict[tuple[str, int | None, int | None], list[str]] = {}
    for news, name in state.news:
        grouped.setdefault((news.kind, news.user_id, news.role_id), []).extend(
            [clip(name, 24)] if name else []
        )
    return [
        join(" ", (role_mention(role), mention(user), t(f"news-{kind}", names=names[:6], count=len(names))))
        for (kind, user, role), names in list(grouped.items())[:6]
    ]


def _call(t: Locale, awaited: Sequence[WaitView]) -> Message:
    """Say who is to play, with one ping for each person who has not had it."""
    if not awaited:
        return Message(t("tracker-nobody"))
    asked = [wait for wait in awaited if not wait.on_hold]
    names = [clip(wait.card.name, 32) for wait in asked or awaited if wait.card]
    people = [wait.player_id or wait.gm.user_id for wait in asked]
    roles = distinct(wait.gm.role_id for wait in asked if wait.player_id is None)
    deadline = min((wait.deadline for wait in asked if wait.deadline), default=None)
    called = join(" ", (*map(role_mention, roles), mentions(people)))
    text = t("tracker-turn", names=[*names[:10], "…"] if len(names) > 10 else names, people=called)
    fresh = [wait for wait in asked if not wait.is_shown]
    return Message(
        join(" · ", (text, t("tracker-until", left=moment(deadline, "R")) if deadline else None)),
        pings=[wait.player_id or wait.gm.user_id for wait in fresh],
        role_pings=[wait.gm.role_id for wait in fresh if wait.player_id is None],
    )


def _turn_buttons(t: Locale, awaited: Sequence[WaitView]) -> list[Control]:
    playable = [wait for wait in awaited if not wait.on_hold]
    controls = [
        button(t.plain("button-done-for", name=wait.card.name), "done", wait.id, style="success")
        for wait in playable[:MAX_DONE_BUTTONS]
        if wait.card
    ]
    block = [wait for wait in playable if wait.card and wait.card.owner_id is None]
    return controls + ([button(t.plain("button-done-all"), "done", block[0].id, 1)] if block[1:] else [])


def tracker(t: Locale, state: Tracker, page: int | None = None) -> Message:
    """Show a scene's order of play. Without `page`, it opens at whoever is awaited."""
    if state.end_reason:
        return Message(t("tracker-ended", reason=state.end_reason, round=state.round))
    awaited = {wait.card.id for wait in state.awaited if wait.card}
    shared = Counter(place.position for place in state.places if not place.card.down)
    lines = [
        _place(t, p, p.card.id in awaited, shared[p.position] > 1 and not p.card.down) for p in state.places
    ]
    pages = paginate(lines, PAGE_ROOM)
    current = next((n for n, some in enumerate(pages, 1) if any(line.startswith("▶️") for line in some)), 1)
    page = min(max(page or current, 1), len(pages))
    footer = t.plain("page", page=page, pages=len(pages)) if len(pages) > 1 else None
    shown = embed(pages[page - 1], title=t.plain("tracker-title", round=state.round), footer=footer)
    ctx, controls = _call(t, state.awaited), _turn_buttons(t, state.awaited)
    if state.attacks:
        names = list(dict.fromkeys(clip(wait.card.name, 32) for wait in state.attacks if wait.card))[:10]
        turn = ctx.content if any(not wait.on_hold for wait in state.awaited) else None
        ctx = replace(ctx, content=join(" · ", (t("tracker-held", names=names), turn)))
    elif state.is_decided:
        runner = state.host_id or next((wait.gm.user_id for wait in state.awaited), None)
        is_fresh = any(not wait.is_shown for wait in state.awaited) and not state.has_news
        ctx = Message(join(" ", (t("tracker-decided"), mention(runner))), pings=[runner] if is_fresh else [])
        controls.insert(0, button(t.plain("button-end-scene"), "end", state.scene_id, style="danger"))
    untold = [news for news, _ in state.news if not news.told]
    return Message(
        join("\n", (*_news(t, state), ctx.content)),
        [shown],
        [*controls, play_button(t), *pager(t, page, len(pages), "tracker", state.scene_id)],
        [*ctx.pings, *(news.user_id for news in untold)],
        role_pings=[*ctx.role_pings, *(news.role_id for news in untold)],
    )


@shows(SceneEnded)
def scene_ended(t: Locale, result: SceneEnded) -> Message:
    text = t(
        "scene-ended-idle" if result.was_idle else "scene-ended", channel=channel_link(result.channel_id)
    )
    if result.rounds is None:
        return Message(t("scene-called-off"))
    tolls = [t("summary-toll", name=toll.name, count=toll.wounds, fell=toll.fell) for toll in result.tolls]
    lines = [t("summary-rounds", count=result.rounds), *(listed(t, tolls, 3500) or [t("summary-unhurt")])]
    return Message(text, [embed(lines)])


@shows(Entered)
def _entered(t: Locale, result: Entered) -> list[Message]:
    return initiative(t, result.entrants, late=result.late)


@details(TurnDetail)
def _logged_turn(t: Locale, line: LogLine, facts: TurnDetail) -> list[str | None]:
    return [t("unprompted-turn", why=facts.unprompted)] if facts.unprompted else []


@DISPLAYS.declare(TurnWait)
class _Turn(WaitDisplay):
    def board(self, t: Locale, group: Sequence[WaitView]) -> Message:
        return _call(t, group)

    def own_control(self, t: Locale, view: WaitView) -> Control:
        return listed_button(t, "button-done-for", view, "done", style="success")

    def gm_controls(self, t: Locale, view: WaitView) -> list[Control]:
        return [listed_button(t, "button-skip-for", view, "done", style="secondary")]
