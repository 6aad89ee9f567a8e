"""The simulation of the whole bot, on as many seeds as asked and on every core."""

import os

from tests.bench.tools import report
from tests.simulation.summary import Summary, run_seeds

STEPS = 500
# Each command must succeed 50 times in 200 seeds.
_SEEDS_A_SUCCESS = 4


def measure(seeds):
    summary = Summary()
    for outcome in run_seeds(range(seeds), STEPS, os.cpu_count()):
        summary.add(outcome)
        if outcome.failure:
            print(outcome.failure, end="\n\n", flush=True)
    (command, count), *_ = summary.rarest_commands()
    report(f"{seeds} seeds of {STEPS} steps", f"{len(summary.broken)} broke a law", not summary.broken)
    report("steps that succeeded", f"{summary.share:.0%}", summary.share >= 0.5)
    report(
        "the command that succeeded least", f"{command}, {count} times", count >= seeds // _SEEDS_A_SUCCESS
    )
    report("the largest transaction", f"{summary.largest_transaction} statements")
