"""What people type: names, option lines and the rolls inside a post."""
