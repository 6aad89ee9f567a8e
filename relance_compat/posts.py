"""Released steps of rolling a post, from before the grammar."""

import re
from dataclasses import replace

from bot.payloads.drafts import Rerun
from bot.services.core.context import Work
from bot.services.core.drafts import keep_question
from bot.services.rolls import duels, sentences
from bot.services.rolls.blows import Duelled
from bot.services.rolls.checks import TEST_OPTIONS, FreeRolled, Tested, roll_free, roll_test
from bot.services.rolls.lines import plan_line
from bot.services.rolls.posts import Explained, fit_for_public
from bot.services.stories.acting import awaiting
from bot.services.stories.brackets import read_bracket
from bot.services.table.lookup import WhichCharacter
from bot.services.table.wait_rules import Reply
from bot.store.tables import Character, Wait
from engine.dice import notation
from engine.errors import Answer, Question, Refusal
from engine.phrase import clip, say
from engine.text.inline import _NO_ROLL, Written, _written
from engine.text.names import fold
from engine.text.options import Line, parse_dice_line, parse_line


def line_of(written: Written) -> Line:
    own = duels.OPPOSE_OPTIONS if written.command == "oppose" else {**duels.OPPOSE_OPTIONS, **TEST_OPTIONS}
    line = parse_line(written.text, **own, apart=None)
    if written.character and not line.text("character"):
        line = line.but(character=written.character)
    return line.but(done=True) if written.done else line


async def roll_written(work: Work, written: Written) -> Tested | FreeRolled | Duelled | None:
    """Make one roll written in a post.

    A confrontation owes a message of its own, and gives None while it waits.
    """
    line = parse_dice_line(written.text, note=None, secret=None) if written.is_free_dice else line_of(written)
    if line.switch("secret") or (
        written.is_free_dice and fold(notation.parse(line.aptitude).label or "") == "secret"
    ):
        raise Refusal("post-secret")
    if written.is_free_dice:
        return await roll_free(work, line.aptitude, line.text("note"))
    target = line.text("target")
    if not target and written.command != "oppose":
        return await roll_test(work, line)
    if written.spoiler or not target:
        raise Refusal("post-oppose-in-spoiler" if target else "post-oppose-needs-target")
    return await duels.oppose(work, line, target)


async def explain(work: Work, written: Written, refusal: Refusal) -> Explained:
    refusal = fit_for_public(work, refusal)
    explained = Explained(clip(written.text), refusal.phrase)
    answers = refusal.answers if isinstance(refusal, Question) else ()
    if isinstance(refusal, WhichCharacter) and not work.is_gm:
        answers = tuple(Answer(say("as-is", text=name), {"character": name}) for name in refusal.names[:4])
    # A button would give away what a spoiler hides.
    if not answers or written.spoiler:
        return explained
    if written.is_free_dice:
        asked = Rerun(command="roll", options={"dice": written.text})
    else:
        line = line_of(written)
        asked = Rerun(command="oppose" if line.text("target") else "test", options=line.as_options())
    draft_id = await keep_question(work, asked, answers)
    return replace(explained, draft_id=draft_id, answers=tuple(answer.label for answer in answers[:4]))


async def read(work: Work, character: Character, written: Written) -> tuple[Wait, Reply] | None:
    """Return the wait that a bracket answers, with its terms."""
    act, waits = (await read_bracket(work, character, written)).sure, await awaiting(work, character)
    if (
        act is None
        or act.command not in ("test", "answer", "dodge")
        or {"diff", "apart"} & act.options.keys()
    ):
        return None
    line = sentences.line_of(act, TEST_OPTIONS)
    trait, spe = "esquive" if act.command == "dodge" else line.aptitude or None, line.text("spe")
    if act.command == "test":
        _, check = await plan_line(work, line)
        waits, trait, spe = (
            [w for w in waits if w.data.get("aptitude") == check.trait],
            None,
            check.speciality,
        )
    elif not waits:
        raise Refusal("nothing-waits")
    terms = (trait, spe, line.number("rerolls"), line.text("weapon"))
    return (waits[0], Reply(*terms, mod=line.number("mod"), using=line.text("using"))) if waits else None


def without_rolls(post: str, *, rolled: bool) -> str:
    """For a reader: the end of a turn goes, and so do the brackets of a post that `rolled`."""

    def kept(found: re.Match[str]) -> str:
        written = _written(found[1], False)
        return "" if written.ends_turn or (rolled and not _NO_ROLL.match(found[1])) else found[0]

    return re.sub(r" ?(?<![\\`])\[\[([^\[\]\n]+)\]\](?!\()", kept, post)
