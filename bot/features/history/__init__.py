"""`/history`: reading and exporting the log, and telling a member what they missed."""
