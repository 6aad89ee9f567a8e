"""A player's scene: nobody is in it who has not said yes."""

from collections.abc import Sequence

from bot.core.transaction import Transaction
from bot.core.undoable import mark_undoable
from bot.core.use_cases import writes
from bot.features.scenes.entering import Newcomers, enter_scene, new_scene, require_may_enter
from bot.state import lookup, scene_state
from bot.state.turn_ending import make_host
from bot.state.wait_rules import RULES, Reply, WaitRules
from bot.state.waits import close_wait, is_overdue, mark_changed, open_wait, ping_about, terms_of
from bot.store.payloads.log_entries import EndReason
from bot.store.payloads.row_state import SceneNotes
from bot.store.payloads.undo_steps import InitiativeStep, StepKind
from bot.store.payloads.wait_terms import InvitationWait, WaitKind, WaitStatus
from bot.store.tables import Character, Scene, Wait
from engine.errors import Refusal


async def open_with_invitations(
    tx: Transaction, fighters: Newcomers, ambushers: tuple[int, ...] = ()
) -> None:
    """Open a scene that the actor hosts, and invite its fighters. It starts once they have answered."""
    if not tx.guild.player_scenes:
        raise Refusal("player-scenes-off")
    if await scene_state.scene_in(tx, tx.actor.channel_id):
        raise Refusal("scene-taken")
    if len(fighters) < 2 or all(tx.owns(character) for character, _ in fighters):
        raise Refusal("invite-somebody")
    scene = await new_scene(
        tx, fighters, host_id=tx.actor.user_id, notes=SceneNotes(gathering=True, ambushers=ambushers)
    )
    await invite(tx, scene, fighters)


async def _invitations(tx: Transaction, scene: Scene, *statuses: WaitStatus) -> Sequence[Wait]:
    """Return the scene's invitations that have one of these statuses, oldest first."""
    query = (
        tx.scope.select(Wait, by_key=True)
        .filter_by(scene_id=scene.id, kind=WaitKind.INVITATION)
        .where(Wait.status.in_(statuses))
    )
    return (await tx.session.scalars(query.order_by(Wait.id))).all()


async def invite(tx: Transaction, scene: Scene, fighters: Newcomers) -> None:
    """Invite characters to a scene. The host's own characters need no asking."""
    statuses = (WaitStatus.OPEN, *([WaitStatus.DONE] if scene.notes.gathering else []))
    invited = {wait.character_id for wait in await _invitations(tx, scene, *statuses)}
    asked = [(character, mod) for character, mod in fighters if character.id not in invited]
    if not asked:
        raise Refusal("already-invited", name=fighters[0][0].name)
    own = [(character, mod) for character, mod in asked if tx.owns(character) and not scene.notes.gathering]
    if any(mod > 0 for _, mod in own):
        raise Refusal("no-own-bonus")
    group_id = 0
    for character, mod in (pair for pair in asked if pair not in own):
        ambushers = scene.notes.ambushers if scene.notes.gathering else ()
        terms = InvitationWait(mod=mod, is_surprised=bool(ambushers) and character.id not in ambushers)
        wait = await open_wait(tx, character, terms, scene_id=scene.id, group_id=group_id)
        group_id = wait.group_id
        if tx.owns(character):
            await close_wait(tx, wait, WaitStatus.DONE)
    if own:
        await _join_started_scene(tx, scene, own)


async def _join_started_scene(tx: Transaction, scene: Scene, fighters: Newcomers) -> None:
    """Bring fighters into a scene that has started, with an undo step."""
    require_may_enter(tx, fighters, scene)
    mark_undoable(tx, StepKind.SCENE_ADD, *(character for character, _ in fighters), scene=scene)
    await enter_scene(tx, scene, fighters)


