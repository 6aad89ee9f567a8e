"""Sheets as JSON, as text and step by step. These ask the registry for the game."""
