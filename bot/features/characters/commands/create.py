"""`/character create` and its panel."""

from dataclasses import replace

from bot.chat.autocomplete import suggest
from bot.chat.errors import refusal_message
from bot.chat.interaction.call import Call
from bot.chat.interaction.handlers import action, command
from bot.chat.message import button
from bot.chat.panel.actions import Door, add_doors
from bot.chat.views import pickers
from bot.core import drafts
from bot.features.characters import guided_creation
from bot.features.characters.views import creation_panel, free_sheets, sheet_messages
from bot.i18n import locale
from bot.store.payloads.draft_data import DraftKind
from engine.errors import Refusal
from engine.formats import guided
from engine.system import chosen_of, game_named

# The forms, by the numbers that buttons carry.
_IDENTITY, _SPECIALITY, _ASSET, _SCORES, _LEVEL = range(5)


async def _step(call: Call, draft_id: int, change: guided.Step) -> None:
    await call.update(
        creation_panel.panel(call.reader, await call.write(guided_creation.step, draft_id, change))
    )


async def _has_no_traits(call: Call, typed: str | None) -> bool:
    """Return whether the game named, or else the server's, has nothing for the guide to set."""
    games = await call.games()
    game = game_named(games, typed) if typed else chosen_of(games)
    return game is not None and not game.layout.traits


async def open_free_form(call: Call) -> None:
    """Open the form that makes a voice or a free sheet."""
    hears_posts = call.interaction.client.intents.message_content
    await call.show_form(free_sheets.creation_form(call.reader, hears_posts=hears_posts))


@command("character create", private=True, game=suggest.own_games)
@action("guide-start")
async def create(call: Call, game: str | None = None) -> None:
    if await _has_no_traits(call, game):
        return await open_free_form(call)
    begun = await call.write(guided_creation.start, game)
    is_sure = game is not None or chosen_of(call.reader.games) is begun.game
    await call.private(creation_panel.panel(call.reader, begun, asks_game=not is_sure))


@action("guide-page")
async def turn_page(call: Call, draft_id: int, page: int) -> None:
    await _step(
        call,
        draft_id,
        lambda progress: guided.turn_to(progress, guided.pages(progress.layout)[: page + 1][-1]),
    )


@action("guide-name")
async def ask_name(call: Call, draft_id: int) -> None:
    await call.show_form(
        creation_panel.identity_form(call.reader, await call.read(guided_creation.look, draft_id))
    )


async def _submit(call: Call, draft_id: int, change: guided.Step, form: int, place: int = -1) -> None:
    """Apply a form to the draft; if it is refused, offer to open it again as it was filled."""
    try:
        await _step(call, draft_id, change)
    except Refusal as refusal:
        await call.write(guided_creation.keep_refused, draft_id, call.fields)
        again = button(
            call.reader.plain("button-correct"), "guide-again", draft_id, form, place, style="primary"
        )
        await call.private(replace(refusal_message(call.reader, refusal), controls=[again]))


@action("guide-again")
async def reopen_form(call: Call, draft_id: int, form: int, place: int) -> None:
    t, found = call.reader, await call.read(guided_creation.look, draft_id)
    if form == _IDENTITY:
        await call.show_form(creation_panel.identity_form(t, found))
    elif form == _SPECIALITY:
        await call.show_form(
            creation_panel.speciality_form(t, draft_id, (found.refused or {}).get("name", ""))
        )
    elif form in (_SCORES, _LEVEL):
        await call.show_form(
            (creation_panel.scores_form if form == _SCORES else creation_panel.level_form)(t, found)
        )
    else:
        await call.show_form(creation_panel.asset_form(t, found, creation_panel.INVENT, place))


@action("guide-game")
async def change_game(call: Call, draft_id: int, place: int) -> None:
    """Go on in another game: the one of that place among the standard ones, or with -1 the one picked."""
    game = call.chosen[0] if place < 0 else list(locale(call.reader.language).games)[place]
    if await _has_no_traits(call, game):
        return await open_free_form(call)
    await call.update(
        creation_panel.panel(call.reader, await call.write(guided_creation.change_game, draft_id, game))
    )


@action("guide-named")
async def named(call: Call, draft_id: int) -> None:
    await _submit(call, draft_id, lambda progress: guided.identify(progress, call.fields), _IDENTITY)


@action("guide-trait")
async def pick_trait(call: Call, draft_id: int) -> None:
    await _step(call, draft_id, lambda progress: guided.focus(progress, creation_panel.picked(call.chosen)))


@action("guide-score")
async def pick_score(call: Call, draft_id: int, trait: int) -> None:
    value = int(creation_panel.picked(call.chosen))
    await _step(
        call, draft_id, lambda progress: guided.score(progress, progress.layout.traits[trait].code, value)
    )


@action("guide-type")
async def ask_numbers(call: Call, draft_id: int, is_level: int) -> None:
    found = await call.read(guided_creation.look, draft_id)
    await call.show_form(
        (creation_panel.level_form if is_level else creation_panel.scores_form)(call.reader, found)
    )


@action("guide-scores")
async def typed_scores(call: Call, draft_id: int) -> None:
    await _submit(call, draft_id, lambda progress: guided.type_scores(progress, call.fields), _SCORES)


@action("guide-levelled")
async def typed_level(call: Call, draft_id: int) -> None:
    await _submit(call, draft_id, lambda progress: guided.type_level(progress, call.fields["level"]), _LEVEL)


@action("guide-speciality")
async def pick_speciality(call: Call, draft_id: int) -> None:
    if creation_panel.picked(call.chosen) == creation_panel.INVENT:
        await call.show_form(creation_panel.speciality_form(call.reader, draft_id))
    else:
        await _step(
            call,
            draft_id,
            lambda progress: guided.choose_speciality(progress, creation_panel.picked(call.chosen)),
        )


@action("guide-invented")
async def invented(call: Call, draft_id: int) -> None:
    await _submit(call, draft_id, lambda p: guided.choose_speciality(p, call.fields["name"]), _SPECIALITY)


@action("guide-level")
async def pick_level(call: Call, draft_id: int) -> None:
    await _step(
        call, draft_id, lambda progress: guided.level(progress, int(creation_panel.picked(call.chosen)))
    )


@action("guide-asset")
async def pick_asset(call: Call, draft_id: int) -> None:
    await call.show_form(
        creation_panel.asset_form(
            call.reader, await call.read(guided_creation.look, draft_id), creation_panel.picked(call.chosen)
        )
    )


@action("guide-priced")
async def priced(call: Call, draft_id: int, place: int = -1) -> None:
    name, cost, detail = (call.fields.get(field, "") for field in ("name", "cost", "detail"))
    await _submit(call, draft_id, lambda p: guided.set_asset(p, name, cost, detail, place), _ASSET, place)


@action("guide-finish")
async def finish(call: Call, draft_id: int) -> None:
    await call.update(sheet_messages.saved(call.reader, await call.write(guided_creation.finish, draft_id)))


@action("guide-discard")
async def discard(call: Call, draft_id: int, confirmed: int = 0) -> None:
    t = call.reader
    if not confirmed:
        return await call.private(
            pickers.confirm(t, t("guide-discard-confirm"), "guide-discard", "guide-discard", draft_id, 1)
        )
    await call.write(drafts.drop_draft, DraftKind.GUIDE, draft_id)
    await call.update(t("guide-discarded"))


add_doors(
    Door("create", "character create", 120, lambda now: not (now.own or now.is_gm)),
    Door("create-another", "character create", 760, lambda now: now.own or now.is_gm),
    Door("new-voice", open_free_form, 740, lambda now: True),
)
