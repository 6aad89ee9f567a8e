"""`/undo`, and the buttons that confirm it."""

from bot.chat.interaction.call import Call
from bot.chat.interaction.handlers import action, command
from bot.chat.panel.actions import Door, add_doors
from bot.chat.views import pickers
from bot.features.scenes import agreements
from bot.features.undo import views
from bot.undo.revert_step import UndoBlocked, UndoReachesBack


@command("undo")
async def undo(call: Call, confirm: bool = False) -> None:
    await undo_step(call, confirm)


@action("undo")
async def undo_step(call: Call, agreed: int, passing: int = 0) -> None:
    t = call.reader
    try:
        undone = await call.write(agreements.undo_or_ask, agreed, passing)
    except UndoReachesBack as asked:
        return await call.update(pickers.confirm(t, t(asked.phrase), "button-undo", "undo", asked.step_id))
    except UndoBlocked as blocked:
        if agreed is not True or not blocked.step_id:
            return await call.update(views.undo_blocked(t, blocked))
        await call.private(t("undo-passed", what=blocked.what))
        return await undo_step(call, blocked.step_id, blocked.passing)
    if undone and not undone.is_public:
        await call.update(views.undone(t, undone))


async def _name_first(call: Call) -> None:
    """Ask before undoing. The button holds the step's id, so a second tap cannot reach an older one."""
    question, step_id = await call.read(agreements.name_next_undo)
    await call.update(pickers.confirm(call.reader, call.reader(question), "button-undo", "undo", step_id))


add_doors(Door("undo", _name_first, 280, lambda now: now.is_gm or now.runs_fight))
