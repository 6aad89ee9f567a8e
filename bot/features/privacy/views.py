"""What the bot keeps of a member, and their rights over it."""

from bot.chat.message import Message, button
from bot.i18n import Locale, Markup, join


def privacy(t: Locale, policy_url: str | None = None, *, in_server: bool = True) -> Message:
    controls = [
        button(t.plain("button-export"), "my-data"),
        button(t.plain("button-erase"), "erase", 0, style="danger"),
    ]
    policy = t("privacy-policy", url=Markup(policy_url)) if policy_url else None
    text = join("\n", (t("privacy"), policy, None if in_server else t("privacy-in-server")))
    return Message(text, controls=controls if in_server else ())
