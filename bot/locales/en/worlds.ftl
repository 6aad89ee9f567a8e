cmd-world = The world of this season
cmd-world-start = GM: enter a world, with its money, items and powers
cmd-world-end = GM: leave the world, and take back what it brought
opt-world-start-name = The world's name
opt-world-start-file = Its rules, in a TOML file like that of house rules
world-started = 🌍 **A new world: { $name }.** `/rules show` says what it brings.
world-brings = It has: { $things }
world-starts = Each character gets **{ $things }**.
world-confirm = Leave **{ $name }**? `/undo` would bring it back.
world-held = { $name }{ $count ->
        [0] {""}
        [one] {" "}(1 character)
       *[other] {" "}({ $count } characters)
    }
world-takes = These go with it: { $things }
world-leaves = These stay: { $things }
world-ended = 🌍 **{ $name } fades.**
world-running = { $name } is being played, and there is one world at a time. `/world end` leaves it.
world-empty = That file is empty. Attach the world's, or none for a world that brings nothing.
world-none = No such world is being played. `/world start` opens one.
world-busy = I have not finished applying the last change of rules to every sheet. Try again in a minute.
undo-world-ended = That world has ended since. First undo its end, where that was asked for.
undo-world-played = It has been played since: { $name } ({ $what }). First undo that where it happened, or leave the world with `/world end`.
undo-left-with-world = “{ $what }” has since left with its world. Correct the rest with `/give`, or first undo that world's end.
world-section = a world has only these sections: { $names }. The rest belongs in the house rules.
world-name-taken = “{ $name }” is already in the rules or on a sheet, and would go with this world. Give it another name.
world-example = A suggested world, which is not the game's. Adapt it, then send it with `/world start`.
button-end-world = Leave this world
log-world_start = New world
log-world_end = End of a world
undo-kind-world_start = the start of a world
undo-kind-world_end = the end of a world
door-world = 🌍 Enter a world
door-world-end = 🌍 Leave this world
pick-world = A world brings its money, items and powers, then takes them away. Your own is sent with `/world start`.
choice-world-example = Play the example world
