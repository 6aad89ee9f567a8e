"""Delivering what the outbox owes."""
