"""Relance, the Discord bot."""
