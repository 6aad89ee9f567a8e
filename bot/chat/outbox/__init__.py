"""Sending the outbox's messages to Discord."""
