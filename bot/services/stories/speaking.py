"""A character's post: its words, and the rolls, answers and end of turn written in it."""

from dataclasses import dataclass, replace

from bot.services.core.access import reads, writes
from bot.services.core.context import Work
from bot.services.core.events import Told, owed
from bot.services.pending import answers
from bot.services.rolls import posts
from bot.services.rolls.blows import Duelled
from bot.services.rolls.checks import FreeRolled, Tested
from bot.services.rolls.posts import Explained, PostRolled
from bot.services.rolls.requests import RequestAnswered
from bot.services.scenes import combat, turns
from bot.services.stories import following, voices, written_answers
from bot.services.table import scene_state
from bot.store.tables import Character
from engine.errors import Refusal
from engine.text import inline
from engine.text.inline import Written

Result = Tested | FreeRolled | Duelled


@dataclass(frozen=True, slots=True)
class Rights:
    """What the writer may do in that channel, and so the most that the webhook does for them."""

    mentions_all: bool = False
    embeds_links: bool = False


@owed("spoken", holds_text=True)
@dataclass(frozen=True, slots=True)
class Spoken:
    character_id: int
    name: str
    portrait_url: str | None
    user_id: int
    origin_id: int
    parent_id: int | None
    rights: Rights
    results: tuple[Result, ...]
    spoilers: tuple[int, ...]
    # Only a command's: a post's text stays on Discord.
    text: str | None = None
    # False where another bot reposts.
    reposts: bool = True


@dataclass(frozen=True, slots=True)
class Heard:
    """What a post means to the bot.

    `said` is a post's text less its prefix, if a character speaks in it; its story is then `repost`'s.
    """

    said: str | None
    is_story: bool


@reads
async def listen(work: Work, post: str | None) -> Heard:
    """Tell whether a character speaks in a post, or it counts for a story.

    With no `post`, its text is not the bot's to read.
    """
    voice = await voices.voice_in(work, post) if post is not None else None
    return Heard(voice and voice[1], not (voice and voice[1]) and await following.counts_here(work))


@writes
async def say(work: Work, typed: str | None, text: str, done: bool, rights: Rights) -> tuple[Explained, ...]:
    """Post as a character. Return what was not rolled, for its writer alone."""
    character = await voices.speaker(work, typed)
    if not text.strip():
        raise Refusal("say-empty")
    spoken, faults = await _play(work, character, text, done, rights)
    work.events.insert(0, Told(replace(spoken, text=text.strip()), work.actor.channel_id))
    return tuple(fault for fault, _ in faults)


@writes
async def repost(work: Work, post: str, rights: Rights) -> None:
    if (voice := await voices.voice_in(work, post)) is None:
        return
    spoken, faults = await _play(work, *voice, False, rights)
    if spoken.results or work.guild.repost:
        work.events.insert(0, Told(replace(spoken, reposts=work.guild.repost), work.actor.channel_id))
    if faults:
        spoilers = tuple(place for place, (_, spoiler) in enumerate(faults) if spoiler)
        work.tell(PostRolled(tuple(fault for fault, _ in faults), work.actor.user_id, None, spoilers))


async def _play(
    work: Work, character: Character, text: str, done: bool, rights: Rights
) -> tuple[Spoken, list[tuple[Explained, bool]]]:
    found = inline.find_written(text)
    rolls = [replace(written, character=character.name) for written in found if not written.ends_turn]
    done = done or len(rolls) < len(found)
    results: list[tuple[Result, bool]] = []
    faults: list[tuple[Explained, bool]] = []
    if len(rolls) > inline.MAX_ROLLS:
        refusal = Refusal("post-too-many", count=len(rolls), limit=inline.MAX_ROLLS)
        faults, rolls, done = [(await posts.explain(work, rolls[0], refusal), False)], [], False
    turn_id = await scene_state.turn_of_roller(work, character) if done else None
    for written in rolls:
        try:
            # The last roll, if it is an attack, carries the end of the turn until it is answered.
            carries = bool(turn_id and not faults and written is rolls[-1] and _is_attack(written))
            if result := await _roll(work, character, replace(written, done=carries)):
                results.append((result, written.spoiler))
            done = done and not carries
        except Refusal as refusal:
            if posts.was_meant(written, refusal):
                faults.append((await posts.explain(work, written, refusal), written.spoiler))
    if done:
        faults += await _end_turn(work, character, after_fault=bool(faults))
    shown = [result for result, _ in results]
    work.events[:] = [e for e in work.events if not (isinstance(e, Told) and e.result in shown)]
    if await combat.plays_here(work):
        await scene_state.keep_alive(work)
    await following.note_speech(work, character)
    actor, voice = work.actor, await voices.voice_of(work, character.id)
    spoilers = tuple(place for place, (_, spoiler) in enumerate(results) if spoiler)
    who = (character.id, character.name, voice.portrait_url if voice else None, actor.user_id or 0)
    return Spoken(*who, actor.origin_id or 0, actor.parent_id, rights, tuple(shown), spoilers), faults


async def _end_turn(work: Work, character: Character, *, after_fault: bool) -> list[tuple[Explained, bool]]:
    try:
        if after_fault:
            raise Refusal("turn-kept")
        await turns.end_turn(work, character.name)
    except Refusal as refusal:
        return [(Explained("fin", refusal.phrase), False)]
    return []


def _is_attack(written: Written) -> bool:
    return not written.is_free_dice and bool(posts.line_of(written).text("target"))


async def _roll(work: Work, character: Character, written: Written) -> Result | None:
    may_answer = not (written.is_free_dice or written.command or _is_attack(written))
    found = await written_answers.read(work, character, written) if may_answer else None
    if found is None:
        return await posts.roll_written(work, written)
    if written.spoiler:
        raise Refusal("post-oppose-in-spoiler")
    wait, reply = found
    answered = await answers.answer(work, wait.id, None, reply)
    if isinstance(answered, RequestAnswered) and answered.roll:
        return Tested(answered.roll, answered.turn_id)
    return answered if isinstance(answered, Duelled) else None
