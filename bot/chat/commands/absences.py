"""`/away`."""

from bot.chat.interaction.call import Call
from bot.chat.interaction.registry import command
from bot.chat.views import absences as views
from bot.services.automatic import absences


@command("away", private=True)
async def away(call: Call, days: int | None = None, note: str | None = None) -> None:
    if days == 0:
        await call.private(views.welcome_back(call.reader, await call.write(absences.come_back)))
    else:
        await call.private(views.farewell(call.reader, await call.write(absences.go_away, days, note)))
