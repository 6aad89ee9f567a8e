cmd-away = Say that I am away, or back with days:0
opt-away-days = For how many days (7 by default); 0: I am back
opt-away-note = A word for the others

not-away = I did not have you as away, so nothing changes. `/pending` says what waits for you.
away-set =
    🧳 Noted until { $at }: I will not ping you before then.
    In a scene your turns pass, unless you leave `/orders`, and I defend you. Elsewhere everything waits for your return, which you tell me in `/play`.
back = 👋 Welcome back! Here is what happened.
back-nothing = Nothing happened to your characters.
back-turns =
    { $count ->
        [one] 1 turn passed
       *[other] { $count } turns passed
    }
