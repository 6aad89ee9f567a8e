"""A player opens every outlet, so that the law of secrets sees what each one shows."""

from tests.simulation.server import PLAYERS

_SUGGESTIONS = 4


async def search(director):
    world, table = director.world, director.table()
    member = PLAYERS[world.tally["searches"] % len(PLAYERS)]
    world.tally["searches"] += 1
    hand = table.exactly(member)

    async def look(name, /, **options):
        deed = await hand.command(name, **options)
        await world.rest()
        return deed.exchange

    character = table.maybe(0.5, *(c["name"] for c in table.cast.values() if c["owner_id"]), None)
    exports = ("json", "csv") if table.often(0.5) else ("csv", "json")
    for options in ({}, {"export": exports[0]}, {"export": exports[1], "character": character}):
        world.secrets.check_log(member, hand.channel_id, await look("history", **options))
    for name in ("pending", "recap", "story list", "character list", "whisper", "play"):
        await look(name)
    await look("character show", character=character)
    await look("away", days=0)
    await look("story export", format="markdown")
    for name, option in [("answer", "id"), *table.chance.sample(director.tree.suggesting, _SUGGESTIONS)]:
        await look(name, focused=option, **{option: ""})
    # Refusals, and a board that anybody can call up.
    hidden = [wait for wait in table.waits if member not in table.server.readers(wait["channel_id"])]
    if hidden := [wait for wait in hidden if wait["author_id"] != member]:
        await look("answer", id=table.among(hidden)["id"])
    if secret := table.rows.value(
        "SELECT max(number) FROM entries WHERE visibility = 'secret' AND user_id != ?", member
    ):
        await look("reveal", number=secret)
    await look("scene show")
