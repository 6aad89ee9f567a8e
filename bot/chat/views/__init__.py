"""From the use cases' values to messages. Each view takes the locale `t` first."""
