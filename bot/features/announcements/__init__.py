"""`/announce`: a player states a roll, and another member witnesses it before the dice fall."""
