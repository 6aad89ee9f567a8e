"""A server's settings, its members' data and its upkeep."""
