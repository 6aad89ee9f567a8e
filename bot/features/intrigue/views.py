"""Messages and forms for whispers and sealed choices, and the notices of what was done in secret."""

from collections.abc import Sequence

import discord

from bot.chat.message import (
    Control,
    FormField,
    Message,
    button,
    embed,
    form,
    mention,
    number_duplicate_labels,
    timestamp,
    with_pings,
)
from bot.chat.views import wait_parts
from bot.chat.views.common import bullet_list, deadline_text, play_button
from bot.chat.views.view_registry import PRIVATE_REPLY_VIEWS, log_detail_view, result_view
from bot.chat.views.wait_display import DISPLAYS, WaitDisplay, character_names, list_button
from bot.core.results import LogLine
from bot.features.history.views import log_page
from bot.features.intrigue.sealed_choices import MAX_ANSWER, Opened, Sealed
from bot.features.intrigue.whispers import MAX_TEXT, WhisperLine, WhisperView
from bot.i18n import Locale, Markup, escape, join
from bot.state.wait_views import WaitView
from bot.store.payloads.log_entries import WhisperDetail
from bot.store.payloads.wait_terms import ChoiceWait, WaitStatus
from engine.phrase import Phrase, clip, say

_ROOM = 3800
_MARKS = {WaitStatus.OPEN: "⏳", WaitStatus.DONE: "🔒"}


def _heading(t: Locale, whisper: WhisperLine) -> Markup:
    """Return the line that says who whispers to whom."""
    who = t("strong", text=whisper.name) if whisper.name else t("whisper-by-gm")
    hearers = [clip(name, 32) for name in whisper.hearers] or [t("someone")]
    return t("whisper-line", who=who, names=hearers)


def whispered(t: Locale, whisper: WhisperLine, *, pings: bool = True) -> Message:
    """Return a whisper's public line, whose button shows the text to those who may read it."""
    read = button(t.plain("button-hear"), "whisper", whisper.id)
    return with_pings(Message(_heading(t, whisper), controls=[read]), whisper.reader_ids if pings else ())


def whisper_text(t: Locale, whisper: WhisperView) -> Message:
    """Show a whisper's text. Its channel is left out, as a hearer may have no access to it."""
    origin = join(" · ", (_heading(t, whisper.line), mention(whisper.user_id)))
    return Message(origin, [discord.Embed(description=whisper.text)])


def whisper_list(t: Locale, whispers: Sequence[WhisperView]) -> Message:
    """Return the reader's last whispers, each with its first words and a button for the rest."""
    lines = [
        join(
            " · ",
            (
                f"{place}. {clip(_heading(t, one.line), 200)}",
                timestamp(one.at, "R"),
                escape(clip(one.text, 60)),
            ),
        )
        for place, one in enumerate(whispers, 1)
    ]
    controls = [button(str(place), "whisper", one.line.id) for place, one in enumerate(whispers, 1)]
    return Message(embeds=[embed(lines)], controls=controls) if whispers else Message(t("whisper-none"))


def whisper_form(t: Locale, draft_id: int) -> discord.ui.Modal:
    """Return the form for a whisper's text."""
    field = FormField(
        "text", t.plain("say-label"), limit=MAX_TEXT, required=True, placeholder=t.plain("whisper-hint")
    )
    return form(t.plain("whisper-title"), [field], "whispered", draft_id)


@log_detail_view(WhisperDetail)
def _logged(t: Locale, line: LogLine, facts: WhisperDetail) -> list[str | None]:
    """Add nothing to a whisper's line in `/log`, so that its text stays private."""
    return []


def choice_form(t: Locale, group_id: int) -> discord.ui.Modal:
    """Return the form for a sealed answer."""
    field = FormField("text", t.plain("choice-label"), limit=MAX_ANSWER, required=True)
    return form(t.plain("choice-title"), [field], "sealed", group_id)


def _answer_buttons(t: Locale, view: WaitView, terms: ChoiceWait) -> list[Control]:
    """Return a button for each option, or one that opens the form, and one to abstain."""
    listed_ways = [
        button(option, "seal", view.group_id, place, style="primary")
        for place, option in enumerate(terms.options)
    ]
    ways = listed_ways or [button(t.plain("button-seal"), "seal", view.group_id, -1, style="primary")]
    return [*ways, button(t.plain("button-abstain"), "agree", view.group_id, 0)]


