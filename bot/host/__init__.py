"""What a host runs: the command line, its settings, the doctor and the demo."""
