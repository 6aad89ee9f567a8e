"""`/whisper` and `/choose`, with their buttons and forms."""

from dataclasses import replace

from bot.chat.autocomplete import suggest
from bot.chat.interaction import slow_mode
from bot.chat.interaction.call import Call, require_right_to_post
from bot.chat.interaction.handlers import action, command
from bot.chat.panel import prompts
from bot.chat.panel.actions import Box, Door, add_doors
from bot.core import drafts
from bot.features.intrigue import sealed_choices, views, whispers
from bot.state.wait_rules import Reply
from bot.store.payloads.draft_data import DraftKind, QuestionDraft
from engine.errors import Refusal


@command("whisper", private=True, characters=suggest.targets, character=suggest.own_character)
async def whisper(
    call: Call, characters: str | None = None, text: str | None = None, character: str | None = None
) -> None:
    if characters is None and text:
        raise Refusal("whisper-to-whom")
    if characters is None:
        return await call.private(views.whisper_list(call.reader, await call.read(whispers.mine)))
    require_right_to_post(call)
    if text is None:
        await call.read(whispers.check_cast, characters, character)
        draft = QuestionDraft(command="whisper", options={"characters": characters, "character": character})
        return await call.show_form(
            views.whisper_form(call.reader, await call.write(drafts.keep_draft, draft))
        )
    return await call.write(whispers.whisper, characters, text, character)


@action("whispered")
async def whisper_by_form(call: Call, draft_id: int) -> None:
    require_right_to_post(call)
    names = (await call.read(drafts.reading(QuestionDraft), draft_id)).options
    once = drafts.using_up(DraftKind.WHICH, draft_id, whispers.whisper)
    await call.write(
        once, str(names["characters"]), call.fields["text"], str(names["character"] or "") or None
    )


@action("whisper")
async def hear(call: Call, whisper_id: int) -> None:
    await call.private(views.whisper_text(call.reader, await call.read(whispers.read_whisper, whisper_id)))


@command("choose", characters=suggest.cast)
async def choose(call: Call, question: str, characters: str, options: str | None = None) -> None:
    async with slow_mode.observing(call):
        await call.write(sealed_choices.choose, question, characters, options)


@action("seal")
async def seal(call: Call, group_id: int, place: int) -> None:
    if place < 0:
        return await call.show_form(views.choice_form(call.reader, group_id))
    return await call.private(
        views.sealed(call.reader, await call.write(sealed_choices.seal, group_id, Reply(choice=place)))
    )


@action("sealed-answers")
async def read_answers(call: Call, group_id: int) -> None:
    opened = await call.read(sealed_choices.opened_answers, group_id)
    await call.private(views.opened(call.reader, replace(opened, user_ids=())))


@action("sealed")
async def seal_by_form(call: Call, group_id: int) -> None:
    sealed = await call.write(sealed_choices.seal, group_id, Reply(text=call.fields["text"]))
    await call.private(views.sealed(call.reader, sealed))


_HEARERS = prompts.whom(
    "pick-hearers",
    "characters",
    lambda moment, other: other.card.player_id or not moment.now.is_gm,
    many=True,
)
_CHOOSERS = prompts.whom(
    "pick-choosers", "characters", lambda moment, other: other.card.owner_id, many=True, me=True
)
_TEXT = (Box("text", "say-label", whispers.MAX_TEXT),)
add_doors(
    Door(
        "whisper",
        "whisper",
        491,
        lambda now: now.card and not now.is_gm,
        (_HEARERS,),
        _TEXT,
        acts_as="character",
    ),
    Door("gm-whisper", "whisper", 492, lambda now: now.is_gm, (_HEARERS,), _TEXT),
    Door("whispers", "whisper", 640, lambda now: now.own or now.is_gm),
    Door(
        "choose",
        "choose",
        551,
        lambda now: now.card or now.is_gm,
        (_CHOOSERS,),
        (Box("question", "box-question", 300), Box("options", "box-options", 600, required=False)),
    ),
)
