"""The free game, which has no rules of its own: each sheet lists its named rolls with their dice."""
