"""Hidden characters: only a public roll, post or fight of its own reveals one.

No use case has to remember that. A public result takes its names from `public_name`, and `reveal_or_conceal`
then looks at what the transaction named and logged. If a character is still hidden, its lines of the log are
kept from players. A result about nobody else goes to the GM in private. For any other result, the GM is asked
whether to reveal the character.
"""

from dataclasses import dataclass, field

from sqlalchemy import ColumnElement, true

from bot.core import secrets
from bot.core.outbox_messages import Fell, ResultMessage
from bot.core.public_types import PublicName, PublicResult
from bot.core.scene_cache import SceneCache
from bot.core.transaction import Transaction
from bot.store.payloads.log_entries import Visibility
from bot.store.tables import Character, Entry
from engine.errors import Refusal


@dataclass(slots=True)
class HiddenMentions:
    """The hidden characters that a transaction has logged, named or awaited, and where."""

    logged: list[tuple[Character, Entry]] = field(default_factory=list)
    named: list[tuple[Character, int]] = field(default_factory=list)
    awaited: list[tuple[Character, int]] = field(default_factory=list)
    has_named_others: bool = False
    # Results that would have been public, had they not been about a hidden character.
    private_results: list[PublicResult] = field(default_factory=list)


class WouldReveal(Refusal):
    """The command would name hidden characters to players. A GM who agrees can run it again."""

    def __init__(self, names: list[str]) -> None:
        super().__init__("npc-would-show", name=names[:10], count=len(names))


def is_known_in(tx: Transaction, character: Character, channel_id: int) -> bool:
    """Return whether the players of that channel may know of the character."""
    if not character.is_hidden or channel_id in character.notes.shown_in:
        return True
    scene = tx.local(SceneCache).by_channel.get(channel_id)
    return scene is not None and character.id in scene.turns


def known_to_players(tx: Transaction) -> ColumnElement[bool]:
    """Return the SQL condition for the characters that the players of the actor's channel may know of."""
    channel_id = tx.actor.channel_id
    scene = tx.local(SceneCache).by_channel.get(channel_id)
    fighting = Character.id.in_([fighter.id for fighter in scene.turns.fighters] if scene else [])
    shown_here: ColumnElement[bool] = Character.notes["shown_in", str(channel_id)].as_string().is_not(None)
    return Character.is_hidden.is_not(True) | fighting | shown_here


def known_to_actor(tx: Transaction) -> ColumnElement[bool]:
    """Return the SQL condition for the characters that the actor may name."""
    return true() if tx.is_gm else known_to_players(tx)


def reveal(tx: Transaction, character: Character | None, channel_id: int) -> None:
    """Let players know of a character that shows itself: all of them, or only those of a private channel."""
    if character is None or not character.is_hidden or not channel_id:
        return
    if secrets.is_public(tx, channel_id):
        character.is_hidden = None
    elif channel_id not in character.notes.shown_in:
        character.notes = character.notes.with_changes(shown_in=character.notes.shown_in | {channel_id: True})


def public_name(tx: Transaction, character: Character) -> PublicName:
    """Return a character's name for a public result, and note the mention for `reveal_or_conceal`."""
    if character.is_hidden:
        tx.local(HiddenMentions).named.append((character, tx.log_channel_id or tx.actor.channel_id))
    else:
        tx.local(HiddenMentions).has_named_others = True
    return PublicName(character.name)


def note_awaited(tx: Transaction, character: Character | None, channel_id: int) -> None:
    """Note that a wait's message, which players read, is about to name the character."""
    if character and character.is_hidden:
        tx.local(HiddenMentions).awaited.append((character, channel_id))


def reveal_or_conceal(tx: Transaction) -> None:
    """Reveal the hidden characters that a transaction has shown in public, and keep the others secret.

    The runner calls it before each commit. It raises `WouldReveal` if a GM must agree first.
    """
    mentions = tx.local(HiddenMentions)
    for character, entry in mentions.logged:
        if entry.visibility == Visibility.PUBLIC and entry.faces is not None:
            reveal(tx, character, entry.channel_id)
    has_result = any(isinstance(message, ResultMessage | Fell) for message in tx.outbox)
    awaited = _still_hidden(tx, mentions.awaited)
    named = _still_hidden(tx, mentions.named) if has_result else []
    # A GM's post has spelt the name out itself, and players can only reach a character that they have met.
    if tx.is_gm and not (tx.is_post or tx.actor.agrees_to_reveal):
        if awaited or (named and _concerns_others(tx)):
            raise WouldReveal(list(dict.fromkeys(character.name for character, _ in (*awaited, *named))))
        if named:
            _answer_in_private(tx)
    else:
        for character, channel_id in (*awaited, *named):
            reveal(tx, character, channel_id)
    for character, entry in mentions.logged:
        is_unlisted = entry.visibility in (Visibility.PUBLIC, Visibility.HIDDEN)
        if is_unlisted and not is_known_in(tx, character, entry.channel_id):
            entry.visibility = Visibility.PRIVATE
    mentions.logged, mentions.named, mentions.awaited = [], [], []


def _still_hidden(tx: Transaction, named: list[tuple[Character, int]]) -> list[tuple[Character, int]]:
    """Return the pairs of a character and a channel's id where players do not know of the character."""
    return [pair for pair in named if not is_known_in(tx, *pair)]


def _concerns_others(tx: Transaction) -> bool:
    """Return whether the transaction has named or logged anybody that players know."""
    hidden_ids = {character.id for character, _ in tx.local(HiddenMentions).logged}
    logged = (entry for entry in tx.entries if entry.visibility == Visibility.PUBLIC)
    return tx.local(HiddenMentions).has_named_others or any(
        entry.character_id not in (None, *hidden_ids) for entry in logged
    )


def _answer_in_private(tx: Transaction) -> None:
    """Turn the transaction's public results into private replies, and make its log entries private."""
    tx.local(HiddenMentions).private_results += [
        message.result for message in tx.outbox if isinstance(message, ResultMessage)
    ]
    tx.outbox[:] = [message for message in tx.outbox if not isinstance(message, ResultMessage | Fell)]
    for entry in tx.entries:
        entry.visibility = Visibility.PRIVATE
