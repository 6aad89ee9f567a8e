"""How the feature's outbox messages are sent to Discord."""
