## Reading

on-line = Line { $line }: { $text }
sheet-unreadable =
    I saved nothing: this sheet has { $count ->
        [one] one fault
       *[other] { $count } faults
    } to mend.
sheet-not-recognised = I see no sheet in this text. It takes a name and scores, as in `Nom : Maëlle` then `AG 5, CONN 3…`; or `/character create` will guide you.
sheet-unused = **What does not count in rolls**
sheet-no-name = The name is missing: add a line `Nom : …`.
sheet-missing = Missing: { $traits }. Write for instance “{ $example } 3”.
sheet-twice = { $what } is given twice: keep one.
sheet-field-twice = “{ $typed }” gives again what line { $first } says: one sheet at a time.
sheet-not-number = { $what } takes a whole number, not “{ $typed }”.
sheet-score = { $what } runs from 0 to { $limit }, not { $typed }.
sheet-health = Santé runs from 0 to { $limit }, on a gauge of at least 1.
sheet-two-traits = { $first } and { $second } do not go together: keep one.
sheet-which-trait = { $what } may stand under several Aptitudes ({ $traits }): say which, as in “{ $what } ({ $example })”.
sheet-no-trait = Which Aptitude does { $what } stand under? Write for instance “{ $what } ({ $example })”.
sheet-too-many = { $what } is one too many: this list holds { $limit }.
sheet-too-long = “{ $typed }” is too long: { $limit } characters at most.
sheet-nameless = There is a level or a cost with no name: add the name.
stats-unread = I made nothing, as I do not understand all of `stats`. Example: `BAT 4, AG 3, Krav-Maga (BAT) 2R`.
name-empty = The name is empty: it needs at least one letter.
name-too-long = The name is too long: { $limit } characters at most.
name-is-pool = “{ $name }” would read as a pool of dice: choose another name.
name-has-comma = “{ $name }” holds a comma, which separates names in a list: take it out.
name-ends-signed = “{ $name }” ends in a signed number, which would read as a malus: take the sign out.
json-broken = the JSON is broken at column { $column }; check its commas, quotes and braces.
json-not-sheet = This JSON is no sheet: it takes one object with `system`, `name` and `traits`, as `/character export` gives.
json-format = I read format { $known }, not format { $typed }: the bot needs upgrading.
json-wrong-type = “{ $what }” has the wrong shape: compare it with a `/character export`.
json-unknown-trait = “{ $typed }” does not exist in this game: check its spelling.
file-too-large = This file is over { $limit } KiB, far more than a sheet. Keep only the sheet's text.
sheet-too-much = This text has far more lines, lists or words than a sheet. Keep only the sheet.
file-picture = I cannot read pictures. Paste the sheet's text with `/character import`, with no file.
file-pdf = I cannot read PDF files. Copy the sheet's text and paste it with `/character import`, with no file.
file-not-text = This file is not plain text. Save it as .txt, or paste its text with `/character import`.
file-unreachable = I could not download this file. Send it again.
form-sheet-title = Character sheet
form-sheet = Your sheet
form-sheet-more = The sheet, continued
form-sheet-hint = Paste it as it is: Nom : Maëlle / AG 5, CONN 3… / Mains nues 1R

## Storing

name-taken = The name { $name } is taken on this server. Choose another.
name-replace = { $name } exists already. Replace its sheet with this one? Its Santé and its log will stay as they are.
post-not-yours = Someone else posted this sheet; they or a GM can import it. To take it as your own, paste it with `/character import`.
player-full = A player has { $limit } characters at most. Remove one with `/character delete`.
server-full = A server has { $limit } characters at most. A GM can remove some with `/character delete`.
edit-other-game = This sheet is not of the same game as { $name }. Import it under another name.
edit-too-long = This sheet does not fit in a form. Use `/character export`, then `/character import`.
saved-created = **{ $name }** can play. Try `/test { $example }`. Here is what I understood; `/character edit` corrects it.
saved-updated = **{ $name }**'s sheet is up to date.
saved-waiting = As it stands, **{ $name }**'s sheet waits for the GM's approval.
saved-proposed = **{ $name }**'s changes wait for the GM's approval. Until then, the old sheet holds.
sheet-changes = **Changes**
sheet-over = **Outside the creation rules**
sheet-health-kept = The Santé written on the sheet is ignored: it only changes in play.
change-altered = { $what }: { $before } → { $after }
change-added = { $what }: added ({ $after })
change-removed = { $what }: removed ({ $before })
budget-left =
    { $what }: { $spent } of { $budget }{ $gap ->
        [0] {""}
       *[other] , **{ $gap } left**
    }
