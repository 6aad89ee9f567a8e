"""A page of the log."""

from bot.chat.message import FIELD, Message, button, embed, mention, moment
from bot.chat.views.common import change_text, pool_text
from bot.chat.views.modifiers import lasts_text, of_check, signed, terms_text
from bot.i18n import Locale, Markup, escape, join
from bot.payloads.entries import (
    AnnouncedDetail,
    EffectDetail,
    EntryKind,
    FreeDetail,
    HealthDetail,
    LedgerDetail,
    RevealDetail,
    RollDetail,
    RulesDetail,
    SheetDetail,
    TakenBackDetail,
    TimeDetail,
    TurnDetail,
    UsedDetail,
    WeaponDetail,
)
from bot.services.history.pages import LogLine, LogPage
from engine.dice.roll import Difficulty
from engine.phrase import clip
from engine.registry import SYSTEMS

FACES_ROOM = 70


def _roll(t: Locale, line: LogLine) -> list[str | None]:
    faces, facts = clip(" ".join(map(str, line.faces or ())), FACES_ROOM), line.facts
    if isinstance(facts, FreeDetail):
        total = t("free-counted" if facts.counted else "free-total", total=line.score)
        total = t("free-totals", totals=list(map(str, facts.totals))) if facts.totals else total
        verdict = t("outcome", outcome=line.outcome) if line.outcome else None
        return [escape(clip(facts.formula, 40)), f"[{faces}]", total, verdict]
    assert isinstance(facts, RollDetail)
    system = SYSTEMS.get(facts.check.system)
    score = t(f"{system.id}-result", score=line.score) if system else t("free-total", total=line.score)
    return [
        pool_text(t, facts.check),
        of_check(t, facts.check, 80),
        f"[{faces}]" if faces else None,
        None if facts.automatic else score,
        t(system.name_difficulty(Difficulty(line.difficulty))) if system and line.difficulty else None,
        t("strong", text=t("outcome", outcome=line.outcome)) if line.outcome else None,
        t("log-against", number=facts.against) if facts.against else None,
        t("unprompted", why=facts.unprompted) if facts.unprompted else None,
        t("log-unwitnessed") if facts.witnessed is False else None,
    ]


def _change(t: Locale, line: LogLine) -> list[str | None]:
    match line.facts:
        case HealthDetail(amount=amount, before=before, after=after):
            return [
                t("log-wounds", count=amount) if line.kind == EntryKind.WOUND else None,
                None if after is None else t("log-moved", before=before, after=after),
            ]
        case LedgerDetail(what=what, amount=amount, balance=balance, why=why):
            return [
                t("log-move", what=what, amount=Markup(signed(amount)), balance=balance),
                t("log-why", why=why),
            ]
        case EffectDetail() as effect:
            lasts = lasts_text(t, effect.lasts) if effect.lasts else None
            return [escape(effect.name), terms_text(t, effect.system, effect), lasts]
        case UsedDetail(what=what):
            return [escape(what)]
        case RulesDetail(changes=changes, count=count):
            shown = (change_text(t, [clip(part, 40) for part in change]) for change in changes[:2])
            return [*shown, t("and-more", count=count - 2) if count > 2 else None]
        case TimeDetail(days=days):
            return [t("log-days", days=days)]
        case TakenBackDetail(what=what) if line.kind == EntryKind.UNDO:
            return [t("undo-kind", kind=what)]
        case TakenBackDetail(what=what):
            return [t("log-wait", kind=what)]
        case AnnouncedDetail(check=check) if check.system in SYSTEMS:
            return [
                pool_text(t, check),
                t(SYSTEMS[check.system].name_difficulty(Difficulty(line.difficulty))),
            ]
        case TurnDetail(unprompted=str(why)):
            return [t("unprompted-turn", why=why)]
        case RevealDetail(number=number):
            return [t("roll-short", number=number)]
        case WeaponDetail(weapon=weapon, pool=pool):
            return [join(" ", (escape(weapon), pool))]
        case SheetDetail(changes=changes):
            shown = (change_text(t, [clip(part, 20) for part in change]) for change in changes[:2])
            return [*shown, t("and-more", count=len(changes) - 2) if changes[2:] else None]
    return []


def one_line(t: Locale, line: LogLine, *, linked: bool = True) -> str:
    facts = _change(t, line) if line.faces is None else _roll(t, line)
    who = t("strong", text=clip(line.character, 32)) if line.character else None
    link = t("link", url=Markup(line.link)) if line.link and linked else None
    return join(
        " · ", (who, t(f"log-{line.kind}"), *(fact for fact in facts if fact and fact[0] != "["), link)
    )


def page(t: Locale, result: LogPage) -> Message:
    if not result.lines:
        return Message(t("log-nothing-earlier" if result.has_newer else "log-empty"))
    name = result.scope.name
    shown = embed([t("log-title-of", name=name) if name else t("log-title")])
    for line in result.lines:
        facts = _change(t, line) if line.faces is None else _roll(t, line)
        who = t("strong", text=clip(line.character, 32)) if line.character else None
        note = escape(clip(line.note, 40)) if line.note else None
        link = t("link", url=Markup(line.link)) if line.link else None
        origin = join(" · ", (moment(line.at), mention(line.user_id), link))
        unseen = t.plain(f"log-{line.visibility}") if line.visibility not in ("public", line.kind) else None
        what = t.plain("log-elsewhere" if line.is_elsewhere else f"log-{line.kind}")
        title = join(" · ", (t.plain("roll-short", number=line.number), what, unseen))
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
