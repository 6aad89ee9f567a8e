"""Reading and exporting the log."""
