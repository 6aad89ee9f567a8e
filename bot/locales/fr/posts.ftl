post-too-many = Ce message contient { $count } jets, pour { $limit } au plus. Je n'en ai lancé aucun : répartissez-les dans de nouveaux messages.
post-secret = Un jet écrit dans un message est public. Pour un jet secret, passez par la commande `/test`.
post-gm-error = Ce crochet n'a pas été joué, et dire pourquoi ici trahirait un secret. La même action en commande vous le dira en privé.
post-oppose-needs-target = Il manque l'adversaire : écrivez par exemple `BAT contre Tiago`.
post-oppose-in-spoiler = Seuls un test ou des dés libres se cachent dans un spoiler : sortez-en cette action.
too-many-posts = J'ai déjà { $limit } de vos messages à traiter, et c'est le maximum. À partir de celui-ci, je les laisse tels quels, sans jet, le temps de finir.
post-help = Mentionnez-moi avec un jet, comme `3d6+1` ou `BAT diff:3`, ou glissez-le dans votre texte : `[[Saut diff:2]]`. Tout le reste est dans `/help`.
post-role = C'est mon rôle que vous avez mentionné, et Discord me cache alors votre texte. Recommencez en choisissant le membre { $bot }.
post-asked = ❓ **Pas de jet pour « { $typed } ».**
button-no-roll = Ne rien lancer
post-ends-turn = fin du tour
post-no-healing = { $name } n'a pas de jet de récupération à tenter pour l'instant. `/heal` dit quand.
post-deleted = 🎲 Message supprimé : { $told }
brief-won = 🏆 **{ $name }** l'emporte
brief-drawn = 🤝 **Égalité**
brief-unarmed = sans arme pour blesser
brief-wounds = { $weapon } : { $count ->
        [0] aucune blessure
        [one] 1 blessure
       *[other] { $count } blessures
    }
brief-used = 🎒 **{ $what }**
