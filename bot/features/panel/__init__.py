"""`/play`: a private panel of buttons for all that a member can do here and now."""
