"""A story as a book. It is imported on first use."""
