"""What Discord says of who can read a channel, for use cases that may not wait for Discord."""


class ChannelAccess:
    """Answers from what is at hand, with None where Discord cannot say. This one knows nothing."""

    @property
    def has_doubts(self) -> bool:
        """Whether an answer was None only because Discord has not been asked yet."""
        return False

    def is_public(self, channel_id: int) -> bool | None:
        """Whether every member can read the channel."""
        return None

    def is_for_gms_only(self, channel_id: int, gm_role_id: int | None) -> bool:
        """Whether it is certain that only GMs and bots can read the channel."""
        return False

    def can_read(self, channel_id: int) -> bool | None:
        """Whether the actor can read the channel."""
        return None

    async def clear_doubts(self) -> None:
        """Ask Discord about the channels in doubt. It is called between transactions."""


class NeedsPermissionLookup(Exception):
    """The use case must run again, once its doubts are cleared."""
