"""Exact chances before a roll, and luck after many."""
