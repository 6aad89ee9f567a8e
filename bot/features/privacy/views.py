"""What the bot keeps of a member, and their rights over it."""

from bot.chat.message import Message, button
from bot.chat.views.common import with_gm_ping
from bot.chat.views.view_registry import result_view
from bot.features.privacy.member_rights import Vanished
from bot.i18n import Locale, Markup, join


def privacy(t: Locale, policy_url: str | None = None, *, in_server: bool = True) -> Message:
    """Return the message that says what the bot keeps, with buttons to export and erase it in a server."""
    controls = [
        button(t.plain("button-export"), "my-data"),
        button(t.plain("button-erase"), "erase", 0, style="danger"),
    ]
    policy = t("privacy-policy", url=Markup(policy_url)) if policy_url else None
    text = join("\n", (t("privacy"), policy, None if in_server else t("privacy-in-server")))
    return Message(text, controls=controls if in_server else ())


@result_view(Vanished)
def vanished(t: Locale, result: Vanished) -> Message:
    """Return the notice for the GM that characters who were hurt or fighting have been erased."""
    names = t("vanished-names", names=result.names[:10]) if result.names else None
    return with_gm_ping(Message(join(" ", (t("vanished", count=result.count), names))), result.gm)
