"""The panel's screens: the first one, and one for each pick. None has more than twelve controls."""

import math
from collections.abc import Sequence

import discord

from bot.chat.message import (
    MAX_CHOICES,
    Control,
    Field,
    Message,
    button,
    form,
    menu,
    moment,
    stacked,
    told_apart,
)
from bot.chat.panel.actions import Choice, PanelAction, TextBox
from bot.chat.views import wait_lists
from bot.chat.views.common import health_text
from bot.chat.views.modifiers import modifiers_text
from bot.chat.views.wait_display import display_of
from bot.features.intrigue import views as intrigue_views
from bot.i18n import Locale, join
from bot.state.panel_situation import Situation

MOST_CONTROLS = 12
_MOST_WAITS = 3
_MOST_OPEN_BUTTONS = 4
_MOST_BUTTONS = 10
_MOST_MENUS = 3
_URGENT, _SELDOM = 200, 470

Offered = tuple[PanelAction, Sequence[Choice]]


def home(t: Locale, now: Situation, offered: Sequence[Offered], news: Message | None = None) -> Message:
    """Return the first screen. `offered` has the open doors by rank, each with its first choices."""
    who = now.card.id if now.card else 0
    # A turn has doors of its own.
    answerable = [view for view in now.waits if view.kind.terms.has_message]
    controls = told_apart([display_of(view).panel_control(t, view) for view in answerable[:_MOST_WAITS]])
    controls += intrigue_views.whisper_buttons(t, now.confidences)
    rest: list[PanelAction] = []
    last_menus = 1 + len(offered) // (MAX_CHOICES + 1)
    for door, choices in offered:
        own = _entry(t, now, door, choices)
        if rest or door.rank >= _SELDOM or not _fits([*controls, *own], last_menus):
            rest.append(door)
        else:
            controls += own
    more = [(_label(t, door), str(door.key_in(now)), False) for door in rest]
    if more:
        controls.append(menu(t.plain("panel-more"), more[:MAX_CHOICES], "play", who))
    if more[MAX_CHOICES:]:
        controls.append(menu(t.plain("panel-yet-more"), more[MAX_CHOICES:], "play", who, 0))
    news = news or Message()
    return Message(
        stacked(
            [
                news.content,
                *_state(t, now),
                *_awaited(t, now),
                *intrigue_views.confidences(t, now.confidences),
            ]
        ),
        news.embeds,
        controls,
    )


def _fits(controls: Sequence[Control], last_menus: int) -> bool:
    """Return whether the last menus still have room. Each of five rows holds a menu or five buttons."""
    buttons = sum(isinstance(control, discord.ui.Button) for control in controls)
    rows = len(controls) - buttons + math.ceil(buttons / 5)
    return len(controls) + last_menus <= MOST_CONTROLS and rows + last_menus <= 5


def _label(t: Locale, door: PanelAction) -> str:
    return t.plain(f"panel-action-{door.name}")


def door_button(t: Locale, now: Situation, door: PanelAction) -> Control:
    """Return the button that opens a door."""
    style = "primary" if door.rank < _URGENT else "secondary"
    return button(_label(t, door), "play", now.card.id if now.card else 0, door.key_in(now), style=style)


def _entry(t: Locale, now: Situation, door: PanelAction, choices: Sequence[Choice]) -> list[Control]:
    who = now.card.id if now.card else 0
    if not door.is_open or len(choices) > MAX_CHOICES:
        return [door_button(t, now, door)]
    if len(choices) > _MOST_OPEN_BUTTONS:
        return [_menu(_label(t, door), choices, (who, door.key_in(now)))]
    sign = _label(t, door).split()[0]
    return [
        button(f"{sign} {c.label}", "play", who, door.key_in(now), c.key, style="danger") for c in choices
    ]


def _state(t: Locale, now: Situation) -> list[str | None]:
    card, fight = now.card, now.fight
    if card:
        effects = modifiers_text(t, card.system, card.effects, 200) if card.effects else None
        lines = [join(" · ", (t("strong", text=card.name), health_text(t, card), effects))]
        lines += [] if now.is_approved else [t("panel-unapproved")]
    else:
        lines = [t("panel-gm" if now.is_gm else "panel-no-character")]
    if fight and fight.is_gathering:
        lines.append(t("panel-gathering"))
    elif fight and fight.awaits_answer:
        lines.append(t("panel-awaits-answer", round=fight.round))
    elif fight and fight.is_my_turn:
        lines.append(t("panel-my-turn", round=fight.round, may_attack=fight.may_attack))
    elif fight:
        lines.append(t("panel-their-turn", round=fight.round, names=fight.awaited))
    lines += [t("rolled-flashback")] if now.is_flashback else []
    return [*lines, t("panel-away", at=moment(now.away_until, "D")) if now.away_until else None]


def _awaited(t: Locale, now: Situation) -> list[str | None]:
    here = now.fight.fighter_ids if now.fight and now.is_my_turn else frozenset()
    waits = [v for v in now.waits if v.kind.terms.has_message or not (v.card and v.card.id in here)]
    lines = [f"- {t(wait_lists.summary(view))} · {wait_lists.place(t, view)}" for view in waits[:_MOST_WAITS]]
    more = t("panel-more-waits", count=len(waits) - _MOST_WAITS) if waits[_MOST_WAITS:] else None
    return [t("pending-mine"), *lines, more] if waits else []


def question(prompt: str, choices: Sequence[Choice], path: Sequence[int], *, many: str | None) -> Message:
    """Return the screen of a pick. `path` is the character, the door and the answers so far.

    Where several may be ticked, `many` says so in the menu.
    """
    if many:
        return Message(prompt, controls=[_menu(many, choices, path, many=True)])
    first = choices if len(choices) <= _MOST_BUTTONS else choices[:_MOST_OPEN_BUTTONS]
    controls = [button(choice.label, "play", *path, choice.key) for choice in first]
    others = choices[len(first) :]
    for page in range(min(-(-len(others) // MAX_CHOICES), _MOST_MENUS)):
        some = others[page * MAX_CHOICES :][:MAX_CHOICES]
        # A number below zero is no answer: it only tells the menus apart.
        controls.append(_menu(f"{some[0].label}…", some, (*path, -1 - page)))
    return Message(prompt, controls=controls)


def _menu(placeholder: str, choices: Sequence[Choice], path: Sequence[int], *, many: bool = False) -> Control:
    hints = {str(choice.key): choice.hint for choice in choices if choice.hint}
    return menu(
        placeholder, [(c.label, str(c.key), False) for c in choices], "play", *path, many=many, hints=hints
    )


def boxes_form(
    t: Locale, door: PanelAction, boxes: Sequence[TextBox], path: Sequence[int]
) -> discord.ui.Modal:
    """Return the form for what has to be typed."""
    fields = [Field(box.option, t.plain(box.label), limit=box.limit, required=box.required) for box in boxes]
    return form(_label(t, door).partition(" ")[2], fields, "play", *path)
