"""Saving what each command changed, and taking it back. Dice are never unrolled."""
