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
