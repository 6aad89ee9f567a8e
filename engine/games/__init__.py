"""The games that are written in code, with one folder for each. Only the registry imports them."""
