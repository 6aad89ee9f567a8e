"""Secrets between players: whispers, sealed choices, and confrontations that their target never learns of."""
