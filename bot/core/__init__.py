"""What every use case works with: its transaction, the log, the outbox, and who may see what."""
