error-unexpected = Something unexpected went wrong, and nothing was saved. Try again; if it comes back, tell whoever hosts the bot.
error-after-saving = It is saved, but I could not show it. Do not roll again: see `/history` or `/pending`.
error-full = The bot's disk is full or cannot be written to, so nothing was saved. Tell whoever hosts it, then try again.
error-busy = The database is busy, so nothing was saved. Try again in a moment.
error-down = The database is not answering. In a moment, check `/history` before you try again.
restarting = I am restarting and did nothing. Try again in a minute.
outdated = I do not know this command or button. Restart Discord to refresh its commands, or see `/help`.
form-too-late = I was too slow to open the form. Try again.
needs-server = Characters and rolls belong to a server: use this command in one of its channels, not in a direct message.

## Who may

gm-only = Only a GM can do this: it takes Manage Server, or the role chosen with `/setup gm_role`. `/help topic:alone` says how to play without one.
needs-manage-server = Changing the GM role takes the Manage Server permission.
gm-role-everyone = That role would make everybody a GM. Create a separate role, then choose it.
not-yours = { $name } is someone else's character. Choose one of yours (`/character list`), or ask a GM.
npc-hidden = { $name } is a non-player character: its sheet and its rolls are the GM's. You can target it with `/oppose`.
draft-gone = This button has been used already, or is over 30 days old. Run the command again.
draft-not-yours = This button is for someone else. Run the command yourself.

## Options

out-of-range = The { $option } option runs from { $low } to { $high }, not { $value }.
line-too-long = This line is too long: { $limit } characters at most.
line-no-aptitude = Start with what to roll, as in `/test BAT diff:3` or `/roll 2d6`.
option-twice = The { $option } option was given two different values. Keep one.
option-unknown = “{ $typed }” is not an option of this command. You can write: { $options }.
option-empty = The { $option } option is empty. Give it a value, or leave it out.
option-not-number = { $option } takes a whole number, not “{ $typed }”.
option-not-switch = { $option } takes `yes` or `no`, not “{ $typed }”.
option-unusable = I cannot use “{ $typed }” here. Choose a member, role or channel of this server that I can see.
note-too-long = The note is too long: { $limit } characters at most.
unknown-game = I do not know the game “{ $typed }”. Choose from: { $games }.
two-games = These characters or dice are not from the same game, and their results cannot be compared. Keep to one game.

## Names

ambiguous-name = "{ $typed }" is too short to choose between { $names }.
near-miss = "{ $typed }"? Did you mean: { $names }?
unknown-character = No character on this server is called “{ $typed }”. See `/character list`.
unknown-weapon = No weapon is called “{ $typed }”. See `/weapon list`; a GM adds one with `/weapon set`.
unknown-speciality = “{ $typed }” is not on this sheet. See `/character show`, or write `none`.
bad-speciality = “{ $typed }” cannot be a speciality: it takes a name of { $limit } characters at most.
speciality-elsewhere = On this sheet { $speciality } stands under { $trait }, not { $asked }. Roll { $trait }, or leave `spe` out.
speciality-needs-trait = { $speciality } is not rolled alone. Say with what, for instance: { $example } spe:{ $speciality }
no-character = You have no character here yet. Paste your sheet with `/character import`, or make one with `/character create`. With no sheet, `/test 5D` works too.
which-character = With which character: { $names }? Name it with the `character` option, or once and for all with `/character use`.
choose-character = Go on with…
character-gone = This character has been deleted. See `/character list`.
not-approved = { $name }'s sheet must first be approved by a GM (`/character approve`), or brought within the rules with `/character edit`.
is-down = { $name } is at 0 Santé, unconscious, and rolls no dice. Another player can try `/firstaid`, once a day.
named-twice = “{ $typed }” is in the list twice. Name it once.
cast-too-large = That is too many characters: { $limit } at most. Split them up.
cast-empty = It takes at least one character, as in `Maëlle, Tiago -1, Garde`.

## Dice

