"""`/test`, `/roll` and `/reveal`: tests, free dice and secret rolls."""
