"""Taking back commands, most recent first. Dice are never unrolled."""
