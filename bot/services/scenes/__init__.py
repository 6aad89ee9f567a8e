"""Fights with turns."""
