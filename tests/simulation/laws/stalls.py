"""Stalls: no transaction is long, no error is logged, and another's trouble delays no answer."""

from tests.simulation.machine.host import true_time
from tests.simulation.server import NAMES

# See docs/simulation.md for what this costs in time.
MOST_STATEMENTS = 600
MOST_ROWS = 5000
MOST_SECONDS = 0.5
# The longest that the simulated network takes to carry a request.
_LATENCY = 0.12
# Discord's refusals of a malformed message, which only a fault of the bot's can bring.
_MALFORMED = (40005, 50006, 50035)


class Stalls:
    def __init__(self, world):
        self._world = world
        self.largest = 0
        # By token, the interactions that a running bot has been sent, and whose own requests met no fault.
        self._awaited = {}

    def on_transaction(self, transaction):
        self.largest = max(self.largest, transaction.statements)
        if transaction.statements > MOST_STATEMENTS:
            self._world.fail("Stalls", f"one transaction ran {transaction.statements} statements")
        if transaction.rows_read > MOST_ROWS:
            self._world.fail("Stalls", f"one transaction read {transaction.rows_read} rows")
        if transaction.seconds > MOST_SECONDS:
            self._world.fail("Stalls", f"one transaction held the database for {transaction.seconds:.1f} s")

    def on_request(self, request):
        """Free dice and help need nothing of Discord, so nothing may come between them and their reply."""
        exchange = (
            self._awaited.get(request.path.split("/")[3]) if request.path.endswith("/callback") else None
        )
        if (
            exchange
            and exchange.payload["type"] == 2
            and exchange.payload["data"]["name"] in ("roll", "help")
        ):
            waited = true_time() - exchange.born_at - _LATENCY
            if waited > MOST_SECONDS and self._world.discord.gateway_is_steady(exchange.born_at):
                self._world.fail(
                    "Stalls", f"{NAMES[exchange.user_id]} waited {waited:.1f} s for a plain answer"
                )

    def on_error(self, text):
        self._world.fail("Stalls", f"the bot logged an error: {text}")

    def expect_answer(self, exchange):
        self._awaited[exchange.payload["token"]] = exchange

    def excuse(self, request=None):
        """The interaction that this request answers; or all of them."""
        self._awaited = {t: e for t, e in self._awaited.items() if request and f"/{t}/" not in request.path}

    def check(self):
        for token, exchange in list(self._awaited.items()):
            if exchange.acknowledged.is_set() or not self._world.server.place(exchange.channel_id):
                del self._awaited[token]
            elif true_time() > exchange.born_at + 3:
                self._world.fail(
                    "Stalls", f"{NAMES[exchange.user_id]} got no answer to {exchange.payload['data']}"
                )
        refused = self._world.discord.refused
        for request, refusal in refused:
            if refusal.code in _MALFORMED:
                self._world.fail("Stalls", f"Discord refused {request.method} {request.path}: {refusal}")
        refused.clear()
