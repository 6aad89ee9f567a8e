"""Reading what people type: names, lines of options, and the rolls and prefixes inside a post."""
