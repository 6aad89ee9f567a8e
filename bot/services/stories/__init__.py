"""Speaking as a character, and following the threads where that happens."""
