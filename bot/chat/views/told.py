"""The public messages of each result that a use case can owe."""

from collections.abc import Callable
from typing import Any

from bot.chat.message import Message
from bot.chat.views import health, rolls, sheets, tracker, waits, weapons
from bot.i18n import Locale
from bot.services.characters.approvals import Judged
from bot.services.characters.profiles import Transferred
from bot.services.core.undo.taking_back import Undone
from bot.services.health.healing import Aided, Healed
from bot.services.health.weapons import WeaponChanged
from bot.services.health.wounds import Damaged, HealthSet, TimePassed
from bot.services.pending.answers import Dismissed
from bot.services.rolls.checks import FreeRolled, Revealed, SecretNotice, Tested
from bot.services.rolls.duels import Duelled
from bot.services.rolls.posts import PostRolled
from bot.services.scenes.combat import Entered, SceneEnded
from bot.services.server.privacy import Vanished


def messages(t: Locale, result: object) -> list[Message]:
    if isinstance(result, Entered):
        return tracker.initiative(t, result.entrants, late=result.late)
    return [VIEWS[type(result)](t, result)]


VIEWS: dict[type, Callable[[Locale, Any], Message]] = {
    Tested: rolls.result,
    FreeRolled: rolls.result,
    SecretNotice: rolls.secret_line,
    Revealed: lambda t, result: rolls.revealed(t, result.roll),
    PostRolled: lambda t, post: rolls.post_results(t, post.results, post.author_id, post.spoilers),
    Duelled: lambda t, result: rolls.duel(t, result, ping=result.ping_id),
    Dismissed: waits.dismissed,
    Damaged: health.damaged,
    HealthSet: lambda t, result: health.health_set(t, result.change),
    Healed: health.healed,
    Aided: health.aided,
    TimePassed: health.time_passed,
    Undone: health.undone,
    SceneEnded: tracker.scene_ended,
    Judged: sheets.judged,
    Transferred: sheets.transferred,
    Vanished: sheets.vanished,
    WeaponChanged: weapons.changed,
}
