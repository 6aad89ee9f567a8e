"""A character's prefixes and portrait, as their player reads them."""

from bot.chat.message import Message, button
from bot.features.voices.prefixes import VoiceState, fingerprint_of
from bot.i18n import Locale, Markup, join


def voice_message(t: Locale, voice: VoiceState, *, hears_posts: bool) -> Message:
    """Return the message that shows a character's prefixes and portrait, with buttons to remove prefixes."""
    prefixes = voice.prefixes or tuple(filter(None, [voice.prefix]))
    portrait = "shown" if voice.portrait_url else "kept" if voice.has_portrait else "none"
    lines: list[Markup | None] = [
        t("voice-title", name=voice.name),
        t("voice-prefix", prefix=[t("quoted", text=one) for one in prefixes]) if prefixes else None,
        t("voice-auto") if voice.is_auto else None,
        t("voice-portrait", state=portrait),
        t("voice-deaf") if (voice.prefix or voice.is_auto) and not hears_posts else t("voice-say"),
    ]
    controls = [
        button(t.plain("button-drop-prefix", prefix=one), "unprefix", voice.character_id, fingerprint_of(one))
        for one in prefixes
    ]
    return Message(join("\n", lines), controls=controls)
