"""Released tunings that Relance no longer uses."""

import gc

from babel import Locale as NumberStyle
from fluent.runtime import FluentBundle as Bundle

from bot.collector import IDLE_THRESHOLD

__all__ = ["PER_COMMAND", "Bundle", "NumberStyle", "allow_for"]

PER_COMMAND = 200


def allow_for(in_flight: int) -> None:
    gc.set_threshold(IDLE_THRESHOLD + PER_COMMAND * in_flight)
