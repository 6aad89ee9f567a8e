"""`/initiative` and `/scene`: fights in turns, run by a GM or hosted by a player."""
