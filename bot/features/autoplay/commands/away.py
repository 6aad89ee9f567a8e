"""`/away`."""

from bot.chat.interaction.call import Call
from bot.chat.interaction.handlers import command
from bot.chat.panel import prompts
from bot.chat.panel.actions import Door, add_doors
from bot.features.autoplay import absences
from bot.features.autoplay.views import away as views


@command("away", private=True)
async def away(call: Call, days: int | None = None, note: str | None = None) -> None:
    if days == 0:
        await call.private(views.welcome_back(call.reader, await call.write(absences.come_back)))
    else:
        await call.private(views.farewell(call.reader, await call.write(absences.go_away, days, note)))


add_doors(
    Door("back", "away", 50, lambda now: now.away_until, options={"days": 0}),
    Door(
        "away",
        "away",
        460,
        lambda now: (now.own or now.is_gm) and not now.away_until,
        (prompts.numbers("pick-absence", "days", 1, 3, 7, 14, 30, label="choice-days"),),
    ),
)
