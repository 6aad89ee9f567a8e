"""The form that makes a voice or a free sheet, a member's voices, and an import of many."""

from collections.abc import Sequence

import discord

from bot.chat.message import FormField, Message, button, embed, form, paginate
from bot.chat.views.common import BAD, GOOD, NEUTRAL, page_buttons
from bot.features.characters.views.sheet_messages import FORM_BOX
from bot.i18n import Locale, escape, join
from engine.formats.proxy_exports import Speaker
from engine.formats.proxy_plans import ImportPlan
from engine.phrase import Phrase, say
from engine.text.names import MAX_NAME

_ROOM = 2400
_MOST_IN_A_FILE = 6000


def creation_form(t: Locale, *, hears_posts: bool) -> discord.ui.Modal:
    """Return the form that makes a voice from a name alone, or a free sheet from a few lines."""
    name = FormField("name", t.plain("box-name"), limit=MAX_NAME, required=True)
    prefix = FormField("prefix", t.plain("free-form-prefix"), limit=24)
    hint, why = t.plain("free-form-hint"), t.plain("free-form-why")
    lines = FormField(
        "lines", t.plain("free-form-lines"), limit=FORM_BOX - 200, placeholder=hint, description=why
    )
    return form(t.plain("free-form-title"), [name, *([prefix] if hears_posts else []), lines], "free-made")


def own_voices(t: Locale, names: Sequence[str], page: int) -> Message:
    """Return a page of a member's voices."""
    if not names:
        return Message(t("voices-none"))
    pages = paginate(map(escape, names), 3000)
    page = min(max(page, 1), len(pages))
    shown = embed([join(", ", pages[page - 1])], title=t.plain("button-voices", count=len(names)))
    return Message(t("voices-hint"), [shown], page_buttons(t, page, len(pages), "voices"))


def _import_line(speaker: Speaker, *, is_new: bool) -> Phrase:
    """Return one line of an import's report: a name, with the prefixes and portrait that it gains."""
    gains = [say("quoted", text=prefix) for prefix in speaker.prefixes]
    gains += [say("import-a-portrait")] if speaker.portrait_url else []
    return say("import-line", name=speaker.name, is_new=is_new, gains=gains or None)


def import_report(
    t: Locale, plan: ImportPlan, draft_id: int | None = None, *, awaits_gm: bool = False
) -> Message:
    """Show what an import did, or with a draft what it will do. A file holds lists that are too long."""
    taken = [
        *(_import_line(s, is_new=False) for s in plan.added_to),
        *(_import_line(s, is_new=True) for s in plan.made),
    ]
    said = t("import-ask" if draft_id else "import-done", made=len(plan.made), added=len(plan.added_to))
    sections = ((taken, "import-taken", NEUTRAL if draft_id else GOOD), (plan.left_out, "import-left", BAD))
    embeds, whole, is_cut = [], list[str](), False
    for phrases, title, colour in (section for section in sections if section[0]):
        first = paginate((f"- {t(phrase)}" for phrase in phrases[:200]), _ROOM)[0]
        more = len(phrases) - len(first)
        lines = [*first, t("import-more", count=more) if more else None]
        embeds.append(embed(lines, title=t.plain(title), colour=colour))
        whole += [t.plain(title), *(f"- {t.plain(phrase)}" for phrase in phrases[:_MOST_IN_A_FILE])]
        whole += [t.plain("and-more", count=len(phrases) - _MOST_IN_A_FILE)] * (
            len(phrases) > _MOST_IN_A_FILE
        )
        is_cut = is_cut or bool(more)
    controls = [
        button(t.plain("button-import-all"), "import-all", draft_id or 0, 1, style="success"),
        button(t.plain("button-cancel"), "import-all", draft_id or 0, 0),
    ]
    return Message(
        join("\n", (said if taken else t("import-nothing"), t("import-awaits-gm") if awaits_gm else None)),
        embeds,
        controls if draft_id else [],
        file=("import.txt", "\n".join(whole).encode()) if is_cut else None,
    )
