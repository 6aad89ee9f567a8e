"""Working out what importing a Tupperbox or PluralKit export would do, given what a member already has."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from engine.formats.proxy_exports import Export, Speaker
from engine.phrase import Phrase, say
from engine.text.names import fold, undecorated
from engine.text.prefixes import canonical

# Only a GM, who plays every non-player character, can reach this limit.
MAX_AT_ONCE = 150


@dataclass(frozen=True, slots=True)
class Held:
    """A character or a voice that the member can already post as."""

    name: str
    prefixes: tuple[str, ...] = ()
    has_portrait: bool = False
    portrait_url: str | None = None


@dataclass(frozen=True, slots=True)
class Estate:
    """The speakers that a member has, by folded name, and the limits on adding more.

    `room` is how many may still be made, and `why_full` is the message for those beyond that.
    """

    held: Mapping[str, Held]
    taken_names: Collection[str]
    room: int
    why_full: Phrase
    most_prefixes: int


@dataclass(frozen=True, slots=True)
class Plan:
    """What an import would do: the voices to make, and what to add to existing speakers."""

    made: tuple[Speaker, ...]
    added_to: tuple[Speaker, ...]
    left_out: tuple[Phrase, ...]

    @property
    def speakers(self) -> tuple[Speaker, ...]:
        """Everything that is taken from the file."""
        return (*self.added_to, *self.made)


def plan_import(export: Export, estate: Estate) -> Plan:
    """Work out an import. Once it is done, the same export gives a plan that takes nothing."""
    holders = {canonical(prefix): held.name for held in estate.held.values() for prefix in held.prefixes}
    news, left_out, made = dict[str, Speaker](), list(export.left_out), 0
    for speaker in export.speakers:
        keys = [fold(name) for name in (speaker.name, speaker.alias) if name]
        keys += [fold(undecorated(speaker.name))]
        key = next((key for key in keys if key in estate.held), keys[0])
        held = estate.held.get(key)
        if key not in news:
            if why := _obstacle(estate, speaker, held, made, len(news)):
                left_out.append(say("import-left-name", name=speaker.name, why=why))
                continue
            made += held is None
        new = news.get(key) or Speaker(held.name if held else speaker.name)
        had = held or Held(new.name)
        for prefix in speaker.prefixes:
            holder = holders.get(canonical(prefix))
            if holder is None and len(had.prefixes) + len(new.prefixes) < estate.most_prefixes:
                holders[canonical(prefix)], new = new.name, replace(new, prefixes=(*new.prefixes, prefix))
            elif holder != new.name:
                why = (
                    say("prefix-taken", name=holder)
                    if holder
                    else say("too-many-prefixes", name=new.name, limit=estate.most_prefixes)
                )
                left_out.append(say("import-left-prefix", name=new.name, prefix=prefix, why=why))
        if not (had.has_portrait or new.portrait_url):
            new = replace(new, portrait_url=speaker.portrait_url)
        elif speaker.portrait_url not in (None, had.portrait_url, new.portrait_url):
            left_out.append(say("import-has-portrait", name=new.name))
        if held is None or new.prefixes or new.portrait_url:
            news[key] = new
    return Plan(
        tuple(new for key, new in news.items() if key not in estate.held),
        tuple(new for key, new in news.items() if key in estate.held),
        tuple(left_out),
    )


def _obstacle(estate: Estate, speaker: Speaker, held: Held | None, made: int, changed: int) -> Phrase | None:
    # Room comes first, so that a long file cannot ask which of thousands of names a hidden character has.
    if held is None and made >= estate.room:
        return estate.why_full
    if held is None and fold(speaker.name) in estate.taken_names:
        return say("name-taken", name=speaker.name)
    return say("import-at-once", limit=MAX_AT_ONCE) if changed >= MAX_AT_ONCE else None
