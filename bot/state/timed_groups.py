"""Groups of waits that end together, when the last is answered or their time is up."""

from bot.core.transaction import Transaction
from bot.state.wait_rules import rules_of_wait
from bot.store.payloads.wait_terms import WaitStatus
from bot.store.tables import Wait

# More than one round of the largest group.
_MAX_WAITS_READ = 100


async def end_group_if_due(tx: Transaction, group_id: int) -> None:
    """End a group of waits if its kind's rules say that it is due.

    Otherwise, wake the sweep at its deadline.
    """
    in_group = tx.scope.select(Wait, by_key=True).where(Wait.group_id == group_id)
    query = in_group.order_by(Wait.id.desc()).limit(_MAX_WAITS_READ)
    if group := (await tx.session.scalars(query)).all()[::-1]:
        log_channel_id = tx.log_channel_id
        tx.log_channel_id = group[0].channel_id
        await rules_of_wait(group[0]).follow_up(tx, group)
        tx.log_channel_id = log_channel_id
    if wait := await tx.session.scalar(query.filter_by(status=WaitStatus.OPEN)):
        tx.wake_sweep_by(wait.opened_at + tx.deadline_seconds)
    else:
        tx.guild.timed_groups = tx.guild.timed_groups - {group_id}
