"""One folder a game. Only the registry imports them."""
