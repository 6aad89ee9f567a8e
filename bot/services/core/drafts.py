"""Half-done things that a button takes up again, after an hour or a restart."""

from typing import Any, ParamSpec, TypeVar

from bot.services.core.context import UseCase, Work
from bot.store.tables import Draft
from engine.errors import Refusal

P = ParamSpec("P")
T = TypeVar("T")


async def keep_draft(work: Work, kind: str, data: dict[str, Any]) -> int:
    draft = Draft(guild_id=work.guild.id, user_id=work.actor.user_id, kind=kind, at=work.now, data=data)
    work.session.add(draft)
    await work.session.flush()
    return draft.id


async def own_draft(work: Work, kind: str, draft_id: int) -> Draft:
    draft = await work.session.get(Draft, draft_id)
    if draft is None or (draft.guild_id, draft.kind) != (work.guild.id, kind):
        raise Refusal("draft-gone")
    if draft.user_id != work.actor.user_id:
        raise Refusal("draft-not-yours")
    return draft


async def read_draft(work: Work, kind: str, draft_id: int) -> dict[str, Any]:
    return dict((await own_draft(work, kind, draft_id)).data)


async def take_draft(work: Work, kind: str, draft_id: int) -> dict[str, Any]:
    """Read it and use it up, so that a second press does nothing."""
    draft = await own_draft(work, kind, draft_id)
    await work.session.delete(draft)
    return dict(draft.data)


async def using(
    work: Work, kind: str, draft_id: int, use_case: UseCase[P, T], /, *args: P.args, **kwargs: P.kwargs
) -> T:
    """Run a use case and use up the draft together, so that a refusal leaves the draft whole."""
    await take_draft(work, kind, draft_id)
    return await use_case(work, *args, **kwargs)


async def amend_draft(work: Work, kind: str, draft_id: int, changes: dict[str, Any]) -> dict[str, Any]:
    draft = await own_draft(work, kind, draft_id)
    draft.data, draft.at = draft.data | changes, work.now
    return dict(draft.data)
