"""`/whisper` and `/choose`, with their buttons and forms."""

from dataclasses import replace

from bot.chat.autocomplete import suggest
from bot.chat.interaction import slow_mode
from bot.chat.interaction.context import CommandContext, require_right_to_post
from bot.chat.interaction.handlers import command, component
from bot.chat.panel import prompts
from bot.chat.panel.actions import PanelAction, TextBox, add_panel_actions
from bot.core import drafts
from bot.features.intrigue import sealed_choices, views, whispers
from bot.state.wait_rules import Reply
from bot.store.payloads.draft_data import DraftKind, QuestionDraft
from engine.errors import Refusal


@command("whisper", private=True, characters=suggest.targets, character=suggest.own_character)
async def whisper(
    ctx: CommandContext, characters: str | None = None, text: str | None = None, character: str | None = None
) -> None:
    if characters is None and text:
        raise Refusal("whisper-to-whom")
    if characters is None:
        return await ctx.private(views.whisper_list(ctx.reader, await ctx.read(whispers.mine)))
    require_right_to_post(ctx)
    if text is None:
        await ctx.read(whispers.check_cast, characters, character)
        draft = QuestionDraft(command="whisper", options={"characters": characters, "character": character})
        return await ctx.show_form(views.whisper_form(ctx.reader, await ctx.write(drafts.keep_draft, draft)))
    return await ctx.write(whispers.whisper, characters, text, character)


@component("whispered")
async def whisper_by_form(ctx: CommandContext, draft_id: int) -> None:
    require_right_to_post(ctx)
    names = (await ctx.read(drafts.reading(QuestionDraft), draft_id)).options
    once = drafts.using_up(DraftKind.WHICH, draft_id, whispers.whisper)
    await ctx.write(once, str(names["characters"]), ctx.fields["text"], str(names["character"] or "") or None)


@component("whisper")
async def hear(ctx: CommandContext, whisper_id: int) -> None:
    await ctx.private(views.whisper_text(ctx.reader, await ctx.read(whispers.read_whisper, whisper_id)))


@command("choose", characters=suggest.cast)
async def choose(ctx: CommandContext, question: str, characters: str, options: str | None = None) -> None:
    async with slow_mode.observing(ctx):
        await ctx.write(sealed_choices.choose, question, characters, options)


@component("seal")
async def seal(ctx: CommandContext, group_id: int, place: int) -> None:
    if place < 0:
        return await ctx.show_form(views.choice_form(ctx.reader, group_id))
    return await ctx.private(
        views.sealed(ctx.reader, await ctx.write(sealed_choices.seal, group_id, Reply(choice=place)))
    )


@component("sealed-answers")
async def read_answers(ctx: CommandContext, group_id: int) -> None:
    opened = await ctx.read(sealed_choices.opened_answers, group_id)
    await ctx.private(views.opened(ctx.reader, replace(opened, user_ids=())))


@component("sealed")
async def seal_by_form(ctx: CommandContext, group_id: int) -> None:
    sealed = await ctx.write(sealed_choices.seal, group_id, Reply(text=ctx.fields["text"]))
    await ctx.private(views.sealed(ctx.reader, sealed))


_HEARERS = prompts.whom(
    "pick-hearers",
    "characters",
    lambda moment, other: other.card.player_id or not moment.situation.is_gm,
    many=True,
)
_CHOOSERS = prompts.whom(
    "pick-choosers", "characters", lambda moment, other: other.card.owner_id, many=True, me=True
)
_TEXT = (TextBox("text", "say-label", whispers.MAX_TEXT),)
add_panel_actions(
    PanelAction(
        "whisper",
        "whisper",
        491,
        lambda now: now.card and not now.is_gm,
        (_HEARERS,),
        _TEXT,
        acts_as="character",
    ),
    PanelAction("gm-whisper", "whisper", 492, lambda now: now.is_gm, (_HEARERS,), _TEXT),
    PanelAction("whispers", "whisper", 640, lambda now: now.own or now.is_gm),
    PanelAction(
        "choose",
        "choose",
        551,
        lambda now: now.card or now.is_gm,
        (_CHOOSERS,),
        (TextBox("question", "box-question", 300), TextBox("options", "box-options", 600, required=False)),
    ),
)
