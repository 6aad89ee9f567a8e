"""The exact chances of a roll before it is made, and how lucky many past rolls were."""
