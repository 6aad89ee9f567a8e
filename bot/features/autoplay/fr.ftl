cmd-away = Signaler une absence, ou mon retour avec days:0
opt-away-days = Pour combien de jours (7 par défaut) ; 0 : je suis de retour
opt-away-note = Un mot pour les autres
not-away = Je ne vous savais pas en absence : rien à changer. `/pending` dit ce qui vous attend.
away-set =
    🧳 C'est noté jusqu'au { $at } : d'ici là, je ne vous mentionne plus.
    En scène, vos tours passent, sauf si vous laissez des ordres (`/orders`), et je vous défends. Ailleurs, tout attend votre retour, que vous me direz dans `/play`.
back = 👋 Bon retour ! Voici ce qui s'est passé.
back-nothing = Il n'est rien arrivé à vos personnages.

cmd-orders = Laisser des ordres de combat, que je jouerai à votre place
opt-orders-character = Mon personnage, ou un groupe de PNJ
opt-orders-clear = Retirer les ordres
orders-need-aptitude = Des ordres nomment une Aptitude de la fiche, comme `BAT`, et non un nombre de dés.
orders-need-targets = Je ne vois personne à attaquer. Nommez dans `targets` un adversaire encore debout dans cette scène.
orders-no-bonus = Des ordres ne portent ni bonus ni malus. Ne gardez que les noms dans `targets`.
orders-too-hurt = { $name } est déjà à la Santé où ces ordres cesseraient. Baissez `stop_at`, ou soignez d'abord.
orders-none = **{ $names }** : aucun ordre. Pour en laisser : `/orders aptitude:BAT targets:Garde`.
orders-given =
    🤖 **{ $names }** : { $attack }
    Sur le premier encore debout parmi { $targets }, { $late ->
        [yes] si vous n'avez pas joué à l'échéance
       *[no] dès son tour
    }, et jusqu'à { $stop } de Santé. `/orders clear:True` y met fin.

still-down =
    💤 **{ $name }** est toujours à 0 de Santé dans { $channel }. Un autre joueur peut retenter `/firstaid`{ $gm ->
        [yes] , ou vous pouvez trancher avec `/health`.
       *[no] .
    }
panel-action-back = 👋 Je suis de retour
panel-action-orders = 🤖 Laisser des ordres
panel-action-away = 🧳 M'absenter
pick-absence = Pour combien de jours ?
pick-ordered = Qui doit combattre sans vous ?
pick-orders = Comment attaquer, à chaque tour ?
choice-no-orders = Retirer les ordres
roll-span = Jets n° { $first } à { $last }
closing-soon = ⏳ Cette scène s'endort et se fermera { $left }. Un message ou un jet de l'un de ses joueurs la garde ouverte.
