"""The Discord client: its events, its command tree and its background work."""