@DISPLAYS.declare(ChoiceWait)
class _Choice(WaitDisplay):
    """How a sealed choice is shown while it waits for answers."""

    def build_message(self, t: Locale, group: Sequence[WaitView]) -> Message:
        terms = next((found for view in group if isinstance(found := view.terms, ChoiceWait)), None)
        missing = [view for view in group if view.status == WaitStatus.OPEN]
        if terms is None:
            return wait_parts.closed_message(t, group[0])
        title = t("choice-board", question=terms.note or "…")
        if not missing:
            read = button(t.plain("button-read-answers"), "sealed-answers", group[0].group_id)
            ending = t("choice-over", is_opened=terms.is_opened)
            return Message(join(" · ", (title, ending)), controls=[read] if terms.is_opened else [])
        marks = (
            f"{_MARKS.get(view.status, '➖')} {escape(clip(view.card.name, 32))}"
            for view in group
            if view.card
        )
        lines = [join(" · ", marks), t("choice-how"), deadline_text(t, missing[0].deadline)]
        message = Message(title, [embed(lines)], _answer_buttons(t, missing[0], terms))
        return with_pings(message, (view.player_id for view in missing))

    def summary(self, view: WaitView) -> Phrase:
        question = view.terms.note if isinstance(view.terms, ChoiceWait) else None
        return say("wait-choice", name=character_names(view)[0], question=clip(question or "…", 60))

    def picker(self, t: Locale, view: WaitView) -> Message:
        terms = view.terms_as(ChoiceWait)
        return Message(
            t("choice-board", question=terms.note or "…"), controls=_answer_buttons(t, view, terms)
        )

    def gm_controls(self, t: Locale, view: WaitView) -> list[Control]:
        return [list_button(t, "button-cancel-for-choice", view, "decline", style="secondary")]


@PRIVATE_REPLY_VIEWS.declare(Sealed)
def sealed(t: Locale, result: Sealed) -> str:
    """Tell its writer what was sealed."""
    return t("choice-sealed", name=result.name, answer=result.answer)


@result_view(Opened)
def opened(t: Locale, result: Opened) -> Message:
    """Show every answer of a sealed choice."""
    lines = [
        t("labelled", label=t("strong", text=name), text=answer or t("choice-silent"))
        for name, answer in result.answers
    ]
    # No answer is cut short: what does not fit is in a file.
    whole = "\n".join(t.plain("labelled", label=name, text=answer or "") for name, answer in result.answers)
    file = ("choice.txt", whole.encode()) if sum(map(len, lines)) + 3 * len(lines) > _ROOM else None
    message = Message(
        t("choice-opened", question=result.question), [embed(bullet_list(t, lines, _ROOM))], file=file
    )
    return with_pings(message, result.user_ids)


def gm_notice(t: Locale, server: str | None = None) -> Message:
    """Say that something secret awaits a GM. With `server`, it is for a direct message."""
    if server:
        return Message(t("gm-notice-direct", server=server))
    return Message(t("gm-notice"), controls=[play_button(t)])


def secret_news(t: Locale, lines: Sequence[LogLine]) -> list[str]:
    """List what was lately done in secret to the reader's characters, under a heading."""
    told = (
        join(" · ", (log_page.one_line(t, line, linked=False), escape(clip(line.note or "", 80))))
        for line in lines
    )
    return [t("confidences"), *bullet_list(t, (clip(text, 250) for text in told), 700)] if lines else []


def whisper_buttons(t: Locale, lines: Sequence[LogLine]) -> list[Control]:
    """Return a button for each of the last two whispers among those lines."""
    found = {facts.id: line for line in lines if isinstance(facts := line.typed_detail, WhisperDetail)}
    return number_duplicate_labels(
        [
            button(t.plain("button-hear-for", name=clip(line.character or "", 40)), "whisper", whisper_id)
            for whisper_id, line in list(found.items())[-2:]
        ]
    )
