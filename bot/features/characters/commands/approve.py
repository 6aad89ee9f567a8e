"""`/character approve`, and the buttons of a sheet that waits."""

from bot.chat.autocomplete import suggest
from bot.chat.interaction.call import Call
from bot.chat.interaction.handlers import action, command
from bot.features.characters import approvals
from bot.features.characters.views import approval_messages
from bot.state import server_settings


@command("character approve", character=suggest.own_character)
async def approve(call: Call, character: str, reject: bool = False, reason: str | None = None) -> None:
    await call.write(approvals.judge, character, not reject, reason)


@action("approve")
async def approve_by_button(call: Call, wait_id: int, approved: int) -> None:
    await call.write(approvals.judge_by_id, wait_id, bool(approved), call.fields.get("reason"))


@action("approve-all")
async def approve_all(call: Call, group_id: int, approved: int) -> None:
    await call.write(approvals.judge_group, group_id, bool(approved))


@action("explain")
async def explain_rejection(call: Call, wait_id: int) -> None:
    await call.read(server_settings.gm_only)
    await call.show_form(approval_messages.reason_form(call.reader, wait_id))
