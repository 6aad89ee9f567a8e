cmd-character = Character sheets
cmd-character-show = See a sheet
cmd-character-list = See the server's characters
cmd-character-export = Download a sheet as JSON
cmd-character-delete = Delete a character
cmd-character-use = Choose my default character
cmd-character-defence = Set the standing defence and the usual weapon
cmd-character-transfer = GM: hand a character to another member
cmd-npc = GM: make an NPC or a group in one line; host: extras

cancelled = All right, I leave it as it is.
button-delete = Delete
two-games = These characters or dice are not from the same game, and their results cannot be compared. Keep to one game.
unknown-character = No character on this server is called “{ $typed }”. See `/character list`.
unknown-speciality = “{ $typed }” is not on this sheet. See `/character show`, or write `none`.
character-gone = This character has been deleted. See `/character list`.
not-approved = { $name }'s sheet must first be approved by a GM (`/character approve`), or brought within the rules with `/character edit`.
is-down = { $name } is at 0 Santé, unconscious, and rolls no dice. Another player can try `/firstaid`, once a day.
named-twice = “{ $typed }” is in the list twice. Name it once.
cast-empty = It takes at least one character, as in `Maëlle, Tiago -1, Garde`.
group-all-down = All of the group "{ $typed }" is down. `/npc` makes new ones, and `/health` raises one.
exported = Here is { $name }'s sheet. `/character import` reads it back as it is.
character-chosen =
    You now play **{ $name }** { $here ->
        [yes] in this channel
       *[no] on this server
    }.
defence-hint = With `auto:True`, confrontations resolve without waiting for you. `none` clears the speciality or the weapon.
delete-confirm = Delete **{ $name }** for good? Its rolls stay in the log, and `/character export` keeps a copy.
delete-needs-gm =
    { $name } is { $reason ->
        [wounded] wounded
        [scene] in a scene
       *[awaited] awaited
    }: ask a GM to delete it.
transfer-to-bot = A bot cannot play a character. Choose a member.
character-other-here = Here, **{ $name }** still rolls; add `here:True` to make it { $chosen }.
delete-group-confirm = Delete the whole group **{ $name }** ({ $count } NPCs)? Its rolls stay in the log.
