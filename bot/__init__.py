"""Relance, the Discord bot. `bot.api` is what other programs may build on."""
