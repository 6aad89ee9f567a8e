button-join = Join
scene-taken = This channel has a scene already. Ask whoever runs it to bring you in, or open yours in a thread.
invite-somebody = A scene takes several: name your character and at least one other player's, as in `Maëlle, Tiago`.
already-invited = That has been asked already for { $name }, and awaits its answer.
no-own-bonus = A host grants themselves no initiative bonus in mid-scene. Remove it.
scene-started = This scene has started already. See `/scene show`.
start-needs-two = It takes at least two characters to start. Wait for an answer, or call it off with `/scene end`.
nobody-to-agree = That takes another player's agreement, and this scene has none. Invite one with `/scene add`.
undo-not-hosts = A host undoes only the turns, attacks, wounds and healing of their scene, and nothing that a GM did.
undo-already-asked = That undo already waits for another player's agreement.
wait-invitation = Invitation for { $name }
wait-agreement = Agreement asked of { $name }
invitation-title = ⚔️ { $host } invites you to their scene.
invitation-terms = To join is to accept that wounds apply at once and, past the deadline, a default defence or a skipped turn. `/scene leave` takes you out.
invited-mod = initiative { $mod }
agreement-title = { $host } proposes { $what }.
agreement-extras =
    to bring in { $count ->
        [one] an extra
       *[other] { $count } extras
    }: { $names }{ $weapons ->
        [none] {""}
       *[other] {" "}({ $weapons })
    }
agreement-undo = to undo { $what }
button-answer-for-invitation = Join: { $name }
button-answer-for-agreement = Agree: { $name }
button-roll-for-invitation = Bring in { $name }
button-roll-for-agreement = Agree for { $name }
button-cancel-for-invitation = Excuse { $name }
button-cancel-for-agreement = Excuse { $name }
log-wait-invitation = an invitation
log-wait-agreement = a request
dismissed-invitation = { $name } stays out of the scene
dismissed-agreement = the question put to { $name } is withdrawn
invitation-declined = { $name } declines the invitation
