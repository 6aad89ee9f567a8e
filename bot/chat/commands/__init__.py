"""Each command reads its options, calls one use case, hands the result to a view, and replies."""
