"""Keeping Python's cycle collector from looking at what is still in use."""

import gc

IDLE_THRESHOLD = 10_000
# About twice the objects that a waiting command holds.
PER_COMMAND = 200


def settle() -> None:
    """What is loaded by now stays, and a full collection over it would stall some command for 0.1 s."""
    gc.collect()
    gc.freeze()
    allow_for(0)


def allow_for(in_flight: int) -> None:
    """A fixed threshold either costs a burst a tenth of its time, or lets garbage pile up between bursts."""
    gc.set_threshold(IDLE_THRESHOLD + PER_COMMAND * in_flight)
