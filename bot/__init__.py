"""Relance, the Discord bot. `bot.api` is what other programs may build on."""

import relance_compat

relance_compat.install()
