"""A character's post: its words, and the rolls, answers and end of turn written in it."""

from dataclasses import dataclass, replace

from bot.core import hidden_characters
from bot.core.events import Told, owed
from bot.core.public_types import PublicResult
from bot.core.transaction import Work
from bot.core.use_cases import reads, writes
from bot.features.posts import play_post
from bot.features.posts.play_post import PostAsked, Shown
from bot.features.posts.unplayed_brackets import Explained
from bot.features.scenes import combat
from bot.features.stories import following
from bot.features.voices import prefixes
from bot.state import scene_state
from bot.store.tables import Character
from engine.errors import Refusal
from engine.text import inline


@dataclass(frozen=True, slots=True)
class Rights:
    """What the writer may do in that channel, and so the most that the webhook does for them."""

    mentions_all: bool = False
    embeds_links: bool = False


@owed("spoken", holds_text=True)
@dataclass(frozen=True, slots=True)
class Spoken(PublicResult):
    """A character's post, with the results that its copy shows."""

    character_id: int
    name: str
    portrait_url: str | None
    user_id: int
    origin_id: int
    parent_id: int | None
    rights: Rights
    # Only a command's: a post's text stays on Discord.
    text: str | None = None
    # False where another bot reposts.
    reposts: bool = True
    shown: tuple[Shown, ...] = ()
    # What replaces each played bracket, by its place in the text.
    marks: tuple[tuple[int, int, str], ...] = ()
    # Of a post: where these words stand in it, its fingerprint, and the characters who speak next in it.
    span: tuple[int, int] | None = None
    fingerprint: int | None = None
    others: tuple["Spoken", ...] = ()
    # The first and last of the log's entries that it made, if it shows any.
    numbers: tuple[int, int] | None = None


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
    found = await prefixes.speeches_in(work, post) if post is not None else []
    said = post[found[0].start : found[-1].end] if found and post is not None else None
    is_aside = post is not None and not found and await prefixes.is_marked_aside(work, post)
    return Heard(said, not said and not is_aside and await following.counts_here(work))


@writes
async def say(work: Work, typed: str | None, text: str, done: bool, rights: Rights) -> tuple[Explained, ...]:
    """Post as a character. Return what was not rolled, for its writer alone."""
    character = await prefixes.speaker(work, typed)
    prefixes.require_heard(character)
    if not text.strip():
        raise Refusal("say-empty")
    spoken, asked = await _play(work, character, text.strip(), done, rights)
    work.events.insert(0, Told(replace(spoken, text=text.strip()), work.actor.channel_id))
    return tuple(one.explained for one in asked)


@writes
async def repost(work: Work, post: str, rights: Rights) -> None:
    """Play a post in which characters speak, and owe its copies."""
    spoken, asked = list[Spoken](), list[PostAsked]()
    for character, start, end in await prefixes.speeches_in(work, post):
        one, questions = await _play(work, character, post[start:end], False, rights)
        spoken.append(replace(one, span=(start, end), reposts=work.guild.repost))
        asked += questions
    if spoken and (work.guild.repost or any(one.shown for one in spoken)):
        whole = replace(spoken[0], fingerprint=prefixes.fingerprint_of(post), others=tuple(spoken[1:]))
        work.events.insert(0, Told(whole, work.actor.channel_id))
    for question in asked:
        # Its post is about to go.
        work.tell(replace(question, post_id=None))


async def _play(
    work: Work, character: Character, text: str, done: bool, rights: Rights
) -> tuple[Spoken, list[PostAsked]]:
    first = work.guild.last_number + 1
    hidden_characters.reveal(work, character, work.actor.channel_id)
    played = await play_post.play(work, character, inline.find_written(text), done=done)
    if await combat.plays_here(work):
        await scene_state.keep_alive(work)
    await following.note_speech(work, character)
    actor, voice = work.actor, await prefixes.voice_of(work, character.id)
    who = (character.id, character.name, voice.portrait_url if voice else None, actor.user_id or 0)
    spoken = Spoken(*who, actor.origin_id or 0, actor.parent_id, rights)
    numbers = (first, work.guild.last_number) if played.shown else None
    return replace(
        spoken, shown=tuple(played.shown), marks=tuple(played.marks), numbers=numbers
    ), played.asked
