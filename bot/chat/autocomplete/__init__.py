"""Suggestions for the options of commands."""
