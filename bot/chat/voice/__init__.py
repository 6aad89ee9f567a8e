"""Posting under a character's name and portrait."""
