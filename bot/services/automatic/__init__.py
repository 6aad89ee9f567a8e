"""What the bot does unprompted, for those who asked it to: orders, absences and deadlines."""
