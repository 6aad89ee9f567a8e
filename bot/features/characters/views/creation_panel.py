"""The panel and forms of guided creation."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from zlib import crc32

import discord

from bot.chat.message import MAX_CHOICES, Control, FormField, Message, button, embed, form, menu
from bot.chat.views.sheet_lines import sheet_lines
from bot.features.characters.guided_creation import CreationDraft
from bot.features.characters.views.sheet_messages import FORM_BOXES, budget_lines
from bot.i18n import Locale, locale
from engine.formats.guided_creation import SheetInProgress, pages
from engine.phrase import clip
from engine.ruleset import find_entry
from engine.sheets.model import AssetKind
from engine.sheets.reading.builder import MAX_DETAIL
from engine.system import System
from engine.text.names import MAX_NAME, fold

# The menu value for "something else": a name always folds to something, and this does not.
INVENT = "-"


def panel(t: Locale, guided: CreationDraft, *, asks_game: bool = False) -> Message:
    """Return the creation panel: the sheet so far, its budgets, and the menus of the present page.

    With `asks_game`, it also offers the other games.
    """
    progress, draft_id = guided.progress, guided.id
    sheet, layout = progress.sheet, progress.layout
    game = guided.game or t.games[sheet.system]
    pages_menus: dict[str, Callable[[Locale, SheetInProgress, int], list[Control]]] = {
        "traits": _trait_menus,
        "specialities": _speciality_menus,
        "assets": partial(_asset_menus, game),
    }
    menus = pages_menus[progress.page]
    naming = "secondary" if sheet.name else "primary"
    controls = [
        *menus(t, progress, draft_id),
        button(t.plain("guide-name"), "guide-name", draft_id, style=naming, row=3),
    ]
    controls += [
        button(
            t.plain(t.games[sheet.system].words("page", page)),
            "guide-page",
            draft_id,
            n,
            row=3,
            disabled=page == progress.page,
        )
        for n, page in enumerate(pages(layout))
    ]
    controls.append(button(t.plain("guide-finish"), "guide-finish", draft_id, style="success", row=4))
    controls.append(button(t.plain("guide-discard"), "guide-discard", draft_id, style="danger", row=4))
    gauge = [t("guide-gauge", size=sheet.max_health)] if sheet.max_health != layout.fixed_health else []
    help_lines = [
        *budget_lines(t, sheet, review=game.review(sheet)),
        t(t.games[sheet.system].words("guide", progress.page)),
    ]
    embeds = [embed([*sheet_lines(t, sheet), *gauge]), embed(help_lines, footer=t.plain("guide-kept"))]
    if not asks_game:
        return Message(embeds=embeds, controls=controls)
    others = [game for game in t.games.values() if game.id != sheet.system]
    standard = list(locale(t.language).games)
    if all(game.id in standard for game in others):
        controls += [
            button(game.name, "guide-game", draft_id, standard.index(game.id), row=4) for game in others
        ]
    elif progress.page == "traits":
        options = [(game.name, game.id, False) for game in others]
        controls.insert(0, menu(t.plain("guide-other-game"), options, "guide-game", draft_id, -1))
    return Message(t("guide-which-game", game=t.games[sheet.system].name), embeds, controls)


def _refilled(guided: CreationDraft, fields: list[FormField]) -> list[FormField]:
    """Return the fields with what was typed in them, if this is the form that was refused."""
    typed = guided.refused or {}
    return (
        [replace(f, value=typed[f.name]) for f in fields]
        if set(typed) == {f.name for f in fields}
        else fields
    )


def _menu(
    progress: SheetInProgress,
    prompt: str,
    options: dict[str, str],
    action: str,
    *arguments: int,
    hints: Mapping[str, str] | None = None,
) -> Control:
    """Build a menu whose values are stamped with the draft's state.

    The demo's page goes on showing any choice still offered.
    """
    stamp = crc32(repr(progress).encode())
    stamped = [(label, f"{stamp}:{value}", False) for value, label in options.items()]
    under = {f"{stamp}:{value}": hint for value, hint in (hints or {}).items()}
    return menu(prompt, stamped, action, *arguments, hints=under)


def picked(values: list[str]) -> str:
    """Return the value that was chosen in one of the panel's menus, without its stamp."""
    return values[0].partition(":")[2]


