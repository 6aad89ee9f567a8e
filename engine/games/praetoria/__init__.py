"""Praetoria Prima: the best of several d10, plus scores."""
