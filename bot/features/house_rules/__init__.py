"""`/rules` and `/world`: a server's house rules, its worlds and the games that it defines."""
