"""The feature's slash commands, buttons and forms."""
