"""`/story` and `/recap`: who writes in a thread, whose post is awaited, and missions."""
