"""Storing, showing and finding characters."""
