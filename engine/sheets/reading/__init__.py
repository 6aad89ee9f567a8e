"""Reading sheets as people write them. This package has the parts that every game shares."""
