"""Wounds, healing and weapons."""