async def _record_answer(tx: Transaction, wait: Wait, character: Character, *, joins: bool) -> None:
    """Record a character's yes or no to an invitation. If the scene has started, a yes enters it at once."""
    scene = await tx.scope.load(Scene, wait.scene_id, "scene-over")
    await close_wait(tx, wait, WaitStatus.DONE if joins else WaitStatus.REJECTED)
    if not scene.notes.gathering:
        if joins and character.id not in scene.turns:
            await _join_started_scene(tx, scene, [(character, InvitationWait.load(wait.data).mod)])
    else:
        scene.active_at = tx.now
        if joins and tx.is_gm:
            mark_undoable(tx, StepKind.SCENE_ADD, character, scene=scene)


async def withdraw_acceptance(tx: Transaction, scene: Scene, character: Character) -> None:
    """Turn a character's invitation into a refusal, when it leaves a scene that has not started."""
    waits = await _invitations(tx, scene, WaitStatus.OPEN, WaitStatus.DONE)
    wait = next((wait for wait in waits if wait.character_id == character.id), None)
    if wait is None:
        raise Refusal("not-in-scene", name=character.name)
    wait.status = WaitStatus.REJECTED
    mark_changed(tx, wait)
    ping_about(tx, wait, wait.author_id, about=wait.id)


async def _accepted(tx: Transaction, scene: Scene) -> Newcomers:
    """Return the characters that have accepted their invitation, each with its modifier to initiative."""
    answered = (
        (wait.character_id, terms_of(wait)) for wait in await _invitations(tx, scene, WaitStatus.DONE)
    )
    return [
        (await lookup.by_id(tx, key), t.mod) for key, t in answered if key and isinstance(t, InvitationWait)
    ]


async def start_if_answered(tx: Transaction, scene: Scene) -> None:
    """Once no invitation is open, start the scene, or close it if fewer than two characters accepted."""
    if await _invitations(tx, scene, WaitStatus.OPEN):
        return
    if len(joined := await _accepted(tx, scene)) > 1:
        await _start(tx, scene, joined)
    else:
        await scene_state.close_scene(tx, scene, EndReason.ENDED)


async def _start(tx: Transaction, scene: Scene, joined: Newcomers) -> None:
    """Start a scene with the characters that accepted. The unanswered invitations lapse."""
    for wait in await _invitations(tx, scene, WaitStatus.OPEN):
        await close_wait(tx, wait, WaitStatus.LAPSED)
    for wait in await _invitations(tx, scene, WaitStatus.DONE):
        mark_changed(tx, wait)
    await enter_scene(tx, scene, joined)


@writes
async def start_scene(tx: Transaction, scene_id: int | None = None) -> None:
    """Start a player's scene that still waits for answers to its invitations.

    The host may. Past the deadline, so may anybody who has joined, who then becomes the host.
    """
    scene = (
        await tx.scope.load(Scene, scene_id, "scene-over")
        if scene_id
        else await scene_state.require_scene(tx)
    )
    if not scene.notes.gathering or scene.open_in is None:
        raise Refusal("scene-started" if scene.open_in else "scene-over")
    joined, silent = await _accepted(tx, scene), await _invitations(tx, scene, WaitStatus.OPEN)
    takes_over = not (tx.is_gm or tx.hosts(scene))
    if takes_over and not (any(tx.owns(c) for c, _ in joined) and any(is_overdue(tx, w) for w in silent)):
        raise Refusal("host-only")
    if len(joined) < 2:
        raise Refusal("start-needs-two")
    tx.log_channel_id = scene.channel_id
    await _start(tx, scene, joined)
    if takes_over:
        await make_host(tx, scene, tx.actor.user_id)
    if tx.is_gm:
        mark_undoable(tx, StepKind.INITIATIVE, scene=scene, step=InitiativeStep())


@RULES.declare(InvitationWait)
class _Rules(WaitRules):
    """How a player answers an invitation."""

    async def answer(self, tx: Transaction, wait: Wait, character: Character, _reply: Reply) -> None:
        """Record that a character accepts its invitation."""
        await _record_answer(tx, wait, character, joins=True)

    async def refuse(self, tx: Transaction, wait: Wait, character: Character) -> None:
        """Record that a character declines its invitation, and ping the host."""
        await _record_answer(tx, wait, character, joins=False)
        ping_about(tx, wait, wait.author_id, about=wait.id)
