"""Running use cases, with what must happen before and after each one."""
