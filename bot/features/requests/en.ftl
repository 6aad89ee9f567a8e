cmd-ask = Ask one or more characters for a roll
button-roll-all = Roll for everyone missing
button-cancel-all = Close the request
button-unblind = See the results (GM)
request-fixed = The roll asked for is { $trait }: remove `aptitude`.
request-not-yours = This request waits for no roll of yours: each named character rolls once.
ask-blind-gm-only = Only a GM asks for a blind roll. Remove `blind`.
wait-request = A roll asked of { $name }
request-title = **Roll requested**: { $terms }
request-blind = blind
request-missing =
    { $gm ->
        [yes] waits for the GM
       *[no] has not rolled yet
    }
request-rolled = has rolled
request-rolled-blind = Roll no. { $number } for { $name } is made. Only the GM sees its result.
request-complete = Nobody is missing.
request-for-whom = Roll for whom?
request-settled =
    Done for { $count ->
        [one] 1 character
       *[other] { $count } characters
    }.
button-answer-for-request = Roll: { $name }
button-roll-for-request = Roll for { $name }
button-cancel-for-request = Excuse { $name }
log-wait-request = a request
dismissed-request = { $name } need not roll
contested-request = { $name } contests the requested roll
request-all-answered = Everybody has answered your request
button-roll-asked = Roll { $trait }: { $name }
opt-goal = A group's verdict (all, most, any), or a number of successes to gather
opt-tries = For successes to gather: the most rounds
effort-rule = { $rule ->
        [all] All must succeed
        [most] Most must succeed
       *[any] One success is enough
    }
effort-goal = { $goal } successes to gather
effort-round = round { $round }{ $tries ->
        [none] {""}
       *[other] {" "}of { $tries }
    }
effort-again = Round { $round } of the group's effort: { $what }
effort-round-before = **The round before**
effort-verdict = { $verdict ->
        [success] ✅ **The group succeeds**
        [failure] ❌ **The group fails**
        [stopped] ⏹️ **The effort stops here**
       *[abandoned] ➖ **Abandoned**: nobody rolls any more
    }
effort-over = The group's effort is over
effort-goal-unknown = “{ $typed }” is no goal. Write `all`, `most`, `any`, or a number of successes.
effort-needs-difficulty = To tell who succeeds, it takes a difficulty: add, say, `diff:2`.
effort-takes-no-difficulty = Every success counts towards the goal: leave out the difficulty.
effort-tries-need-number = Rounds are counted only for a number of successes to gather, like `goal:10`.
effort-not-yours = Only its author and a GM end that effort.
button-end-effort = Stop here
log-effort = Group effort
panel-action-effort = 💪 Start a group effort
pick-goal = What does it take to succeed?

panel-action-ask = 🎯 Ask for a roll
panel-action-ask-blind = 🙈 Ask for a blind roll
panel-action-propose = 🎯 Propose a roll to another
pick-asked = Who is to roll?
