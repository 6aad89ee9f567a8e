"""Reading sheets as people write them: the parts that every game shares."""
