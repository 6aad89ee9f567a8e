"""The rules: synchronous, with no I/O, no clock and no sentences."""
