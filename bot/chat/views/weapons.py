"""The weapon table."""

from collections.abc import Sequence

from bot.chat.message import Message, embed, paginate
from bot.i18n import Locale, Markup
from bot.services.health.weapons import WeaponChanged
from engine.health import Weapon


def weapon_line(t: Locale, weapon: Weapon) -> Markup:
    pool = f"{weapon.dice}D\u00a0{weapon.rerolls}R" if weapon.rerolls else f"{weapon.dice}D"
    return t("weapon-line", name=weapon.name, pool=pool, trait=weapon.trait)


def weapons(t: Locale, table: Sequence[Weapon]) -> list[Message]:
    lines = [weapon_line(t, weapon) for weapon in table] or [t("nothing")]
    return [Message(embeds=[embed(page, title=t.plain("weapons-title"))]) for page in paginate(lines, 4000)]


def changed(t: Locale, result: WeaponChanged) -> Message:
    return Message(
        t("weapon-removed" if result.removed else "weapon-saved", weapon=weapon_line(t, result.weapon))
    )