def _trait_menu(t: Locale, progress: SheetInProgress, draft_id: int) -> Control:
    """Return the menu that selects a trait."""
    words, scores = progress.layout.words, progress.sheet.traits
    options = {
        trait.code: f"{trait.name} · {t.plain(words('score', score=scores[trait.code]))}"
        for trait in progress.layout.traits
    }
    return _menu(progress, options[progress.trait], options, "guide-trait", draft_id)


def _trait_menus(t: Locale, progress: SheetInProgress, draft_id: int) -> list[Control]:
    """Return the controls of the traits page: one to select a trait, and one to set its score."""
    layout = progress.layout
    trait = layout.trait(progress.trait)
    scores = layout.scores_of(trait.code)
    if len(scores) > MAX_CHOICES:
        typing = button(
            t.plain("guide-type-scores", trait=trait.name), "guide-type", draft_id, 0, style="primary", row=2
        )
        return [_trait_menu(t, progress, draft_id), typing]
    options = {str(score): t.plain(layout.words("score-name", score=score)) for score in scores}
    prompt = t.plain("guide-pick-score", trait=trait.name)
    return [
        _trait_menu(t, progress, draft_id),
        _menu(progress, prompt, options, "guide-score", draft_id, layout.traits.index(trait)),
    ]


def _or_invent(t: Locale, options: dict[str, str]) -> dict[str, str]:
    """Return a menu's options, followed by one to invent something else."""
    return dict(list(options.items())[1 - MAX_CHOICES :]) | {INVENT: t.plain("guide-invent")}


def _speciality_menus(t: Locale, progress: SheetInProgress, draft_id: int) -> list[Control]:
    """Return the controls of the Spécialités page: to select one, and to set its level."""
    layout, home = progress.layout, progress.speciality_trait
    own = [item.name for item in progress.sheet.specialities if item.trait == home]
    options = {name: name for name in (*layout.suggestions[home], *own)}
    options = _or_invent(t, options) if layout.is_open or len(options) > MAX_CHOICES else options
    controls = [_trait_menu(t, progress, draft_id)] if layout.binds_specialities else []
    controls.append(_menu(progress, t.plain("guide-pick-speciality"), options, "guide-speciality", draft_id))
    if progress.speciality and len(layout.levels) > MAX_CHOICES:
        prompt = t.plain("guide-pick-level", name=progress.speciality)
        controls.append(button(prompt, "guide-type", draft_id, 1, style="primary", row=2))
    elif progress.speciality:
        levels = {str(level): t.plain(layout.words("level-name", level=level)) for level in layout.levels}
        prompt = t.plain("guide-pick-level", name=progress.speciality)
        controls.append(_menu(progress, prompt, levels, "guide-level", draft_id))
    return controls


def _price(t: Locale, kind: AssetKind) -> str:
    """Return an Atout's cost in words: fixed, a range, or a minimum."""
    key = "price-from" if kind.high is None else "price-fixed" if kind.high == kind.low else "price-range"
    return t.plain(key, low=kind.low, high=kind.high)


def _asset_menus(game: System, t: Locale, progress: SheetInProgress, draft_id: int) -> list[Control]:
    """Return the menu of the Atouts page."""
    options = {asset.name: asset.name for asset in progress.sheet.assets}
    options |= {kind.name: f"{kind.name} · {_price(t, kind)}" for kind in game.layout.assets}
    hints = {kind.name: asset_meaning(t, game, kind.name) for kind in game.layout.assets}
    prompt = t.plain("guide-pick-asset")
    return [_menu(progress, prompt, _or_invent(t, options), "guide-asset", draft_id, hints=hints)]


def asset_meaning(t: Locale, game: System, name: str) -> str:
    """Return an asset's description: the house rules', else the game's, else an empty string."""
    rule, key = find_entry(game.rules.assets, name), game.words("asset", fold(name))
    return (rule.description if rule else "") or (t.plain(key) if t.has(key.key) else "")


