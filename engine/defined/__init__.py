"""Games that are defined in a file and played with dice formulas. docs/games.md has the format."""
