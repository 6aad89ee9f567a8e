"""`/undo`. The steps that it takes back are saved and reverted by `bot.undo`."""
