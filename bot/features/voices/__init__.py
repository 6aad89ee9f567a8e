"""`/character voice`: the prefixes and the portrait that a character posts with."""
