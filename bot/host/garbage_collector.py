"""Keeping Python's cycle collector from looking at what is still in use."""

import gc

IDLE_THRESHOLD = 10_000


def collect_less_often() -> None:
    """Wait for many new objects between collections, which would otherwise take a quarter of the start."""
    gc.set_threshold(IDLE_THRESHOLD)


def freeze_loaded_objects() -> None:
    """Exempt all that is loaded by now from collection, which would stall some command for 0.1 s."""
    gc.collect()
    gc.freeze()
