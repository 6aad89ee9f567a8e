cmd-announce = Announce a roll and its difficulty, to roll it before a witness
button-witness = Agreed, roll it
button-object = Another difficulty
button-withdraw = Withdraw
button-take-objection = Accept and roll: { $difficulty }
button-to-gm = Leave it to the GM
announce-needs-difficulty = An announcement says what it takes to succeed: add, say, `diff:2`.
already-announced = { $name } already has an announcement waiting here. Wait for a witness, or withdraw it with `/answer decline:True`.
announce-elsewhere = An announcement is answered in the channel where it was made.
announce-fixed = A roll is made as it was announced. To change its difficulty, withdraw it and announce again.
announce-needs-witness = With a bonus or extra Relances, it takes another member's agreement.
announce-too-soon = It takes another member's agreement first. With no objection, you may roll unwitnessed in { $hours } h.
announce-objected = Another difficulty has been proposed, and it is for { $name }'s player or a GM to answer.
announce-object-how = Only its author withdraws an announcement. To object, propose another difficulty: `/answer diff:3`.
log-announced = Announcement
rolled-witnessed = 📣 Announced, then rolled before a witness
rolled-unwitnessed = 📣 Announced, then rolled unwitnessed
wait-announcement = 📣 { $name } announces a roll
wait-objection = 📣 Another difficulty is proposed to { $name }
announced-against = To succeed: **{ $difficulty }**
announced-claims = ⚠️ These dice include a bonus or extra Relances.
announced-how =
    It is rolled as soon as another member agrees{ $alone ->
        [none] .
       *[other] , or unwitnessed, by its author, { $alone }.
    }
announced-objection =
    ✋ Proposed instead: **{ $difficulty }**. { $gm ->
        [yes] The GM decides.
       *[no] Its author answers.
    }
field-difficulty = The difficulty that you propose
button-answer-for-announcement = Roll: { $name }
button-roll-for-announcement = Roll for { $name }
button-cancel-for-announcement = Excuse { $name }
log-wait-announcement = an announcement
dismissed-announcement = { $name } need not roll
contested-announcement = { $name } contests the proposed difficulty
help-alone-announce = `/announce Saut diff:2`: announce the difficulty, and it is rolled as soon as another member agrees.

panel-action-announce = 📣 Announce a test