too-many-faces = This roll exploded past { $limit } dice and does not count. Roll fewer dice.
dice-too-long = This formula is too long: { $limit } characters at most.
dice-unreadable = I cannot read "{ $part }" (character { $position }). Try `3d6+2`, `4d6kh3`, `2d20kl1`, `8d10>=7` or `1d100 # label`.
dice-none = There is no die in this formula. Try `2d6+1`.
dice-too-many = “{ $part }”: a roll has from 1 to { $limit } dice.
dice-sides = “{ $part }”: a die has from 1 to { $limit } faces.
dice-constant = “{ $part }” is too large: { $limit } at most.
dice-endless = "{ $part }" would never stop. Remove the `!`, or reroll fewer faces.
dice-keep = “{ $part }”: you can keep from 1 to { $count } dice.
post-too-many = This post has { $count } rolls, and the limit is { $limit }. I rolled none: spread them over new posts.
post-secret = A roll written in a post is public. For a secret one, use the `/test` command.
post-gm-error = A name does not match the sheet. The `/test` command will tell you which, in private.
reveal-not-secret = No. { $number } is not a secret roll, or has been revealed already. See `/history`.
reveal-not-yours = A secret roll is revealed by its roller or a GM, and a blind one by a GM alone.
odds-needs-aptitude = Against a character, name an Aptitude rather than a pool, or give `target` a pool too.
export-failed = Discord refused file no. { $part }, so the export is incomplete. Check that I may attach files here, then start again.

## Confrontations and waits

oppose-self = A character cannot oppose itself. Change `target` or `character`.
oppose-needs-aptitude = With a bare pool I cannot tell what the target rolls. Add `target_aptitude`.
weapon-unfit = { $weapon } serves { $trait }. Roll { $trait }, or change weapons.
weapon-bad-name = A weapon needs a real name, of { $limit } characters at most.
weapon-bad-pool = I read no dice in “{ $typed }”. Write for instance `3D` or `4D 1R`.
weapon-bad-trait = A weapon does not serve “{ $typed }”. Choose from: { $traits }.
too-many-weapons = The table has { $limit } weapons already. Take one off with `/weapon remove`.
wait-unknown = Nothing waits under this id. See `/pending`.
wait-closed =
    { $status ->
        [withdrawn] This was withdrawn
        [lapsed] This has lapsed
        [rejected] This was rejected already
       *[done] This is settled already
    }, so nothing has changed. See `/history` or `/pending`.
wait-not-yours = This waits for { $name }: only its player or a GM can act on it. See `/pending` for what waits for you.
nothing-waits = Nothing waits for your answer. See `/pending`.
which-wait = Several things wait for you. Which one?
already-handed-over = The GM has been told already. Wait for their decision, or go ahead with `/answer`.
request-fixed = The roll asked for is { $trait }: remove `aptitude`.
request-not-yours = This request waits for no roll of yours: each named character rolls once.

## Scenes

no-scene = No scene is open in this channel. `/initiative` opens one.
scene-over = That scene is over. `/initiative` opens another.
scene-is-open = A scene is open here already, in round { $round }. Replace it? To bring somebody in, use `/scene add` instead.
nobody-to-fight = There is no character yet. Start with `/character import` or `/npc`.
already-in-scene = { $name } is in this scene already. See `/scene show`.
not-in-scene = { $name } is not in this scene. See `/scene show`.
not-your-turn =
    { $count ->
        [0] Nobody is able to play: whoever runs the scene can end it with `/scene end`.
       *[other] It is not your turn: we wait for { $names }.
    }
turn-over = That turn is over already, so nothing has changed. See `/scene show`.
undo-nothing = There is nothing to undo in this channel. Use `/undo` where the change was made.
undo-changed = { $name }'s Santé has changed elsewhere since. Undo there first, or correct it with `/health`.
undo-scene-open = Another scene has opened in that channel, so the old one cannot resume. Fill the new one with `/scene add`.

## Health

