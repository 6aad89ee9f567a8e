"""What a player writes that a character does, read by one grammar over the words of the table."""
