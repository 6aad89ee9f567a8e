"""`/answer` and `/pending`, and the buttons of whatever waits."""

from bot.chat.interaction.call import Call
from bot.chat.interaction.handlers import action, command
from bot.chat.panel.actions import Door, add_doors
from bot.features.history import recent_secrets
from bot.features.intrigue import views as intrigue_views
from bot.features.pending import views
from bot.features.stories import following
from bot.features.stories.views import story_messages
from bot.state import wait_views


@command("pending", private=True)
@action("pending")
async def pending(call: Call, page: int = 1) -> None:
    threads = story_messages.awaiting(call.reader, await call.read(following.awaiting_me))
    secrets = await call.read(recent_secrets.lately)
    threads += intrigue_views.confidences(call.reader, secrets)
    shown = views.pending(call.reader, await call.read(wait_views.pending), page, threads)
    for control in intrigue_views.whisper_buttons(call.reader, secrets):
        shown = shown.with_room_for(control)
    await call.update(shown)


add_doors(
    Door(
        "pending",
        "pending",
        520,
        lambda now: now.own or now.is_gm,
        mends=("nothing-waits", "wait-not-yours", "wait-unknown", "too-many-waits"),
    )
)
