"""Who may read what happened. Every outlet asks here, and nothing else decides.

What happened in a channel is for those who can read it there, for whoever did it, and for GMs. Discord has
the last word; where it cannot say, what was recorded at the time decides.
"""

from collections.abc import Iterable

from bot.payloads.entries import Visibility
from bot.services.core.access import reads
from bot.services.core.context import Work
from bot.services.core.sight import Unsure
from bot.store.tables import Entry, Wait


def is_public(work: Work, channel_id: int) -> bool:
    """Return whether everybody can read the channel, or could when a member last acted there."""
    answer = work.actor.sight.is_public(channel_id) if channel_id else True
    return channel_id not in work.guild.notes.private_ids if answer is None else answer


def note_place(work: Work) -> None:
    """Remember whether everybody can read the actor's channel, for when Discord cannot say."""
    channel_id, private_ids = work.actor.channel_id, work.guild.notes.private_ids
    if is_public(work, channel_id) == (channel_id in private_ids):
        work.guild.notes = work.guild.notes.but(private_ids=private_ids ^ {channel_id})


def may_name_here(work: Work, channel_id: int) -> bool:
    """Return whether a public message in the actor's channel may say what goes on in that one."""
    return channel_id == work.actor.channel_id or is_public(work, channel_id)


def may_read_in(
    work: Work, channel_id: int, *, doer_id: int | None = None, was_public: bool | None = None
) -> bool:
    """Return whether the actor may learn what happened in the channel. The bot itself may."""
    actor = work.actor
    if channel_id in (0, actor.channel_id) or actor.user_id in (None, doer_id) or work.is_gm:
        return True
    if (answer := actor.sight.can_read(channel_id)) is not None:
        return answer
    return channel_id not in work.guild.notes.private_ids if was_public is None else was_public


@reads
async def reads_in(work: Work, channel_id: int) -> bool:
    """Answer as `may_read_in` does, for the chat layer."""
    return may_read_in(work, channel_id)


def may_know_of(work: Work, entry: Entry) -> bool:
    """Return whether the actor may learn an entry's author and place, and that it is a roll."""
    return may_read_in(
        work, entry.channel_id, doer_id=entry.user_id, was_public=entry.was_public is not False
    )


def may_read(work: Work, entry: Entry) -> bool:
    """Return whether the actor may read an entry's result and note."""
    own_secret = entry.visibility == Visibility.SECRET and entry.user_id == work.actor.user_id
    return work.is_gm or own_secret or (entry.visibility == Visibility.PUBLIC and may_know_of(work, entry))


def readable(work: Work, waits: Iterable[Wait]) -> list[Wait]:
    """Return the waits that the actor may see, and so answer."""
    found = [wait for wait in waits if may_read_in(work, wait.channel_id, doer_id=_doer_of(wait))]
    require_sure(work)
    return found


def _doer_of(wait: Wait) -> int | None:
    # A wound's author is the striker's player, though a GM or a standing defence may have rolled.
    return None if wait.kind.terms.follows_dice else wait.author_id


def require_sure(work: Work) -> None:
    """Have the runner ask Discord and start again, if an answer was a guess. It precedes any dice."""
    if work.actor.sight.has_doubts:
        raise Unsure
