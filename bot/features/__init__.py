"""One folder for each feature, with its commands, views, use cases and both locale files."""
