cmd-away = Say that I am away, or back with days:0
opt-away-days = For how many days (7 by default); 0: I am back
opt-away-note = A word for the others
not-away = I did not have you as away, so nothing changes. `/pending` says what waits for you.
away-set =
    🧳 Noted until { $at }: I will not ping you before then.
    In a scene your turns pass, unless you leave `/orders`, and I defend you. Elsewhere everything waits for your return, which you tell me in `/play`.
back = 👋 Welcome back! Here is what happened.
back-nothing = Nothing happened to your characters.

cmd-orders = Leave standing orders for a fight, which I will play for you
opt-orders-character = My character, or a group of NPCs
opt-orders-clear = Clear the orders
orders-need-aptitude = Orders name an Aptitude of the sheet, such as `BAT`, not a bare pool.
orders-need-targets = I see nobody to attack. Name in `targets` an opponent still standing in this scene.
orders-no-bonus = Orders carry no bonus or malus. Keep only the names in `targets`.
orders-too-hurt = { $name } is already at the Santé where these orders would stop. Lower `stop_at`, or heal first.
orders-none = **{ $names }**: no orders. To leave some: `/orders aptitude:BAT targets:Garde`.
orders-given =
    🤖 **{ $names }**: { $attack }
    On the first still standing of { $targets }, { $late ->
        [yes] if you have not played by the deadline
       *[no] as soon as it is their turn
    }, and down to { $stop } Santé. `/orders clear:True` ends them.

still-down =
    💤 **{ $name }** is still at 0 Santé in { $channel }. Another player can try `/firstaid` again{ $gm ->
        [yes] , or you can settle it with `/health`.
       *[no] .
    }
panel-action-back = 👋 I am back
panel-action-orders = 🤖 Leave orders
panel-action-away = 🧳 Go away
pick-absence = For how many days?
pick-ordered = Who is to fight without you?
pick-orders = How should it attack, each turn?
choice-no-orders = Withdraw the orders
roll-span = Rolls no. { $first } to { $last }
closing-soon = ⏳ This scene has gone quiet and will close { $left }. A post or a roll by any of its players keeps it open.
