"""The state of play that features share: characters, clocks, balances, scenes and waits."""
