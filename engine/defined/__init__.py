"""Games that are data: a definition, played by free dice. docs/games.md has the format."""
