"""Praetoria Prima, where a test is the best of several d10 plus the character's scores."""
