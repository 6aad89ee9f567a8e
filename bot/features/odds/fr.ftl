cmd-odds = Connaître ses chances exactes, sans lancer
cmd-luck = Comparer les dés lancés à ce que donne le hasard
odds-needs-aptitude = Contre un personnage, nommez une Aptitude plutôt qu'un nombre de dés, ou donnez aussi des dés à `target`.
odds-title = Vos chances
odds-against = Contre { $other }
odds-exact = Calcul exact. Aucun dé n'a été lancé.
luck-server = Tout le serveur
luck-of =
    {"*"}*{ $name }** · { $game } · { $count ->
        [one] 1 jet
       *[other] { $count } jets
    }
luck-face = **{ $count }** fois, pour { NUMBER($fair, maximumFractionDigits: 1) } en moyenne
luck-none = Il n'y a encore aucun jet à compter. Essayez `/test 5D`.
luck-too-few = Il y a trop peu de dés pour en conclure quoi que ce soit.
luck-ordinary = Cet écart est ordinaire pour ce nombre de jets.
luck-unusual = Cet écart est un peu inhabituel : des dés honnêtes en font autant environ une fois sur { $odds }.
luck-rare = Cet écart est rare : des dés honnêtes en font autant environ une fois sur { $odds }.
luck-extreme = Cet écart n'a rien d'ordinaire : des dés honnêtes en font autant moins d'une fois sur 10 000.
luck-footer = Sans les dés libres. Les jets secrets ne comptent que pour le MJ.
luck-progress = Je compte les dés du journal, ce qui ne se fait qu'une fois : { $percent } %.
chart-percent =
    { $rounding ->
        [under] < 1 %
        [over] > 99 %
       *[near] { $value } %
    }
chart-difficulty = { $difficulty } : { $chance }
chart-wins = { $name } l'emporte : { $chance }
chart-own-side = Ce camp
chart-other-side = L'autre camp
chart-faces = { $game } : { $count } { $die }
chart-fair = Des dés honnêtes : { $chance } par { $size ->
        [1] face
       *[other] groupe
    }
chart-likeliest = Le plus probable : { $result }, à { $chance }.
chart-alt-test = Diagramme en barres. { $heading }. { $likeliest }
chart-alt-sides = Diagramme en barres des deux camps. { $above }. { $own } { $below }. { $other }
chart-alt-faces = Diagramme en barres. { $heading }. Part de chaque face : { $each }. { $fair }.
chart-alt-marked = { $chart } Chances de réussir, { $caption }.

odds-outcomes = Dans le détail :
panel-action-odds = 📊 Voir mes chances
