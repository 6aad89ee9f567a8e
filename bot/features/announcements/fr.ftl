cmd-announce = Annoncer un jet et sa difficulté, pour le lancer devant témoin
button-witness = D'accord, on lance
button-object = Autre difficulté
button-withdraw = Retirer
button-take-objection = Accepter et lancer : { $difficulty }
button-to-gm = S'en remettre au MJ
announce-needs-difficulty = Une annonce dit ce qu'il faut atteindre : ajoutez par exemple `diff:2`.
already-announced = { $name } a déjà une annonce en attente ici. Attendez un témoin, ou retirez-la avec `/answer decline:True`.
announce-elsewhere = Une annonce se valide dans le salon où elle a été faite.
announce-fixed = Un jet se lance tel qu'il a été annoncé. Pour changer de difficulté, retirez l'annonce et refaites-la.
announce-needs-witness = Avec un bonus ou des Relances en plus, il faut l'accord d'un autre membre.
announce-too-soon = Il faut d'abord l'accord d'un autre membre. Sans objection, vous pourrez lancer sans témoin dans { $hours } h.
announce-objected = Une autre difficulté est déjà proposée : c'est au joueur { DE($name) }{ $name }, ou au MJ, de répondre.
announce-object-how = Seul son auteur retire une annonce. Pour la contester, proposez une autre difficulté : `/answer diff:3`.
log-announced = Annonce
rolled-witnessed = 📣 Annoncé, puis lancé devant témoin
rolled-unwitnessed = 📣 Annoncé, puis lancé sans témoin
wait-announcement = 📣 { $name } annonce un jet
wait-objection = 📣 On propose une autre difficulté à { $name }
announced-against = Pour réussir : **{ $difficulty }**
announced-claims = ⚠️ Ces dés comptent un bonus ou des Relances en plus.
announced-how =
    Le jet part dès qu'un autre membre est d'accord{ $alone ->
        [none] .
       *[other] , ou sans témoin, par son auteur, { $alone }.
    }
announced-objection =
    ✋ On propose plutôt : **{ $difficulty }**. { $gm ->
        [yes] Au MJ de trancher.
       *[no] À son auteur de répondre.
    }
field-difficulty = La difficulté que vous proposez
button-answer-for-announcement = Lancer : { $name }
button-roll-for-announcement = Lancer pour { $name }
button-cancel-for-announcement = Dispenser { $name }
log-wait-announcement = une annonce
dismissed-announcement = { $name } n'a pas à lancer
contested-announcement = { $name } conteste la difficulté proposée
help-alone-announce = `/announce Saut diff:2` : annoncez la difficulté, et le jet part dès qu'un autre membre est d'accord.

panel-action-announce = 📣 Annoncer un test
