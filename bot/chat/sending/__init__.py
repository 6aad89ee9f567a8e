"""Requests to Discord: their time limits, errors and permissions."""
