"""Sumnium Mundum: pools of d6."""
