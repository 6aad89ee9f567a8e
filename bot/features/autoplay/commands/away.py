"""`/away`."""

from bot.chat.interaction.context import CommandContext
from bot.chat.interaction.handlers import command
from bot.chat.panel import prompts
from bot.chat.panel.actions import PanelAction, add_panel_actions
from bot.features.autoplay import absences
from bot.features.autoplay.views import away as views


@command("away", private=True)
async def away(ctx: CommandContext, days: int | None = None, note: str | None = None) -> None:
    """Handle `/away`: start an absence, or end it with `days:0`."""
    if days == 0:
        await ctx.reply_privately(views.welcome_back(ctx.user_locale, await ctx.write(absences.come_back)))
    else:
        await ctx.reply_privately(
            views.farewell(ctx.user_locale, await ctx.write(absences.go_away, days, note))
        )


add_panel_actions(
    PanelAction("back", "away", 50, lambda now: now.away_until, options={"days": 0}),
    PanelAction(
        "away",
        "away",
        460,
        lambda now: (now.own or now.is_gm) and not now.away_until,
        (prompts.number_prompt("pick-absence", "days", 1, 3, 7, 14, 30, label="choice-days"),),
    ),
)
