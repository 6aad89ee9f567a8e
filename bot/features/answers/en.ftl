opt-answer-diff = For an announcement: the difficulty that I propose instead
opt-answer-text = For a sealed choice: my answer
cmd-answer = Answer what waits for me
opt-answer-aptitude = Defend with something else
answer-as-it-stands = That is taken or refused as it stands: use `/answer` alone, or with `decline:True`.
nothing-asked-of-you = This message waits for no answer of yours.
