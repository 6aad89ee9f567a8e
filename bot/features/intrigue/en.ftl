cmd-whisper = Whisper to characters, or read my whispers again
opt-whisper-characters = To whom. With nothing, the list of my whispers
opt-whisper-text = The text; without it, a form opens
opt-whisper-character = The character who whispers
cmd-choose = Ask a question whose answers are opened together
opt-question = The question
opt-options = The possible answers, between commas; otherwise each writes one
opt-hidden = Hide it from players until it acts or speaks in public
npc-would-show = { $count ->
    [one] { $name } is still hidden, and the players would read its name. Do you want to reveal it?
   *[other] { $name } are still hidden, and the players would read their names. Do you want to reveal them?
}
whisper-line = 🤫 { $who } whispers to { $names }.
whisper-by-gm = The GM
whisper-title = Whisper
whisper-hint = Only its hearers and GMs will read it. I keep it for 180 days.
whisper-none = You have neither sent nor got any whisper.
whisper-to-whom = To whom do you whisper? Name at least one character.
whisper-to-self = Nobody whispers to themselves: name another character.
whisper-length = A whisper has 1 to { $limit } characters.
whisper-gone = That whisper was withdrawn, or is over 180 days old.
whisper-not-yours = That whisper is not for you.
button-hear = Listen
log-whisper = Whisper
undo-kind-whisper = a whisper
undo-kind-secret = something done in secret
log-confided = In secret
confidences = 🤫 **In secret, in the last seven days**
wait-choice = Sealed choice for { $name }: { $question }
choice-board = 🔒 **{ $question }**
choice-how = Nobody reads an answer, not even the GM, until all are opened together.
choice-over = { $is_opened ->
        [yes] the answers are open
       *[no] nobody is awaited any more
    }
choice-opened = 🔓 **{ $question }**
choice-silent = no answer
choice-title = Sealed choice
choice-label = Your answer
choice-sealed = 🔒 The answer of { $name } is sealed: “{ $answer }”
choice-needs-question = The question is missing.
choice-needs-answer = Your answer is missing: tap a button of the question, or write it with `/answer text`.
choice-options = Give 2 to { $limit } different answers, of { $size } characters at most, between commas.
choice-which-commas = In “{ $typed }”, a comma may be part of a number. Which are the answers?
choice-unknown = “{ $typed }” is none of the answers offered. Tap a button of the question.
choice-too-long = “{ $typed }” is too long: { $limit } characters at most.
choice-not-yours = That question awaits no answer of yours: each answers once, for their own character.
button-seal = Answer
button-abstain = Abstain
button-answer-for-choice = Choose: { $name }
button-roll-for-choice = Choose: { $name }
button-cancel-for-choice = Excuse { $name }
undo-kind-choice = a sealed choice
log-choice = Sealed choice opened
log-wait-choice = a sealed choice
dismissed-choice = { $name } need not choose
wait-plot = 🤫 { $name } confronts { $other } in secret
button-answer-for-plot = Decide: { $name } against { $other }
button-roll-for-plot = Roll: { $name } against { $other }
button-cancel-for-plot = Refuse: { $name } against { $other }
contested-plot = { $name } means to confront { $other } in secret
log-wait-plot = a secret confrontation
dismissed-plot = the secret confrontation does not happen
panel-action-whisper = 🤫 Whisper
panel-action-gm-whisper = 🤫 Whisper
panel-action-whispers = 👂 Read my whispers again
panel-action-choose = 🔒 Put a sealed choice
pick-hearers = To whom do you whisper?
pick-choosers = Who is to choose?
box-question = The question
box-options = Possible answers, between commas
topic-intrigue = Plot, whisper, vote in secret
help-intrigue =
    `/whisper`: all see that there is a whisper, but only its hearers and GMs read it.
    `/choose` asks a question whose answers open together.
    With `secret`, `/give`, `/effect add` and `/oppose` post nothing. `/play` tells you what you were given in secret.
    On your sheet, what follows `Secret :` is read only by you and GMs.
gm-notice = 🤫 Something secret awaits a GM.
gm-notice-direct = 🤫 Something secret awaits you on the server “{ $server }”. Type `/play` there to see it.
button-hear-for = Read the whisper to { $name }
button-reveal-character = Reveal and go on
kept-hidden = 🙈 Nothing is posted, as this character is hidden.
line-not-posted = ⚠️ It is saved, but I cannot write in this channel, so nobody there was told.
button-read-answers = Read the answers
choice-not-opened = The answers of this choice have not been opened.
not-in-thread = ⚠️ { $count ->
    [one] { $members } is not in this private thread, and will not hear of this.
   *[other] { $members } are not in this private thread, and will not hear of this.
} You can add somebody to it by mentioning them.
