"""The public messages of each result that a use case can owe."""

from collections.abc import Callable
from typing import Any

from bot.chat.message import Message
from bot.chat.views import health, ledger, rolls, rules, sheets, stories, tracker, voice, waits, weapons
from bot.i18n import Locale
from bot.services.automatic.autoplay import PlayedOn
from bot.services.automatic.timers import ClosingSoon, StillDown
from bot.services.characters.approvals import Judged
from bot.services.characters.profiles import Transferred
from bot.services.health.healing import Aided, Healed
from bot.services.health.weapons import WeaponChanged
from bot.services.health.wounds import Damaged, HealthSet, TimePassed
from bot.services.ledger.conditions import Laid, Lifted
from bot.services.ledger.giving import Given
from bot.services.ledger.progress import Advanced
from bot.services.ledger.rollout import Misfits
from bot.services.ledger.rulebook import RulesChanged
from bot.services.ledger.using import Used
from bot.services.pending.declining import Dismissed
from bot.services.rolls.assists import Assisted
from bot.services.rolls.blows import Duelled
from bot.services.rolls.checks import FreeRolled, Revealed, SecretNotice, Tested
from bot.services.rolls.posts import PostRolled
from bot.services.scenes.entering import Entered
from bot.services.scenes.summary import SceneEnded
from bot.services.server.privacy import Vanished
from bot.services.stories.missed import Missed
from bot.services.stories.reminders import StoryWaits
from bot.services.undo.taking_back import Undone


def messages(t: Locale, result: object) -> list[Message]:
    if isinstance(result, Entered):
        return tracker.initiative(t, result.entrants, late=result.late)
    if isinstance(result, PlayedOn):
        return rolls.played_on(t, result)
    return [VIEWS[type(result)](t, result)]


VIEWS: dict[type, Callable[[Locale, Any], Message]] = {
    Tested: rolls.result,
    FreeRolled: rolls.result,
    SecretNotice: rolls.secret_line,
    Revealed: lambda t, result: rolls.revealed(t, result.roll),
    PostRolled: lambda t, post: rolls.post_results(t, post.results, post.author_id, post.spoilers),
    Duelled: rolls.duel,
    Assisted: rolls.assisted,
    StoryWaits: stories.reminder,
    Missed: voice.missed,
    ClosingSoon: tracker.closing_soon,
    StillDown: health.still_down,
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
    Given: ledger.given,
    Used: ledger.used,
    Laid: ledger.laid,
    Lifted: ledger.lifted,
    Advanced: ledger.advanced,
    RulesChanged: rules.changed,
    Misfits: rules.misfits,
}
