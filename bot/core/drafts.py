"""Half-done things that a button takes up again, after an hour or a restart."""

from collections.abc import Sequence
from typing import ParamSpec, TypeVar

from bot.core.transaction import Work
from bot.core.use_cases import Reads, Writes, reads, writes
from bot.store.payloads.draft_data import DraftData, DraftKind, QuestionDraft, Rerun
from bot.store.tables import Draft
from engine.errors import Answer, Refusal

P = ParamSpec("P")
T = TypeVar("T")
D = TypeVar("D", bound=DraftData)


@writes
async def keep_draft(work: Work, data: DraftData) -> int:
    draft = Draft(
        guild_id=work.guild.id, user_id=work.actor.user_id, kind=data.kind, at=work.now, data=data.dump()
    )
    work.session.add(draft)
    await work.session.flush()
    return draft.id


async def own_draft(work: Work, kind: str, draft_id: int) -> Draft:
    draft = await work.scope.load(Draft, draft_id, "draft-gone")
    if draft.kind != kind:
        raise Refusal("draft-gone")
    if draft.user_id != work.actor.user_id:
        raise Refusal("draft-not-yours")
    return draft


def reading(shape: type[D]) -> Reads[[int], D]:
    """The use case that reads a draft of this shape."""

    async def read(work: Work, draft_id: int) -> D:
        return shape.load((await own_draft(work, shape.kind, draft_id)).data)

    return reads(read)


@writes
async def drop_draft(work: Work, kind: DraftKind, draft_id: int) -> None:
    """Use it up, so that a second press does nothing."""
    await work.session.delete(await own_draft(work, kind, draft_id))


def using_up(kind: DraftKind, draft_id: int, use_case: Writes[P, T]) -> Writes[P, T]:
    """A use case that also uses up the draft, so that a refusal leaves the draft whole."""

    async def both(work: Work, /, *args: P.args, **kwargs: P.kwargs) -> T:
        await drop_draft(work, kind, draft_id)
        return await use_case(work, *args, **kwargs)

    return writes(both)


@writes
async def rewrite_draft(work: Work, draft_id: int, data: DraftData) -> None:
    draft = await own_draft(work, data.kind, draft_id)
    draft.data, draft.at = data.dump(), work.now


@writes
async def keep_question(work: Work, asked: Rerun, answers: Sequence[Answer]) -> int:
    reruns = tuple(
        Rerun(
            command=a.command or asked.command, options={**({} if a.command else asked.options), **a.options}
        )
        for a in answers
    )
    return await keep_draft(work, QuestionDraft(command=asked.command, options=asked.options, answers=reruns))
