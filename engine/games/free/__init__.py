"""The game with no rules of its own: each sheet names its dice."""
