"""`/odds` and `/luck`: exact chances before a roll, and how the dice have fallen so far."""
