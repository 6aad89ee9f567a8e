log-title = **The server's log**
log-title-of = **{ $name }'s log**
log-empty = The log is empty. Try `/test 5D`.
log-against = against no. { $number }
log-wounds =
    { $count ->
        [one] 1 wound
       *[other] { $count } wounds
    }
log-moved = Santé { $before } → { $after }
log-days =
    { $days ->
        [one] 1 day
       *[other] { $days } days
    }
export-part = The log, oldest first: file no. { $part }.
export-complete = The export is complete, in { $parts } files.

## Kinds of entry

log-test = Test
log-oppose = Confrontation
log-initiative = Initiative
log-heal = Recovery attempt
log-firstaid = First aid
log-damage = Damage
log-free = Free dice
log-secret = Secret roll
log-blind = Blind roll
log-hidden = For GMs only
log-elsewhere = In a private channel
log-reveal = Roll revealed
log-wound = Wound
log-health = Santé set by the GM
log-healing = Healing
log-recovery = Rest
log-time = Time passes
log-undo = Undo
log-turn = End of turn
log-turn_skipped = Turn skipped
log-scene_leave = Left the scene
log-scene_end = End of scene
log-withdrawn = Withdrawal
log-created = Sheet created
log-edited = Sheet edited
log-proposed = Change proposed
log-approved = Sheet approved
log-rejected = Sheet rejected
log-transferred = Character handed over
log-deleted = Sheet deleted
log-defence = Defence set
log-weapon_set = Weapon saved
log-weapon_removed = Weapon removed
log-setup = Settings changed

## Odds and luck

odds-title = Your odds
odds-against = Against { $other }
odds-exact = Worked out exactly. No die was rolled.
luck-server = The whole server
luck-of =
    {"*"}*{ $name }** · { $game } · { $count ->
        [one] 1 roll
       *[other] { $count } rolls
    }
luck-face = **{ $count }** seen, { NUMBER($fair, maximumFractionDigits: 1) } expected
luck-none = There is no roll to count yet. Try `/test 5D`.
luck-too-few = There are too few dice to tell anything.
luck-ordinary = This gap is ordinary for that many rolls.
luck-unusual = This gap is a little unusual: fair dice stray this far about one time in { $odds }.
luck-rare = This gap is rare: fair dice stray this far about one time in { $odds }.
luck-extreme = This gap is far from ordinary: fair dice stray this far less than one time in 10,000.
luck-footer = Free dice are left out. Secret rolls count for GMs only.
log-nothing-earlier = There is nothing earlier in the log.
log-announced = Announcement
log-assist = Help
log-lapsed = Lapsed, for want of agreement or a GM
log-orders = Orders
log-unwitnessed = unwitnessed
log-wait =
    { $kind ->
        [offer] an offer
        [duel] an attack
        [wound] wounds
        [announcement] an announcement
        [invitation] an invitation
       *[other] a request
    }
log-ledger = Ledger
log-effect = Effect
log-effect_removed = Effect lifted
log-used = Use
log-advance = Advance
log-rules = House rules
log-move = { $what } { $amount } → { $balance }
log-why =
    { $why ->
        [grant] by the GM
        [start] starting grant
        [buy] purchase
        [sell] sale
        [use] use
        [advance] advance
        [undo] undone
       *[gift] gift
    }
export-progress = Exporting: { $percent } %.
erase-progress = Erasing: { $percent } %. It will go on to its end, even if I restart.
luck-progress = I am counting the log's dice, which is done only once: { $percent } %.
chart-percent =
    { $rounding ->
        [under] < 1%
        [over] > 99%
       *[near] { $value }%
    }
chart-difficulty = { $difficulty }: { $chance }
chart-wins = { $name } wins: { $chance }
chart-own-side = This side
chart-other-side = The other side
chart-faces = { $game }: { $count } d{ $sides }
chart-fair = Fair dice: { $chance } a face
chart-likeliest = Most likely: { $result }, at { $chance }.
chart-alt-test = Bar chart. { $heading }. { $likeliest }
chart-alt-sides = Bar chart of both sides. { $above }. { $own } { $below }. { $other }
chart-alt-faces = Bar chart. { $heading }. Each face's share: { $each }. { $fair }.
chart-alt-marked = { $chart } Chance of success, { $caption }.