budget-over = ⚠️ { $what }: { $spent } of { $budget }, **{ $gap } over**
price-fixed = { $low } PAt
price-range = { $low } to { $high } PAt
price-from = { $low } PAt or more
sheet-approved = ✅ The GM has approved **{ $name }**'s sheet.
sheet-rejected = ❌ The GM has rejected what **{ $name }**'s sheet proposed. You can rework it with `/character edit`.
nothing-to-approve = Nothing waits for approval for { $name }. See `/pending`.
awaits-approval = ⏳ waits for a GM's approval
was-rejected = ❌ sheet rejected by the GM
npc-created =
    { $count ->
        [one] ✅ Non-player character made: **{ $first }**.
       *[other] ✅ { $count } non-player characters made, from **{ $first }** to **{ $last }**.
    } Players cannot see this sheet.
npc-label = NPC
played-by = Played by { $user }
roster-next = next point { $when }
exported = Here is { $name }'s sheet. `/character import` reads it back as it is.
character-chosen =
    You now play **{ $name }** { $here ->
        [yes] in this channel
       *[no] on this server
    }.
defence-state =
    Standing defence: { $auto ->
        [yes] on
       *[no] off
    } · Standing speciality: { $spe } · Usual weapon: { $weapon }
defence-hint = With `auto:True`, confrontations resolve without waiting for you. `none` clears the speciality or the weapon.
delete-confirm = Delete **{ $name }** for good? Its rolls stay in the log, and `/character export` keeps a copy.
delete-needs-gm =
    { $name } is { $reason ->
        [wounded] wounded
        [scene] in a scene
       *[awaited] awaited
    }: ask a GM to delete it.
deleted = **{ $name }** is deleted.
transferred = **{ $name }** now belongs to { $user }.
transfer-to-bot = A bot cannot play a character. Choose a member.

## Guided creation

guide-unnamed = Unnamed character
guide-name = Identity
guide-finish = Finish
guide-discard = Discard
guide-discard-confirm = Discard this sheet? Otherwise it waits for you for 30 days.
guide-discarded = Sheet discarded. `/character create` starts another.
guide-kept = Everything is kept: /character create resumes where you left off.
guide-gauge = Health gauge: { $size }
guide-needs-name = The name is missing: press “Identity”.
guide-pick-score = Level in { $trait }…
guide-pick-speciality = Add or change…
guide-pick-level = Level in { $name }…
guide-pick-asset = Add or change an Atout
guide-invent = Invent one…
field-name = Name
field-gauge = Health gauge (optional)
field-cost = Cost in PAt (0 takes it off)
field-detail = Detail
roster-unknown-game = ⚠️ unknown game
character-other-here = Here, **{ $name }** still rolls; add `here:True` to make it { $chosen }.
delete-group-confirm = Delete the whole group **{ $name }** ({ $count } NPCs)? Its rolls stay in the log.
form-proposal-aside = This is the sheet in force, without the changes that its player proposes.
field-reason = What needs changing
field-age = Age
field-concept = Concept
field-people = People
field-archetype = Archetype
sheet-two-numbers = { $what }: "{ $typed }" gives two values. Write only the right one, with any bonus included.
sheet-name-unclear = I cannot tell where the name ends in "{ $typed }". Leave it alone there, and put the rest on another line.
file-encoding = I do not recognise this file's encoding, so its accents would be garbled. Save it as UTF-8, or paste its text with `/character import`.
saved-to-check = ✏️ **The sheet is saved, but check this.**
sheet-proposal-kept = The player's proposal is not applied: it still waits for your verdict.
guide-which-game = Which game do you play? This sheet is for **{ $game }**; for another, press its name at the bottom.
button-correct = Correct it
field-notes = Notes
notes-cut = Notes stop at { $lines } lines or { $size } characters: the rest is not kept.
sheet-noted = **Kept in the notes**
sheet-holdings-kept = An import changes neither goods nor effects: see `/give` and `/effect`.
sheet-goods-offered = The sheet's money and gear are put to the GM.
asset-described = **{ $name }** ({ $price }): { $text }
