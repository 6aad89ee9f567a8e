"""`/play`: doors that features declare, the walk through their choices, and the screens."""
