"""Reading the file of a game that a server defines for itself."""

from functools import partial

from bot.core.slow_work import run_in_thread
from bot.core.transaction import Transaction
from bot.state.weapon_table import weapon_table_of
from bot.store.tables import Character
from engine.errors import Refusal
from engine.formats import game_files
from engine.formats.loose_toml import Document
from engine.system import System

# A menu of help holds 25 pages.
MAX_GAMES = 10


async def read_game(tx: Transaction, document: Document) -> System:
    """Return the game that a file defines, or refuse it."""
    old = tx.games.get(game_files.game_id_in(document))
    taken = {key: game.name for key, game in tx.games.items() if not game.definition}
    edited = set(await weapon_table_of(tx, old)) - set(old.combat.weapons) if old and old.combat else ()
    job = partial(game_files.read_game, document, taken, [weapon.name for weapon in edited])
    game = run_in_thread(tx, ("game", repr(document.data)), job)
    if old is None and len(tx.games) - len(taken) >= MAX_GAMES:
        raise Refusal("too-many-games", limit=MAX_GAMES)
    return game


async def is_blank_server(tx: Transaction) -> bool:
    """Return whether a server has chosen no game and has no sheet, so that a new game is surely its own."""
    rolling = [game.id for game in tx.games.values() if game.layout.traits]
    sheets = tx.scope.select(Character.id).filter_by(voice_key=None)
    first = sheets.where(Character.sheet["system"].as_string().in_(rolling)).limit(1)
    return tx.guild.game_id not in tx.games and not await tx.session.scalar(first)
