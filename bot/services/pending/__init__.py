"""Answering what waits, and reminding those who are awaited."""
