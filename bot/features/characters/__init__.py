"""`/character` and `/npc`: importing, creating, editing, approving and deleting sheets."""
