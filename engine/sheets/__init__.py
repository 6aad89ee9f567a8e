"""Character sheets, in a form that every game shares."""
