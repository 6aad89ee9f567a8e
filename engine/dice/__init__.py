"""Where faces come from, what a roll is, and free dice."""
