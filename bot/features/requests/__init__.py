"""`/ask`: a roll asked of several characters, alone or as a group effort."""
