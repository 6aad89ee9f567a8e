"""`/assist`: a test that wins another character a Relance."""
