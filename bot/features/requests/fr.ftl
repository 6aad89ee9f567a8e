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
opt-goal = Un verdict de groupe (all, most, any), ou un nombre de réussites à réunir
opt-tries = Pour des réussites à réunir : le nombre de manches au plus
effort-rule = { $rule ->
        [all] Tous doivent réussir
        [most] La majorité doit réussir
       *[any] Il suffit qu'un seul réussisse
    }
effort-goal = { $goal } réussites à réunir
effort-round = manche { $round }{ $tries ->
        [none] {""}
       *[other] {" "}sur { $tries }
    }
effort-again = Manche { $round } de l'effort commun : { $what }
effort-round-before = **Manche précédente**
effort-verdict = { $verdict ->
        [success] ✅ **Le groupe réussit**
        [failure] ❌ **Le groupe échoue**
        [stopped] ⏹️ **L'effort s'arrête là**
       *[abandoned] ➖ **Abandonné** : personne ne lance plus
    }
effort-over = L'effort commun est terminé
effort-goal-unknown = « { $typed } » n'est pas un objectif. Écrivez `tous`, `majorité`, `un seul`, ou un nombre de réussites.
effort-needs-difficulty = Pour dire qui réussit, il faut une difficulté : ajoutez par exemple `diff:2`.
effort-takes-no-difficulty = Chaque réussite compte pour l'objectif : retirez la difficulté.
effort-tries-need-number = Des manches ne se comptent que pour un nombre de réussites à réunir, comme `goal:10`.
effort-not-yours = Seuls son auteur et un MJ mettent fin à cet effort.
button-end-effort = En rester là
log-effort = Effort commun
panel-action-effort = 💪 Lancer un effort commun
pick-goal = Que faut-il pour réussir ?

panel-action-ask = 🎯 Demander un jet
panel-action-ask-blind = 🙈 Demander un jet à l'aveugle
panel-action-propose = 🎯 Proposer un jet à un autre
pick-asked = Qui doit lancer ?
