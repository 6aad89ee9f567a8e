"""Why the program cannot go on, in one sentence for the host."""


class Failure(Exception):
    """An error for the host. Its message says what to do, and never holds a secret."""
