too-many-faces = This roll exploded past { $limit } dice and does not count. Roll fewer dice.
dice-too-long = This formula is too long: { $limit } characters at most.
dice-unreadable = I cannot read "{ $part }" (character { $position }). Try `3d6+2`, `4d6kh3`, `2d20kl1`, `8d10>=7` or `1d100 # label`.
dice-none = There is no die in this formula. Try `2d6+1`.
dice-too-many = “{ $part }”: a roll has from 1 to { $limit } dice.
dice-sides = “{ $part }”: a die has from 1 to { $limit } faces.
dice-constant = “{ $part }” is too large: { $limit } at most.
dice-endless = "{ $part }" would never stop. Remove the `!`, or reroll fewer faces.
dice-keep = “{ $part }”: you can keep from 1 to { $count } dice.
reading-repeats = { $count } separate rolls
reading-product = One roll, times { $count }
dice-twice = "{ $part }" gives the same instruction twice. Keep one.
dice-advantage = In other bots, that leading sign asks for advantage or disadvantage. Here, write "{ $instead }".
dice-repeats = A roll is repeated 1 to { $limit } times.
dice-too-deep = That is too many nested brackets: { $limit } at most.
dice-zero = This formula could divide by zero. Change its divisor.
dice-too-large = The total could exceed a million billion. Multiply less.
