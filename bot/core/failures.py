"""What can stop a use case, other than a refusal. Discord code may not import these from the store."""

from bot.store.database import database_trouble
from bot.store.guilds import AlreadyDone

__all__ = ["AlreadyDone", "database_trouble"]
