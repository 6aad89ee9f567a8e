"""Working out what importing a Tupperbox or PluralKit export would do, given what a member already has."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from engine.formats.proxy_exports import Export, Speaker
from engine.phrase import Phrase, say
from engine.text.names import fold, strip_decoration
from engine.text.prefixes import prefix_key

# Only a GM, who plays every non-player character, can reach this limit.
MAX_AT_ONCE = 150


@dataclass(frozen=True, slots=True)
class ExistingSpeaker:
    """A character or a voice that the member can already post as."""

    name: str
    prefixes: tuple[str, ...] = ()
    has_portrait: bool = False
    portrait_url: str | None = None


@dataclass(frozen=True, slots=True)
class MemberSpeakers:
    """The speakers that a member has, by folded name, and the limits on adding more.

    `room` is how many may still be made, and `why_full` is the message for those beyond that.
    """

    existing: Mapping[str, ExistingSpeaker]
    taken_names: Collection[str]
    room: int
    why_full: Phrase
    max_prefixes: int


@dataclass(frozen=True, slots=True)
class ImportPlan:
    """What an import would do: the voices to make, and what to add to existing speakers."""

    made: tuple[Speaker, ...]
    added_to: tuple[Speaker, ...]
    left_out: tuple[Phrase, ...]

    @property
    def speakers(self) -> tuple[Speaker, ...]:
        """Everything that is taken from the file."""
        return (*self.added_to, *self.made)


def plan_import(export: Export, member: MemberSpeakers) -> ImportPlan:
    """Work out what importing an export would do. Once that is done, the same export gives an empty plan."""
    planner = _ImportPlanner(member, export.left_out)
    for speaker in export.speakers:
        planner.add(speaker)
    return ImportPlan(
        tuple(new for key, new in planner.additions.items() if key not in member.existing),
        tuple(new for key, new in planner.additions.items() if key in member.existing),
        tuple(planner.left_out),
    )


class _ImportPlanner:
    """Goes through an export's speakers, and collects what each would add and what must be left out."""

    def __init__(self, member: MemberSpeakers, left_out: tuple[Phrase, ...]) -> None:
        self._member = member
        self._prefix_owners = {
            prefix_key(prefix): speaker.name
            for speaker in member.existing.values()
            for prefix in speaker.prefixes
        }
        self._created = 0
        # What is new for each speaker, by folded name.
        self.additions: dict[str, Speaker] = {}
        self.left_out = list(left_out)

    def add(self, speaker: Speaker) -> None:
        """Plan the import of one speaker, as a new voice or as additions to an existing speaker."""
        key = self._key_of(speaker)
        existing = self._member.existing.get(key)
        if key not in self.additions:
            if why := self._reason_to_skip(speaker, is_new=existing is None):
                self.left_out.append(say("import-left-name", name=speaker.name, why=why))
                return
            self._created += existing is None
        new = self.additions.get(key) or Speaker(existing.name if existing else speaker.name)
        current = existing or ExistingSpeaker(new.name)
        for prefix in speaker.prefixes:
            new = self._add_prefix(new, current, prefix)
        new = self._add_portrait(new, current, speaker.portrait_url)
        if existing is None or new.prefixes or new.portrait_url:
            self.additions[key] = new

    def _key_of(self, speaker: Speaker) -> str:
        """Return the folded name of the existing speaker that this one matches, or else its own."""
        keys = [fold(name) for name in (speaker.name, speaker.alias) if name]
        keys += [fold(strip_decoration(speaker.name))]
        return next((key for key in keys if key in self._member.existing), keys[0])

    def _reason_to_skip(self, speaker: Speaker, *, is_new: bool) -> Phrase | None:
        """Return why a speaker cannot be imported, or None if it can."""
        # Room comes first, so that a long file cannot ask which of thousands of names a hidden character has.
        if is_new and self._created >= self._member.room:
            return self._member.why_full
        if is_new and fold(speaker.name) in self._member.taken_names:
            return say("name-taken", name=speaker.name)
        return say("import-at-once", limit=MAX_AT_ONCE) if len(self.additions) >= MAX_AT_ONCE else None

    def _add_prefix(self, new: Speaker, current: ExistingSpeaker, prefix: str) -> Speaker:
        """Return the additions with one more prefix, unless it is taken or the speaker has too many."""
        owner, limit = self._prefix_owners.get(prefix_key(prefix)), self._member.max_prefixes
        if owner is None and len(current.prefixes) + len(new.prefixes) < limit:
            self._prefix_owners[prefix_key(prefix)] = new.name
            return replace(new, prefixes=(*new.prefixes, prefix))
        if owner != new.name:
            too_many = say("too-many-prefixes", name=new.name, limit=limit)
            why = say("prefix-taken", name=owner) if owner else too_many
            self.left_out.append(say("import-left-prefix", name=new.name, prefix=prefix, why=why))
        return new

    def _add_portrait(self, new: Speaker, current: ExistingSpeaker, url: str | None) -> Speaker:
        """Return the additions with this portrait, unless the speaker already has one."""
        if not (current.has_portrait or new.portrait_url):
            return replace(new, portrait_url=url)
        if url not in (None, current.portrait_url, new.portrait_url):
            self.left_out.append(say("import-has-portrait", name=new.name))
        return new
