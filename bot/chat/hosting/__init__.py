"""What the host's program needs of Discord: connecting, syncing commands and checking permissions."""
