"""Settings, weapons, help, privacy and the welcome."""

from collections.abc import Mapping, Sequence

import discord

from bot.chat.message import Message, button, channel_link, embed, menu, paginate
from bot.i18n import Locale, Markup
from bot.services.settings import TableSettings
from engine.health import Weapon
from engine.registry import SYSTEMS

NEEDED_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)
HELP_TOPICS = ("start", "test", "oppose", "characters", "scene", "health", "dice", "gm", *SYSTEMS)


def setup(t: Locale, settings: TableSettings, granted: Mapping[int, discord.Permissions]) -> Message:
    """`granted` is what the bot may do in each channel that matters."""
    none = t("nothing")
    lines = [
        t(
            "setup-state",
            role=Markup(f"<@&{settings.gm_role_id}>") if settings.gm_role_id else none,
            channel=channel_link(settings.gm_channel_id) if settings.gm_channel_id else none,
            language=settings.language,
            clock=settings.clock,
            damage=settings.damage,
            hours=settings.deadline_hours,
            blocks=settings.blocks,
        )
    ]
    faults = []
    for channel_id, permissions in granted.items():
        missing = [name for name, needed in NEEDED_PERMISSIONS if needed and not getattr(permissions, name)]
        if missing and not permissions.administrator:
            names = [t(f"permission-{name}") for name in missing]
            faults.append(t("setup-missing", channel=channel_link(channel_id), permissions=names))
    return Message(
        embeds=[embed([*lines, *(faults or [t("setup-permitted")])], title=t.plain("setup-title"))]
    )


def weapon_line(t: Locale, weapon: Weapon) -> Markup:
    pool = f"{weapon.dice}D {weapon.rerolls}R" if weapon.rerolls else f"{weapon.dice}D"
    return t("weapon-line", name=weapon.name, pool=pool, trait=weapon.trait)


def weapons(t: Locale, table: Sequence[Weapon]) -> list[Message]:
    lines = [weapon_line(t, weapon) for weapon in table] or [t("nothing")]
    return [Message(embeds=[embed(page, title=t.plain("weapons-title"))]) for page in paginate(lines, 4000)]


def help_page(t: Locale, topic: str) -> Message:
    options = [(t.plain(f"topic-{name}"), name, name == topic) for name in HELP_TOPICS]
    page = embed([t(f"help-{topic}")], title=t.plain(f"topic-{topic}"))
    return Message(embeds=[page], controls=[menu(t.plain("opt-topic"), options, "help")])


def privacy(t: Locale) -> Message:
    controls = [
        button(t.plain("button-export"), "my-data"),
        button(t.plain("button-erase"), "erase", 0, style="danger"),
    ]
    return Message(t("privacy"), controls=controls)


def welcome(t: Locale) -> Message:
    return Message(t("welcome"), controls=[button(t.plain("button-import"), "paste", style="primary")])
