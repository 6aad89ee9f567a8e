cmd-initiative = Ouvrir une scène de combat ; un joueur y invite les autres
cmd-scene = La scène de ce salon
cmd-scene-show = Réafficher l'ordre de jeu
cmd-scene-done = Finir mon tour
cmd-scene-next = MJ, ou quiconque après l'échéance : passer ceux qu'on attend
cmd-scene-add = MJ ou hôte : faire entrer des personnages
cmd-scene-remove = MJ : faire sortir un personnage ; hôte : un figurant
cmd-scene-end = MJ ou hôte : terminer une scène
opt-initiative-replace = Remplacer sans confirmation la scène ouverte ici
cmd-scene-start = Hôte : commencer sans attendre les autres invités
cmd-scene-leave = Faire sortir mon personnage de la scène

button-skip-for = Passer le tour { DE($name) }{ $name }
button-done-all = Finir pour tous les PNJ
no-scene = Aucune scène n'est ouverte dans ce salon. `/initiative` en ouvre une.
scene-over = Cette scène est déjà terminée. `/initiative` en ouvre une autre.
scene-is-open = Une scène est déjà ouverte ici, au round { $round }. La remplacer ? Pour y faire entrer quelqu'un, prenez plutôt `/scene add`.
nobody-to-fight = Il n'y a encore aucun personnage. Commencez par `/character import` ou `/npc`.
already-in-scene = { $name } est déjà dans cette scène. Voyez `/scene show`.
not-your-turn =
    { $count ->
        [0] Plus personne n'est en état de jouer : qui mène la scène peut conclure avec `/scene end`.
       *[other] Ce n'est pas votre tour : on attend { $names }.
    }
scene-gathering = La scène n'a pas commencé : on attend les invités. Son hôte peut passer outre avec `/scene start`.
host-cannot-remove = Un hôte ne fait sortir que ses figurants. { $name } peut partir de son plein gré, avec `/scene leave`.
skip-too-soon = { $names } a jusqu'à l'échéance pour jouer. Ensuite, tout participant pourra passer son tour.
wait-turn = Tour { DE($name) }{ $name }
initiative-title = Initiative
initiative-late = Entrée en scène
ranked = **{ $position }** · { $name }
tie-break = départage : somme { $total }
simultaneous = en même temps
tracker-title = Scène · round { $round }
tracker-turn = Au tour { DE($names) }**{ $names }** { $people }
tracker-nobody = Plus personne n'est en état de jouer.
tracker-ended =
    Scène { $reason ->
        [idle] close après 7 jours sans activité
        [replaced] remplacée
       *[ended] terminée
    }, au round { $round }.
scene-ended = La scène de { $channel } est terminée : la récupération reprend son cours.
turn-ended = Ce tour est fini. On attend encore ceux qui jouent en même temps.
unprompted-turn =
    🤖 automatique, { $why ->
        [away] pour absence
        [deadline] à l'échéance
       *[orders] selon les ordres
    }
initiative-kept = reprend sa place
tracker-skipped = tour passé
tracker-leaving = sur le départ
tracker-held = On attend la réponse { DE($names) }**{ $names }**
news-fell =
    💤 **{ $names }** { $count ->
        [one] tombe
       *[other] tombent
    } à 0 de Santé.
news-orders_stopped = 🤖 Les ordres { DE($names) }**{ $names }** s'arrêtent là.
news-orders_capped = 🤖 Le combat s'éternise : les ordres { DE($names) }**{ $names }** s'arrêtent là.
news-host = Vous menez désormais cette scène.
leaves = **{ $name }** quitte la scène.
leaves-later = **{ $name }** quittera la scène après avoir répondu aux attaques déjà lancées : `/answer`.
scene-called-off = La scène n'aura pas lieu.
scene-ended-idle = La scène de { $channel } se ferme, après 7 jours de silence.
closing-soon = ⏳ Cette scène s'endort et se fermera { $left }. Un message ou un jet de l'un de ses joueurs la garde ouverte.
summary-rounds =
    {"*"}*{ $count ->
        [one] 1 round
       *[other] { $count } rounds
    }**
summary-toll = { $name } : { $count ->
        [0] 💤 à terre
        [one] 1 blessure{ summary-fell }
       *[other] { $count } blessures{ summary-fell }
    }
summary-unhurt = Pas une blessure.
tracker-until = échéance { $left }
tracker-decided = Il ne reste qu'un camp debout.
news-left = 🚪 **{ $names }** a quitté la scène.
end-while-attacked = Une attaque attend la réponse { DE($name) }{ $name }. Répondez-y d'abord, à moins que son auteur la retire.
summary-fell = { $fell ->
        [yes] , 💤 à terre
       *[no] {""}
    }
opt-surprise = Pour une embuscade : ceux qui agissent seuls au premier round
surprise-among-fighters = Ceux qui surprennent doivent être parmi les combattants, et laisser quelqu'un à surprendre.
tracker-surprised = sous l'effet de la surprise
invited-surprised = embuscade : ne jouera pas le premier round
door-ambush = 🥷 Tendre une embuscade
pick-ambushers = Qui surprend les autres, et agit seul au premier round ?
