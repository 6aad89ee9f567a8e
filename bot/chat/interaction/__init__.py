"""One command or button from its arrival to its last reply, and how handlers are declared."""
