"""A page of the log."""

from bot.chat.message import FIELD, Message, button, embed, mention, moment
from bot.chat.views.common import change_text
from bot.i18n import Locale, Markup, escape, join
from bot.services.history.pages import LogLine, LogPage
from engine.dice.roll import Check, Difficulty
from engine.phrase import clip
from engine.registry import SYSTEMS

FACES_ROOM = 70


def _roll(t: Locale, line: LogLine) -> list[str | None]:
    faces = clip(" ".join(map(str, line.faces or ())), FACES_ROOM)
    if "check" not in line.detail:
        return [escape(clip(line.detail["formula"], 40)), f"[{faces}]", t("free-total", total=line.score)]
    check = Check(**line.detail["check"])
    system = SYSTEMS[check.system]
    return [
        t(system.describe(check)),
        f"[{faces}]" if faces else None,
        None if line.detail.get("automatic") else t(f"{system.id}-result", score=line.score),
        t(system.name_difficulty(Difficulty(line.difficulty))) if line.difficulty else None,
        t("strong", text=t("outcome", outcome=line.outcome)) if line.outcome else None,
        t("log-against", number=line.detail["against"]) if "against" in line.detail else None,
    ]


def _change(t: Locale, line: LogLine) -> list[str | None]:
    detail = line.detail
    changes = detail.get("changes", ())
    return [
        t("log-wounds", count=detail["amount"]) if line.kind == "wound" else None,
        t("log-moved", before=detail["before"], after=detail["after"]) if "after" in detail else None,
        t("log-days", days=detail["days"]) if "days" in detail else None,
        t("undo-kind", kind=detail["what"]) if line.kind == "undo" else None,
        t("roll-short", number=detail["number"]) if "number" in detail else None,
        join(" ", (escape(detail.get("weapon", "")), detail.get("pool"))),
        *(change_text(t, [clip(part, 20) for part in change]) for change in changes[:2]),
        t("and-more", count=len(changes) - 2) if changes[2:] else None,
    ]


def page(t: Locale, result: LogPage) -> Message:
    if not result.lines:
        return Message(t("log-empty"))
    name = result.scope.name
    shown = embed([t("log-title-of", name=name) if name else t("log-title")])
    for line in result.lines:
        facts = _change(t, line) if line.faces is None else _roll(t, line)
        who = t("strong", text=clip(line.character, 32)) if line.character else None
        note = escape(clip(line.note, 40)) if line.note else None
        link = t("link", url=Markup(line.link)) if line.link else None
        origin = join(" · ", (moment(line.at), mention(line.user_id), link))
        unseen = t.plain(f"log-{line.visibility}") if line.visibility not in ("public", line.kind) else None
        title = join(" · ", (t.plain("roll-short", number=line.number), t.plain(f"log-{line.kind}"), unseen))
        value = join("\n", (clip(join(" · ", (who, *facts, note)), 500), origin))
        shown.add_field(name=title, value=clip(value, FIELD), inline=False)
    whose = result.scope.character_id or 0
    controls = [
        button(
            t.plain("button-newer"),
            "history",
            whose,
            0,
            result.lines[0].number,
            disabled=not result.has_newer,
        ),
        button(
            t.plain("button-older"),
            "history",
            whose,
            result.lines[-1].number,
            0,
            disabled=not result.has_older,
        ),
    ]
    return Message(embeds=[shown], controls=controls if result.has_newer or result.has_older else ())
