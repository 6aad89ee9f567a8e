"""Sumnium Mundum, where a test rolls a pool of d6 and counts its successes."""
