"""`/setup`, and what the bot does when it joins or leaves a server."""
