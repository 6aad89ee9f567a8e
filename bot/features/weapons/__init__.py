"""`/weapon`: a GM's changes to a game's weapon table."""
