"""What every feature shares: the transaction, the log, clocks, waits and undo."""
