"""The feature's messages, built from the values that its use cases return."""
