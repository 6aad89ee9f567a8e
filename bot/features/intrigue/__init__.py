"""`/whisper` and `/choose`: private words between characters, and sealed choices."""
