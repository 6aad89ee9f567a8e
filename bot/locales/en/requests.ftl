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
