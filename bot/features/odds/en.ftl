cmd-odds = See your exact chances, without rolling
cmd-luck = Set the dice rolled beside what chance gives
odds-needs-aptitude = Against a character, name an Aptitude rather than a pool, or give `target` a pool too.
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
chart-faces = { $game }: { $count } { $die }
chart-fair = Fair dice: { $chance } a { $size ->
        [1] face
       *[other] group
    }
chart-likeliest = Most likely: { $result }, at { $chance }.
chart-alt-test = Bar chart. { $heading }. { $likeliest }
chart-alt-sides = Bar chart of both sides. { $above }. { $own } { $below }. { $other }
chart-alt-faces = Bar chart. { $heading }. Each face's share: { $each }. { $fair }.
chart-alt-marked = { $chart } Chance of success, { $caption }.

odds-outcomes = In detail:
panel-action-odds = 📊 See my odds
