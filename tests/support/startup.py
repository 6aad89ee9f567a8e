"""A pytest plugin that is loaded before the others, so that it also speeds up their imports."""

import gc
import sys

# The cycle collector runs after this many new objects. Python's own 700 makes it a fifth of the suite's time.
gc.set_threshold(100_000)
# Every worker imports the same modules, and rewrites the same assertions.
sys.dont_write_bytecode = False
