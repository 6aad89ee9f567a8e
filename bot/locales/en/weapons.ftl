cmd-weapon = The weapon table
cmd-weapon-list = See the weapons
cmd-weapon-set = GM: add or change a weapon
cmd-weapon-remove = GM: remove a weapon
opt-weapon-set-aptitude = What is rolled to use it

weapons-title = Weapons
weapon-line = **{ $name }** · { $pool } · { $trait }
weapon-saved = Weapon saved: { $weapon }
weapon-removed = Weapon removed: { $weapon }
unknown-weapon = No weapon is called “{ $typed }”. See `/weapon list`; a GM adds one with `/weapon set`.
weapon-unfit = { $weapon } serves { $trait }. Roll { $trait }, or change weapons.
weapon-bad-name = A weapon needs a real name, of { $limit } characters at most.
weapon-bad-dice = I read no dice in “{ $typed }”. Write for instance “{ $example }”.
weapon-bad-trait = A weapon does not serve “{ $typed }”. Choose from: { $traits }.
too-many-weapons = The table has { $limit } weapons already. Take one off with `/weapon remove`.
weapon-not-owned = { $name } does not own this weapon ({ $weapon }), as the house rules require. See `/shop list`, or the GM.
