"""Running a use case in a transaction, with what must happen before and after each one."""
