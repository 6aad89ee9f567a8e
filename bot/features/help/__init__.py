"""`/help`, and the message that welcomes a server."""