no-gauge = { $name }'s sheet has no health gauge. Add a line such as `Santé : 10` with `/character edit`.
damage-which = Give either `weapon`, to roll its dice, or `amount`, for a number of wounds.
time-is-real = This server is on real days, which pass by themselves. To advance time yourself: `/setup clock:story`.
aid-own = First aid comes from another player's character, or a GM's. To recover by yourself: `/heal`.
aid-unhurt = { $name } has no wound to tend.
aid-used = { $name } has had first aid for those wounds. Outside a scene, rest gives back a point every two days.
error-damaged = The bot's database is damaged, and nothing was saved. Whoever hosts it must stop it and run `relance restore` on a backup.
shown-later = It is saved. Discord is not answering well: I will show it as soon as I can, so do not do it again.
not-a-member = ⚠️ This server has my commands, but I am not a member: I cannot send a reminder or keep a message up to date. An administrator can [invite me](<{ $url }>); nothing will be lost.
shut-out =
    ⚠️ I cannot post here by myself, so no reminder or update will arrive. { $thread ->
        [yes] Add me to this private thread by mentioning { $bot } in it, and grant me Send Messages in Threads.
       *[no] Grant me View Channel and Send Messages here, in threads too.
    }
sheet-unknown-game = { $name }'s sheet is for a game that I do not know ({ $game }). `/character export` still gives a copy, and `/character delete` removes it.
roll-unknown = That roll is not in the log. See `/history`.
group-all-down = All of the group "{ $typed }" is down. `/npc` makes new ones, and `/health` raises one.
health-needs-target = Say whose Santé to set, with `target`.
undo-sheet-changed = { $name }'s sheet has changed again since. Mend it with `/character edit` instead.
undo-changed-since = That has changed again since, in another channel.
undo-blocked = ⚠️ I cannot undo { $what }. { $why }
undo-pass = Just before it comes { $older }: pass over, and undo that?
undo-passed = I cannot undo { $what }, so I go on to what came before.
undo-in-scene = { $name } is in a scene. Take them out of it first, or use `/character delete`.
undo-time-passed = Days have passed since that scene ended. First undo that `/time` where it was typed, or open a new scene.
undo-moved-on = Play has moved on since that question, and nothing changed. Type `/undo` again.
undo-reaches-back = Last came { $passed }, which leaves nothing to take back. Before it came { $older }: undo that?
option-wrong-unit = "{ $typed }" has the wrong unit for { $option }. Give dice as `mod:+1D`, Relances as `rerolls:1R`, and a handicap with no unit.
line-no-dice-bonus = In { $game }, a bonus adds to the total and not to the dice. Write it without the D.
line-is-dice = "{ $typed }" looks like dice to add up. What should I roll?
two-readings = "{ $typed }" can be read in two ways. Which should I roll?
not-the-sheets-dice = You wrote "{ $typed }", but the sheet gives { $pool }. What should I roll?
other-character = { $name } lacks { $speciality }, unlike { $names }. Who rolls?
already-asked = A { $trait } roll was asked of { $name }. Is this it?
reading-difficulty = Difficulty { $value }
reading-bonus = A bonus of { $mod }
reading-as-sheet = { $typed }, with nothing more
reading-request = Answer the request
reading-apart = Roll apart
reading-character = { $name } · { $pool }
reading-sum = The sum of { $dice }
reading-pool = The successes of { $dice }D
reading-repeats = { $count } separate rolls
reading-product = One roll, times { $count }
speciality-is-asset = { $asset } is an Atout, not a Spécialité. Write `using:` before its name and, if it earns you Relances, add them: `+1R`.
oppose-is-no-test = A confrontation has no difficulty and is never secret. Remove `diff` or `secret`, or else the target.
dice-twice = "{ $part }" gives the same instruction twice. Keep one.
dice-advantage = In other bots, that leading sign asks for advantage or disadvantage. Here, write "{ $instead }".
dice-repeats = A roll is repeated 1 to { $limit } times.
dice-too-deep = That is too many nested brackets: { $limit } at most.
dice-zero = This formula could divide by zero. Change its divisor.
dice-too-large = The total could exceed a million billion. Multiply less.
post-oppose-needs-target = The opponent is missing: write, say, `BAT vs Tiago`.
post-oppose-in-spoiler = A confrontation is played in the open: take it out of the spoiler.
host-only = That is for the scene's host, or a GM. Past the deadline, anybody in it can move things on.
player-scenes-off = On this server only a GM opens a scene. A GM can change that with `/setup player_scenes:True`.
scene-taken = This channel has a scene already. Ask whoever runs it to bring you in, or open yours in a thread.
invite-somebody = A scene takes several: name your character and at least one other player's, as in `Maëlle, Tiago`.
already-invited = That has been asked already for { $name }, and awaits its answer.
no-own-bonus = A host grants themselves no initiative bonus in mid-scene. Remove it.
scene-started = This scene has started already. See `/scene show`.
scene-gathering = The scene has not started, as its invitations wait. Its host can go ahead with `/scene start`.
start-needs-two = It takes at least two characters to start. Wait for an answer, or call it off with `/scene end`.
host-cannot-remove = A host takes out only extras. { $name } can go of their own accord, with `/scene leave`.
skip-too-soon = { $names } may play until the deadline. After that, anybody in the scene can skip the turn.
nobody-to-agree = That takes another player's agreement, and this scene has none. Invite one with `/scene add`.
undo-not-hosts = A host undoes only the turns, attacks, wounds and healing of their scene, and nothing that a GM did.
undo-already-asked = That undo already waits for another player's agreement.
extra-only-fights = { $name } is an extra, who only fights in its own scene, once let in.
is-leaving = { $name } is leaving the scene, and answers only the attacks already made.
done-needs-turn = It is not that character's turn, so there is none to end. Remove `done`, or see `/scene show`.
done-needs-attack = Only an attack ends the turn in one go. Roll this test alone, then press "End my turn".
counter-refused = The other side has already refused other terms. Defend as asked, dodge, or contest the attack.
counter-needs-gm = Nobody is there to agree to other terms. Defend as asked.
counter-not-yours = You proposed this defence, so it is for the other side or a GM to agree.
answer-as-it-stands = That is taken or refused as it stands: use `/answer` alone, or with `decline:True`. `diff` is only for objecting to an announcement.
nothing-asked-of-you = This message waits for no answer of yours.
announce-needs-difficulty = An announcement says what it takes to succeed: add, say, `diff:2`.
already-announced = { $name } already has an announcement waiting here. Wait for a witness, or withdraw it with `/answer decline:True`.
announce-elsewhere = An announcement is answered in the channel where it was made.
announce-fixed = A roll is made as it was announced. To change its difficulty, withdraw it and announce again.
announce-needs-witness = With a bonus or extra Relances, it takes another member's agreement.
announce-too-soon = It takes another member's agreement first. With no objection, you may roll unwitnessed in { $hours } h.
announce-objected = Another difficulty has been proposed, and it is for { $name }'s player or a GM to answer.
announce-object-how = Only its author withdraws an announcement. To object, propose another difficulty: `/answer diff:3`.
ask-blind-gm-only = Only a GM asks for a blind roll. Remove `blind`.
assist-needs-aptitude = Help is given with an Aptitude of one's sheet, not with a bare pool.
assist-no-rule = { $game } has no Relances to give. Agree on a bonus instead, with `mod`.
assist-own = Help comes from another player's character.
assist-used = Somebody has already tried to help { $name } with their next roll here: it is one attempt a roll.
aid-tomorrow = At 0, first aid is tried once a day. For { $name }, the next try is in { $hours } h.
orders-need-aptitude = Orders name an Aptitude of the sheet, such as `BAT`, not a bare pool.
orders-need-targets = I see nobody to attack. Name in `targets` an opponent still standing in this scene.
orders-no-bonus = Orders carry no bonus or malus. Keep only the names in `targets`.
orders-too-hurt = { $name } is already at the Santé where these orders would stop. Lower `stop_at`, or heal first.
not-away = I did not have you as away, so nothing changes. `/pending` says what waits for you.
too-many-at-once = You already have { $limit } commands under way, which is the limit. This one did nothing: try again in a moment.
too-many-posts = I already have { $limit } of your posts to deal with, which is the limit. From this one on they stay as they are, with no roll, until I catch up.
too-many-waits = You already have { $limit } things awaiting an answer, which is the limit. `/pending` lists them, and `/answer decline:True` withdraws one.
export-under-way = Your last export is not over, and each member has one at a time. Wait for its last file.
