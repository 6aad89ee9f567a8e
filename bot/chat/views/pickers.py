"""Private questions: which character, who fights, and "are you sure?"."""

from collections.abc import Collection, Sequence

from bot.chat.message import MAX_CHOICES, Control, Message, button, menu, number_duplicate_labels
from bot.i18n import Locale
from bot.state.lookup import WhichCharacter
from engine.phrase import Phrase


def which_character(t: Locale, asked: WhichCharacter, draft_id: int) -> Message:
    """Return the question "which character?", with a menu that resumes the command kept in that draft."""
    options = [(name, str(index), False) for index, name in enumerate(asked.names)]
    return Message(t(asked.phrase), controls=[menu(t.plain("choose-character"), options, "which", draft_id)])


def choose_fighters(t: Locale, draft_id: int, names: Sequence[str], ticked: Collection[int]) -> Message:
    """Return the menus in which to select who fights, and the button that rolls their initiative."""
    controls = []
    for start in range(0, len(names), MAX_CHOICES):
        options = [
            (name, str(n), n in ticked) for n, name in enumerate(names[start : start + MAX_CHOICES], start)
        ]
        controls.append(menu(t.plain("choose-fighters"), options, "fighters", draft_id, start, many=True))
    controls.append(button(t.plain("button-initiative"), "fight", draft_id, style="primary"))
    return Message(t("fighters-prompt", count=len(ticked)), controls=controls)


def confirm(t: Locale, question: str, label: str, action: str, *arguments: int) -> Message:
    """Return a question with a red button that calls `action`, and Cancel. `label` is a locale key."""
    controls = [
        button(t.plain(label), action, *arguments, style="danger"),
        button(t.plain("button-cancel"), "cancel"),
    ]
    return Message(question, controls=controls)


def answer_buttons(t: Locale, labels: Sequence[Phrase], draft_id: int) -> list[Control]:
    """Return a button for each answer to a question, which resumes the command kept in that draft."""
    return number_duplicate_labels(
        [
            button(t.plain(label), "resume", draft_id, index, style="primary")
            for index, label in enumerate(labels[:MAX_CHOICES])
        ]
    )
