"""The weapon table."""

from collections.abc import Sequence

from bot.chat.message import Message, embed, paginate
from bot.chat.views.view_registry import log_detail_view, result_view
from bot.core.results import LogLine
from bot.features.weapons.weapon_edits import WeaponChanged
from bot.i18n import Locale, Markup, escape, join
from bot.store.payloads.log_entries import WeaponDetail
from engine.health import Weapon


def weapon_line(t: Locale, weapon: Weapon) -> Markup:
    """Return a weapon's line: its name, its dice and its traits."""
    pool = f"{weapon.dice}D\u00a0{weapon.rerolls}R" if weapon.rerolls else f"{weapon.dice}D"
    return t(
        "weapon-line", name=weapon.name, pool=weapon.formula or pool, trait=(weapon.trait, *weapon.also[:4])
    )


def weapon_list(t: Locale, table: Sequence[Weapon]) -> list[Message]:
    """Return the weapon table, in as many messages as it takes."""
    lines = [weapon_line(t, weapon) for weapon in table] or [t("nothing")]
    return [Message(embeds=[embed(page, title=t.plain("weapons-title"))]) for page in paginate(lines, 4000)]


@result_view(WeaponChanged)
def weapon_changed_message(t: Locale, result: WeaponChanged) -> Message:
    """Return the message that says that a weapon was saved or removed."""
    return Message(
        t("weapon-removed" if result.removed else "weapon-saved", weapon=weapon_line(t, result.weapon))
    )


@log_detail_view(WeaponDetail)
def _log_details(t: Locale, line: LogLine, facts: WeaponDetail) -> list[str | None]:
    """Return what `/history` shows of a change to the weapon table."""
    return [join(" ", (escape(facts.weapon), escape(facts.pool or "")))]
