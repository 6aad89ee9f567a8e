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
