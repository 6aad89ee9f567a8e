"""Running many seeds, and summing them up."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context

from tests.simulation.play.commands import USES
from tests.simulation.play.controls import FORMS, PRESSED
from tests.simulation.play.posts import MENUS
from tests.simulation.run import run_seed
from tests.support.shared_work import share_between_starts


def run_seeds(seeds, steps, jobs=1, **options):
    """Yields each outcome in turn."""
    run = partial(run_seed, steps=steps, **options)
    if jobs == 1:
        yield from map(run, seeds)
    else:
        with ProcessPoolExecutor(jobs, get_context("spawn"), share_between_starts) as pool:
            try:
                yield from pool.map(run, seeds)
            finally:
                pool.shutdown(cancel_futures=True)


class Summary:
    def __init__(self):
        self.seeds = self.steps = self.largest_transaction = self.cpu_seconds = 0
        self.broken, self.tried, self.succeeded, self.tally = [], Counter(), Counter(), Counter()

    def add(self, outcome):
        self.seeds, self.steps = self.seeds + 1, self.steps + outcome.steps
        self.cpu_seconds += outcome.cpu_seconds
        self.largest_transaction = max(self.largest_transaction, outcome.largest_transaction)
        self.broken += [outcome.seed] * bool(outcome.failure)
        self.tried += outcome.tried
        self.succeeded += outcome.succeeded
        self.tally += outcome.tally

    @property
    def share(self):
        return self.succeeded.total() / max(self.steps, 1)

    def rarest_commands(self):
        """With how often each succeeded, the rarest first."""
        return self._rarest([*(f"/{name}" for name in USES), *(f"menu {name}" for name in MENUS)])

    def _rarest(self, names):
        return sorted(((name, self.succeeded[name]) for name in names), key=lambda pair: pair[1])

    def __str__(self):
        def listed(counts):
            return ", ".join(f"{name} {count}" for name, count in counts)

        controls = self._rarest(f"control {name}" for name in PRESSED | FORMS)
        return "\n".join(
            (
                f"{self.seeds} seeds, {self.steps} steps, {self.share:.0%} of which succeeded",
                f"Seeds that broke a law: {self.broken or 'none'}",
                f"Commands that succeeded least: {listed(self.rarest_commands()[:6])}",
                f"Controls that succeeded least: {listed(controls[:8])}",
                f"On the way: {listed(sorted(self.tally.items()))}",
                f"Largest transaction: {self.largest_transaction} statements",
                f"CPU: {self.cpu_seconds:.0f} s, {self.cpu_seconds / self.seeds:.1f} s a seed",
            )
        )
