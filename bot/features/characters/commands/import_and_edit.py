"""Sheets coming in: by form, by file, from a post, and by editing."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord

from bot.chat.autocomplete import suggest
from bot.chat.errors import refusal_message
from bot.chat.interaction.attachments import download
from bot.chat.interaction.call import Call
from bot.chat.interaction.handlers import action, command, message_menu
from bot.chat.message import button
from bot.chat.panel.actions import Door, add_doors
from bot.chat.sending.sender import SEND_ERRORS
from bot.chat.views import pickers
from bot.core import drafts
from bot.features.characters import profiles, sheet_drafts, sheets, voice_import
from bot.features.characters.commands import proxy_import
from bot.features.characters.profiles import Profile
from bot.features.characters.sheets import NameIsTaken, Saved
from bot.features.characters.views import sheet_messages
from bot.state import server_settings
from bot.store.payloads.draft_data import DraftKind, SheetDraft
from engine.errors import NotAllowed, Refusal
from engine.formats.proxy_exports import MAX_EXPORT_BYTES, Export, is_export
from engine.formats.text_sheet import amended, sheet_as_text, sheet_from_text
from engine.phrase import clip
from engine.sheets.model import Sheet
from engine.sheets.reading.builder import UnreadableSheet
from engine.sheets.reading.cleaning import verbatim
from engine.sheets.reading.decoding import check_file, decode


async def _take_in(
    call: Call,
    text: str,
    *,
    owner_id: int | None = None,
    character_id: int | None = None,
    overwrite: bool = False,
    base: Sheet | None = None,
    prefix: str | None = None,
) -> None:
    """Save the sheet that a text describes. A refused text is kept, so that nobody types it again."""
    if is_export(text) and (export := await proxy_import.read(call, text)):
        # No draft ever holds an export's text, which tells far more than names.
        if owner_id not in (None, call.actor.user_id):
            raise Refusal("export-not-yours")
        return await proxy_import.take_in(call, export)
    data = SheetDraft(text=text, owner_id=owner_id, character_id=character_id, base=base)
    try:
        lifted = bool(character_id and await call.read(sheets.is_creature, character_id))
        usual = (
            (await call.read(profiles.show_own_by_id, character_id)).sheet.system if character_id else None
        )
        reading = await call.compute(sheet_from_text, await call.games(), text, lifted=lifted, usual=usual)
        if character_id and base:
            saved = await call.write(sheet_drafts.edit_from, data, reading)
        elif character_id:
            saved = await call.write(sheets.edit_sheet, character_id, reading)
        elif prefix:
            saved = await call.write(voice_import.import_with_prefix, reading, prefix)
        else:
            saved = await call.write(sheets.import_sheet, reading, owner_id, overwrite)
    except NameIsTaken as taken:
        draft_id = await call.write(sheet_drafts.keep_text, data.but(replaces=taken.character_id))
        question = pickers.confirm(
            call.reader, call.reader(taken.phrase), "button-replace", "overwrite", draft_id
        )
        mend = (
            [button(call.reader.plain("button-mend"), "mend", draft_id)]
            if sheet_messages.form_boxes(text)
            else []
        )
        await call.update(replace(question, controls=[*question.controls, *mend]))
    except Refusal as refusal:
        if not sheet_messages.form_boxes(text) or isinstance(refusal, NotAllowed):
            raise
        draft_id = await call.write(sheet_drafts.keep_text, data)
        mend = [button(call.reader.plain("button-mend"), "mend", draft_id, style="primary")]
        likely = sheet_messages.amendments(call.reader, refusal, draft_id)
        await call.update(replace(refusal_message(call.reader, refusal), controls=[*likely, *mend]))
    else:
        await _show_saved(call, saved, text, base)


async def _show_saved(call: Call, saved: Saved, text: str, base: Sheet | None = None) -> None:
    """Show the saved sheet. If it needs mending, keep the text as typed, with whatever was left out."""
    draft_id = None
    if (
        (saved.unused and not saved.only_asides) or sheet_messages.faults_of(saved)
    ) and sheet_messages.form_boxes(text):
        draft = SheetDraft(text=text, owner_id=saved.card.owner_id, character_id=saved.card.id, base=base)
        draft_id = await call.write(sheet_drafts.keep_text, draft)
    await call.update(sheet_messages.saved(call.reader, saved, draft_id))


@command("character import", private=True)
async def import_character(
    call: Call, file: discord.Attachment | None = None, replace: bool = False, confirm: bool = False
) -> None:
    if file is None:
        return await open_paste_form(call, replace)
    sent = await _sheet_or_export(call, file)
    if isinstance(sent, Export):
        return await proxy_import.take_in(call, sent, is_agreed=confirm)
    return await _take_in(call, sent, overwrite=replace)


async def _sheet_or_export(call: Call, file: discord.Attachment) -> str | Export:
    """Return a sheet's text, or the export that the file is, which may be far larger than a sheet."""
    if file.size > MAX_EXPORT_BYTES and file.filename.lower().endswith(".json"):
        raise Refusal("export-too-large", limit=MAX_EXPORT_BYTES // 2**20)
    check_file(file.filename, file.size if file.size > MAX_EXPORT_BYTES else 0)
    try:
        async with call.sender.uploads.reading(call.actor.user_id, file) as contents:
            text = await asyncio.to_thread(decode, contents[0], MAX_EXPORT_BYTES)
            if export := await proxy_import.read(call, text):
                return export
            check_file("", len(contents[0]))
            return text
    except SEND_ERRORS:
        raise Refusal("file-unreachable") from None


@action("free-made")
async def free_made(call: Call) -> None:
    """Save what the form of a voice or a free sheet holds."""
    name, lines = call.fields["name"].strip(), call.fields.get("lines", "")
    text = f"Nom : {name if name.replace(' ', '').isalpha() else verbatim(name)}\nJeu : libre\n{lines}"
    await _take_in(call, text, prefix=call.fields.get("prefix", "").strip())


@action("paste")
async def open_paste_form(call: Call, overwrite: int = 0) -> None:
    await call.read(server_settings.language_only)
    await call.show_form(sheet_messages.paste_form(call.reader, [""], "pasted", int(overwrite)))


@action("pasted")
async def pasted(call: Call, overwrite: int) -> None:
    await _take_in(call, _pasted_text(call), overwrite=bool(overwrite))


def _pasted_text(call: Call) -> str:
    return "\n".join(call.fields.values())


@message_menu("menu-import")
async def import_post(call: Call, post: discord.Message) -> None:
    source = post.message_snapshots[0] if post.message_snapshots else post
    text = source.content or "\n".join(embed.description or "" for embed in source.embeds)
    files = [
        file
        for file in source.attachments
        if file.filename.lower().endswith((".txt", ".json", ".md", ".csv"))
    ]
    if files or (source.attachments and not text.strip()):
        text = await download(call, (files or source.attachments)[0])
    # A proxy's or another bot's post belongs to whoever imports it.
    await _take_in(call, text, owner_id=None if post.author.bot else post.author.id)


async def _as_text(call: Call, sheet: Sheet, health: int | None = None) -> str:
    # Not among the heavy jobs: the form that it fills cannot be deferred.
    return await call.services.queues.draw(
        call.actor.user_id, partial(sheet_as_text, call.reader.games, sheet, health)
    )


@action("mend")
async def mend(call: Call, draft_id: int) -> None:
    data = await call.read(drafts.reading(SheetDraft), draft_id)
    if data.character_id and await call.read(sheet_drafts.has_moved_on, data):
        # A text that cannot be read is shown as it was, and brought up to date once it can be.
        with suppress(Refusal):
            written = (await call.compute(sheet_from_text, await call.games(), data.text, lifted=True)).sheet
            text = await _as_text(call, await call.read(sheet_drafts.brought_up_to_date, data, written))
            data = data.but(text=text, base=None)
            draft_id = await call.write(sheet_drafts.keep_text, data)
    await call.show_form(
        sheet_messages.paste_form(
            call.reader, sheet_messages.form_boxes(data.text) or [""], "mended", draft_id
        )
    )


@action("amend")
async def amend(call: Call, draft_id: int, keeps: int) -> None:
    data = await call.read(drafts.reading(SheetDraft), draft_id)
    text = data.text
    try:
        await call.compute(sheet_from_text, await call.games(), text, lifted=True)
    except UnreadableSheet as refusal:
        text = amended(text, refusal.amendments, keeps=bool(keeps))
    base = data.base if data.character_id else None
    await _take_in(call, text, owner_id=data.owner_id, character_id=data.character_id, base=base)


@action("mended")
async def mended(call: Call, draft_id: int) -> None:
    data = await call.read(drafts.reading(SheetDraft), draft_id)
    base = data.base if data.character_id else None
    await _take_in(
        call, _pasted_text(call), owner_id=data.owner_id, character_id=data.character_id, base=base
    )


@action("overwrite")
async def overwrite(call: Call, draft_id: int) -> None:
    data = await call.read(drafts.reading(SheetDraft), draft_id)
    reading = await call.compute(sheet_from_text, await call.games(), data.text)
    edit = drafts.using_up(DraftKind.SHEET, draft_id, sheet_drafts.edit_from)
    if data.base is None:
        data = data.but(base=(await call.read(profiles.show_own_by_id, data.replaces or 0)).sheet)
    await _show_saved(call, await call.write(edit, data, reading), data.text, data.base)


@command("character edit", private=True, character=suggest.own_or_voice)
async def edit(call: Call, character: str | None = None) -> None:
    await _open_editor(call, await call.read(profiles.show_own, character))


@action("edit")
async def edit_by_button(call: Call, character_id: int) -> None:
    await _open_editor(call, await call.read(profiles.show_own_by_id, character_id))


async def _open_editor(call: Call, profile: Profile) -> None:
    """Open the form that edits a sheet.

    A player takes up what they last wrote. A GM gets the stored sheet, so no proposal slips in unseen.
    """
    card = profile.card
    if not profile.is_playable:
        raise Refusal("sheet-unknown-game", name=card.name, game=clip(card.system))
    sheet = (profile.proposed or profile.rejected) if profile.is_mine else None
    boxes = sheet_messages.form_boxes(await _as_text(call, sheet or profile.sheet, card.health))
    if boxes is None:
        raise Refusal("edit-too-long")
    aside = profile.proposed not in (None, profile.sheet) and not profile.is_mine
    notice = call.reader.plain("form-proposal-aside") if aside else None
    await call.show_form(sheet_messages.paste_form(call.reader, boxes, "edited", card.id, notice=notice))


@action("edited")
async def edited(call: Call, character_id: int) -> None:
    await _take_in(call, _pasted_text(call), character_id=character_id)


add_doors(
    Door("import", "character import", 110, lambda now: not (now.own or now.is_gm)),
    Door("another", "character import", 750, lambda now: now.own or now.is_gm),
    Door(
        "edit",
        "character edit",
        631,
        lambda now: now.card,
        acts_as="character",
        mends=("not-approved", "no-gauge"),
    ),
)
