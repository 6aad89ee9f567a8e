"""The table that each run starts from: already full of secrets, worlds, waits and long texts."""

from tests.simulation.machine.internals import EXAMPLE_RULES
from tests.simulation.play import texts
from tests.simulation.play.commands import WORLD
from tests.simulation.server import ALICE, BRUNO, CHLOE, DENIS, FORMER_GM, GM, GM_ROLE, SECOND_GM
from tests.support.strict.members import Picked
from tests.support.strict.protocol import Upload


def surely(director):
    """Return a `step` that must not be refused, or what follows it would test nothing."""

    async def step(acting):
        deed = await director.step(acting)
        assert deed.succeeded, f"{deed.name} was refused: {deed.exchange.text}"
        return deed

    return step


async def set_the_table(director):
    """House rules, two GMs and a former one, a game from a file, characters with voices, and guards."""
    table, step, server = director.table(), surely(director), director.world.server
    gm = table.exactly(GM, server.square.id)
    await step(gm.command("rules import", file=Upload("regles.toml", EXAMPLE_RULES)))
    backstage = table.maybe(0.75, Picked("channel", server.backstage.id))
    settings = {
        "clock": table.one("real", "story"),
        "gm_role": Picked("role", GM_ROLE),
        "gm_channel": backstage,
    }
    await step(gm.command("setup", **settings))
    for place, member in enumerate((ALICE, BRUNO, CHLOE, DENIS, FORMER_GM, ALICE, CHLOE, DENIS)):
        hand, game = table.exactly(member), "praetoria" if place >= 6 else "sumnium"
        sheet = texts.new_sheet(table, hand, game=game)
        await step(hand.command("character import", file=Upload("fiche.txt", sheet.encode())))
    await step(table.exactly(SECOND_GM).command("rules import", file=texts.game_file(table)))
    for hand in map(table.exactly, (ALICE, BRUNO, CHLOE)):
        sheet = texts.new_sheet(table, hand, game="abysses").replace("Pouvoir : 60", "Pouvoir : 50")
        await step(hand.command("character import", file=Upload("fiche.txt", sheet.encode())))
    heroes = director.table().characters()
    for hero in (*heroes[:5], *heroes[-2:]):
        hand = table.exactly(hero["owner_id"])
        await step(hand.command("character voice", character=hero["name"], prefix=f"p{hero['id']}:"))
    await step(gm.command("npc", name=f"Garde{gm.marker('name')}", stats="BAT 4", count=2, game="sumnium"))
    await step(gm.command("world start", name="Les Sept Mers", file=Upload("monde.toml", WORLD)))
    # The last GM to have acted, and so the first that the bot would tell, then stops being one.
    former = table.exactly(FORMER_GM, server.square.id)
    await step(former.command("give", characters=_names(heroes[:3]), what="Boule de feu"))
    server.set_gm_role(FORMER_GM, False)
    director.world.secrets.on_access_changed()
    director.world.secrets.gms(is_at_rest=True)


async def lay_secrets(director):
    """One of each kind of secret, and some things that wait."""
    table, step = director.table(), surely(director)
    gm, heroes = (
        table.exactly(GM, table.server.square.id),
        table.characters(lambda c: c["owner_id"], "sumnium"),
    )
    first, second, third = table.chance.sample(heroes, 3)
    hand, shadow = table.exactly(first["owner_id"], gm.channel_id), f"Ombre{gm.marker('hidden')}"
    await step(hand.command("oppose", **_plot(hand, first, second)))
    await step(gm.command("npc", name=shadow, stats="BAT 4", hidden=True, game="sumnium"))
    await step(gm.command("damage", target=shadow, amount=2))
    await step(gm.command("damage", target=second["name"], amount=2))
    gifts = "« Katana », 77 « Pièces », 7 « Doublons », « Sabre »"
    await step(
        gm.command(
            "give", characters=first["name"], what=gifts, secret=True, reason=gm.confide([first], limit=499)
        )
    )
    await step(gm.command("effect add", target=third["name"], name="Maudit", dice=-1, secret=True))
    whisper = hand.confide([second], "whisper", 3999)
    await step(hand.command("whisper", characters=second["name"], text=whisper, character=first["name"]))
    await step(gm.command("choose", question=gm.text("note", 499), characters=_names(heroes)))
    await step(gm.command("ask", aptitude="PER", characters=_names([second, third]), blind=True, diff="2"))
    await _play_in_private(director, step)


async def _play_in_private(director, step):
    """The same things as in the open, where Denis cannot read."""
    table = director.table()
    hero = table.among(table.characters(lambda c: c["owner_id"] == ALICE, "sumnium"))
    place = table.among(
        place for place in table.server.places(ALICE) if DENIS not in table.server.readers(place.id)
    )
    gm, hand, name = table.exactly(GM, place.id), table.exactly(ALICE, place.id), hero["name"]
    await step(gm.command("story open", title=gm.marker("title"), places=3, reward="5 xp", characters=name))
    await step(
        hand.command("say", character=name, text=texts.prose(table, hand, f"[[AG # {hand.marker('note')}]]"))
    )
    await step(hand.command("announce", character=name, aptitude="IMP", diff="2", note=hand.marker("note")))
    await step(gm.command("ask", aptitude="CONN", characters=name, goal="5", note=gm.marker("note")))
    await step(gm.command("choose", question=gm.marker("note"), characters=name))


def _plot(hand, attacker, target):
    note = hand.marker("confided", (attacker["id"],))
    return {
        "aptitude": "AG",
        "character": attacker["name"],
        "target": target["name"],
        "secret": True,
        "note": note,
    }


def _names(characters):
    return ", ".join(character["name"] for character in characters)