def asset_lines(t: Locale, game: System) -> list[str]:
    """Return a list of the game's Atouts, each with its cost and its description."""
    return [
        "- "
        + t("asset-described", name=kind.name, price=_price(t, kind), text=asset_meaning(t, game, kind.name))
        for kind in game.layout.assets
    ]


def identity_form(t: Locale, guided: CreationDraft) -> discord.ui.Modal:
    """Return the form for the character's name, its details and, in some games, its health."""
    sheet, layout = guided.progress.sheet, guided.progress.layout
    fields = [FormField("name", t.plain("field-name"), sheet.name, MAX_NAME, required=True)]
    fields += [
        FormField(
            key, t.plain(t.games[sheet.system].words("detail", key)), sheet.details.get(key, ""), MAX_DETAIL
        )
        for key in layout.details
    ]
    if layout.fixed_health is None:
        label = layout.gauge_label or t.plain("field-gauge")
        fields.append(
            FormField("health", label, str(sheet.max_health or ""), 3, required=bool(layout.gauge_label))
        )
    return form(t.plain("guide-name"), _refilled(guided, fields), "guide-named", guided.id)


def scores_form(t: Locale, guided: CreationDraft) -> discord.ui.Modal:
    """Build the form for the next few traits, where a menu could not hold their scores."""
    progress, layout = guided.progress, guided.progress.layout
    start = layout.traits.index(layout.trait(progress.trait))
    fields = [
        _number_field(
            t, trait.code, trait.name, progress.sheet.traits[trait.code], layout.scores_of(trait.code)
        )
        for trait in layout.traits[start : start + FORM_BOXES]
    ]
    return form(t.plain(layout.words("page", "traits")), _refilled(guided, fields), "guide-scores", guided.id)


def level_form(t: Locale, guided: CreationDraft) -> discord.ui.Modal:
    """Build the form for the chosen speciality's level."""
    progress = guided.progress
    held = next((item for item in progress.sheet.specialities if item.name == progress.speciality), None)
    name = progress.speciality or t.plain("field-name")
    fields = [_number_field(t, "level", name, held.level if held else 0, progress.layout.levels)]
    title = t.plain(progress.layout.words("page", "specialities"))
    return form(title, _refilled(guided, fields), "guide-levelled", guided.id)


def _number_field(t: Locale, key: str, name: str, value: int, allowed: range) -> FormField:
    """Return a form's box for a number, labelled with its allowed range."""
    label = t.plain("field-ranged", name=clip(name, 28), low=allowed[0], high=allowed[-1])
    return FormField(key, label, str(value) if value != allowed[0] else "", 6, required=True)


def speciality_form(t: Locale, draft_id: int, typed: str = "") -> discord.ui.Modal:
    """Return the form that asks for the name of an invented Spécialité."""
    fields = [FormField("name", t.plain("field-name"), typed, limit=MAX_NAME, required=True)]
    return form(t.plain("guide-invent"), fields, "guide-invented", draft_id)


def asset_form(t: Locale, guided: CreationDraft, name: str, place: int | None = None) -> discord.ui.Modal:
    """Build an asset's form. With `place`, reopen the refused form of the asset there."""
    held = next((asset for asset in guided.progress.sheet.assets if asset.name == name), None)
    layout = guided.game.layout if guided.game else guided.progress.layout
    kind = next((kind for kind in layout.assets if kind.name == name), None)
    cost = held.cost if held else kind.low if kind else 1
    fields = [
        FormField("name", t.plain("field-name"), "" if name == INVENT else name, MAX_NAME, required=True),
        FormField("cost", t.plain("field-cost"), str(cost), 2, required=True),
        FormField("detail", t.plain("field-detail"), held.detail if held else "", MAX_DETAIL),
    ]
    title = f"{name} · {_price(t, kind)}" if kind else t.plain("guide-pick-asset")
    if place is not None:
        return form(title, _refilled(guided, fields), "guide-priced", guided.id, place)
    return form(
        title, fields, "guide-priced", guided.id, guided.progress.sheet.assets.index(held) if held else -1
    )
