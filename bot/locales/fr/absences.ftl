cmd-away = Signaler une absence, ou mon retour avec days:0
opt-away-days = Pour combien de jours (7 par défaut) ; 0 : je suis de retour
opt-away-note = Un mot pour les autres

not-away = Je ne vous savais pas en absence : rien à changer. `/pending` dit ce qui vous attend.
away-set =
    🧳 C'est noté jusqu'au { $at } : d'ici là, je ne vous mentionne plus.
    En scène, vos tours passent, sauf si vous laissez des ordres (`/orders`), et je vous défends. Ailleurs, tout attend votre retour, que vous me direz dans `/play`.
back = 👋 Bon retour ! Voici ce qui s'est passé.
back-nothing = Il n'est rien arrivé à vos personnages.
back-turns =
    { $count ->
        [one] 1 tour passé
       *[other] { $count } tours passés
    }
