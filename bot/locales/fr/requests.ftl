cmd-ask = Demander un jet à un ou plusieurs personnages

button-roll-all = Lancer pour tous les retardataires
button-cancel-all = Clore la demande
button-unblind = Voir les résultats (MJ)
request-fixed = C'est un jet { DE($trait) }{ $trait } qui est demandé : retirez `aptitude`.
request-not-yours = Cette demande n'attend aucun jet de vous : chaque personnage nommé ne lance qu'une fois.
ask-blind-gm-only = Seul un MJ demande un jet à l'aveugle. Retirez `blind`.
wait-request = Jet demandé à { $name }
request-title = **Jet demandé** : { $terms }
request-blind = à l'aveugle
request-missing =
    { $gm ->
        [yes] attend le MJ
       *[no] n'a pas encore lancé
    }
request-rolled = a lancé
request-rolled-blind = Le jet n° { $number } { DE($name) }{ $name } est fait. Seul le MJ en voit le résultat.
request-complete = Plus personne n'est attendu.
request-for-whom = Pour qui lancer ?
request-settled =
    C'est fait pour { $count ->
        [one] 1 personnage
       *[other] { $count } personnages
    }.
button-answer-for-request = Lancer : { $name }
button-roll-for-request = Lancer pour { $name }
button-cancel-for-request = Dispenser { $name }
log-wait-request = une demande
dismissed-request = { $name } n'a pas à lancer
contested-request = { $name } conteste le jet demandé
request-all-answered = Tout le monde a répondu à votre demande
button-roll-asked = Lancer { $trait } : { $name }
