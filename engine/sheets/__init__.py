"""What a sheet is, whatever its game."""
