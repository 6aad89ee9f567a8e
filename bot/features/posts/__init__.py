"""Members' posts: rolls written in brackets, and posting as a character with a prefix or `/say`."""
