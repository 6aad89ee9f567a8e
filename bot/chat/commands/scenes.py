"""`/initiative`, `/scene` and `/undo`, with their buttons."""

from discord.app_commands import AppCommandChannel, AppCommandThread

from bot.chat import autocomplete as complete
from bot.chat.call import Call
from bot.chat.message import MAX_CHOICES, Message, channel_link
from bot.chat.registry import action, command
from bot.chat.views import health, pickers
from bot.chat.views import tracker as tracker_views
from bot.services.core import drafts
from bot.services.core import undo as undoing
from bot.services.core.results import SceneChanged
from bot.services.scenes import combat, tracker
from bot.services.scenes.combat import Entrant, SceneIsOpen


async def _show_order(call: Call, entrants: tuple[Entrant, ...], *, late: bool = False) -> None:
    for message in tracker_views.initiative(call.table, entrants, late=late):
        await call.public(message)


async def _confirm_replacing(call: Call, characters: str, asked: SceneIsOpen) -> None:
    draft_id = await call.write(
        drafts.keep_draft, "fight", {"characters": characters, "replace": asked.scene_id}
    )
    await call.update(
        pickers.confirm(call.reader, call.reader(asked.phrase), "button-replace", "fight", draft_id)
    )


@command("initiative", characters=complete.cast)
async def initiative(call: Call, characters: str | None = None, replace: bool = False) -> None:
    if characters is None:
        call.expects_private = True
        found = await call.read(combat.candidates)
        names, ticked = [c.name for c in found], [place for place, c in enumerate(found) if c.recent]
        draft_id = await call.write(drafts.keep_draft, "fight", {"names": names, "ticked": ticked})
        return await call.private(pickers.fighters(call.reader, draft_id, names, ticked))
    try:
        await _show_order(call, await call.write(combat.open_scene, characters, replace))
    except SceneIsOpen as asked:
        await _confirm_replacing(call, characters, asked)


@action("fighters")
async def tick_fighters(call: Call, draft_id: int, start: int) -> None:
    ticked = (await call.read(drafts.read_draft, "fight", draft_id))["ticked"]
    ticked = sorted({*(n for n in ticked if not start <= n < start + MAX_CHOICES), *map(int, call.chosen)})
    data = await call.write(drafts.amend_draft, "fight", draft_id, {"ticked": ticked})
    await call.update(pickers.fighters(call.reader, draft_id, data["names"], ticked))


@action("fight")
async def fight(call: Call, draft_id: int) -> None:
    data = await call.read(drafts.read_draft, "fight", draft_id)
    characters = data.get("characters") or ", ".join(data["names"][place] for place in data["ticked"])
    try:
        entrants = await call.write(
            drafts.using, "fight", draft_id, combat.open_scene, characters, data.get("replace", 0)
        )
    except SceneIsOpen as asked:
        return await _confirm_replacing(call, characters, asked)
    await call.update(call.reader("done"))
    await _show_order(call, entrants)


# The commands that send no reply leave it to the tracker, which comes to the bottom of the channel.


@command("scene show")
async def show(call: Call) -> None:
    call.events.append(SceneChanged(await call.read(tracker.scene_here)))


@command("scene done", character=complete.own_character)
async def done(call: Call, character: str | None = None) -> None:
    await call.write(combat.end_turn, character)


@action("done")
async def done_by_button(call: Call, wait_id: int) -> None:
    if await call.write(combat.end_turn_by_id, wait_id):
        await call.private(call.reader("turn-ended"))


@command("scene next")
async def skip(call: Call) -> None:
    await call.write(combat.skip_step)


@command("scene remove", character=complete.own_character)
async def remove(call: Call, character: str) -> None:
    await call.write(combat.remove_fighter, character)


@command("scene add", characters=complete.cast)
async def add(call: Call, characters: str) -> None:
    await _show_order(call, await call.write(combat.add_fighters, characters), late=True)


@command("scene end")
async def end(call: Call, channel: AppCommandChannel | AppCommandThread | None = None) -> None:
    await _ended(call, await call.write(combat.end_scene, channel.id if channel else None))


@action("end")
async def end_by_button(call: Call, scene_id: int) -> None:
    await _ended(call, await call.write(combat.end_scene, scene_id=scene_id))


async def _ended(call: Call, channel_id: int) -> None:
    await call.public(Message(call.table("scene-ended", channel=channel_link(channel_id))))


@action("tracker")
async def tracker_page(call: Call, scene_id: int, page: int) -> None:
    await call.update(
        tracker_views.tracker(call.reader, await call.read(tracker.view_tracker, scene_id), page)
    )


@command("undo")
async def undo(call: Call) -> None:
    undone = await call.write(undoing.undo)
    await call.public(health.undone(call.table, undone))
