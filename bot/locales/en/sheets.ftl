cmd-character-import = Paste a sheet, or attach its file
cmd-character-edit = Edit a sheet

menu-import = Import this sheet
quoted = “{ $text }”
vanished-names = The story goes on without { $names }.
no-weapon = none
sheet-unknown-game = { $name }'s sheet is for a game that I do not know ({ $game }). `/character export` still gives a copy, and `/character delete` removes it.
extras-created =
    { $count ->
        [one] **{ $first }**
       *[other] Your { $count } extras, **{ $first }** to **{ $last }**,
    } will enter the scene if the other players agree.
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
stats-unread = I made nothing, as I do not understand all of those scores. Example: `BAT 4, AG 3, Krav-Maga (BAT) 2R`.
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
name-taken = The name { $name } is taken on this server. Choose another.
name-replace = { $name } exists already. Replace its sheet with this one? Its Santé and its log will stay as they are.
post-not-yours = Someone else posted this sheet; they or a GM can import it. To take it as your own, paste it with `/character import`.
player-full = A player has { $limit } characters at most. Remove one with `/character delete`.
server-full = A server has { $limit } characters at most. A GM can remove some with `/character delete`.
edit-other-game = This sheet is not of the same game as { $name }. Import it under another name.
edit-too-long = This sheet does not fit in a form. Use `/character export`, then `/character import`.
saved-created = **{ $name }** can play: `/play`, or `/test { $example }`. Here is what I understood; `/character edit` corrects it.
saved-updated = **{ $name }**'s sheet is up to date.
saved-waiting = As it stands, **{ $name }**'s sheet waits for the GM's approval.
saved-proposed = **{ $name }**'s changes wait for the GM's approval. Until then, the old sheet holds.
sheet-changes = **Changes**
sheet-over = **Outside the creation rules**
sheet-health-kept = The Santé written on the sheet is ignored: it only changes in play.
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
defence-state =
    Standing defence: { $auto ->
        [yes] on
       *[no] off
    } · Standing speciality: { $spe } · Usual weapon: { $weapon }
transferred = **{ $name }** now belongs to { $user }.
guide-unnamed = Unnamed character
roster-unknown-game = ⚠️ unknown game
form-proposal-aside = This is the sheet in force, without the changes that its player proposes.
sheet-two-numbers = { $what }: "{ $typed }" gives two values. Write only the right one, with any bonus included.
sheet-name-unclear = I cannot tell where the name ends in "{ $typed }". Leave it alone there, and put the rest on another line.
saved-to-check = ✏️ **The sheet is saved, but check this.**
sheet-proposal-kept = The player's proposal is not applied: it still waits for your verdict.
field-notes = Notes
notes-cut = Notes stop at { $lines } lines or { $size } characters: the rest is not kept.
sheet-noted = **Kept in the notes**
sheet-holdings-kept = An import changes neither goods nor effects: see `/give` and `/effect`.
sheet-goods-offered = The sheet's money and gear are put to the GM.
sheet-likely-name = A line `Nom : …` is missing. Is it “{ $name }”?
sheet-near-listed = “{ $typed }” looks like { $name }, which the game lists. Is it the same?
button-as-meant = Yes: { $names }
button-as-typed = No, keep { $names }
sheet-range = { $what } runs from { $low } to { $limit }, not { $typed }.
sheet-not-listed = This game has no skill “{ $what }”: take it out, or see `/help`.
sheet-no-gauge = With no gauge, nothing can wound this character. A line such as “{ $label }: 10” gives it one.
sheet-notes-public = 👁️ Of your notes, the other players will see only: “{ $notes }”
sheet-notes-private = { $is_npc ->
    [yes] 🔒 Only GMs read these notes.
   *[no] 🔒 Only you and the GMs read your notes. To show one to the others, put it under `Appearance:` or `Public:`.
}
sheet-cannot-be-secret = “{ $what }” counts in rolls, and every player will see it. Take it out of the spoiler or the secret section, and keep its secret for a line `Secret: …`.
