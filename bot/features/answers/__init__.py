"""`/answer` and its buttons: saying yes or no to anything that waits for a player."""
