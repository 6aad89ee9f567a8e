"""`/pending`, and the reminders of what has waited too long."""
