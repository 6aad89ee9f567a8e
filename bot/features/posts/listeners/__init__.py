"""What the feature does when Discord reports a new or deleted message."""
