"""The Discord code that features share: interactions, sending, the outbox, and common views."""
