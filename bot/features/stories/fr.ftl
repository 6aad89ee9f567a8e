cmd-story-join = Prendre une place dans cette mission, ou suivre cette histoire
opt-places = En faire une mission, avec ce nombre de places
opt-reward = MJ : ce que la mission rapporte à chacun, comme 5 xp, 20 Pièces
opt-flashback = MJ : ce fil est un souvenir, où rien ne change les personnages
opt-pay = Verser la récompense de la mission ; oui par défaut
story-joined = **{ $name }** en est.
mission-title = 📜 **Mission{ $title ->
        [none] {""}
       *[other] {" "}: { $title }
    }**
mission-places = { $places ->
        [none] Inscrits : { $taken }
       *[other] Places prises : { $taken } sur { $places }
    }
mission-reward = Récompense, pour chacun : **{ $things }**
mission-reward-paid = La récompense a déjà été versée ({ $things }), et ne le sera plus.
mission-over = terminée
mission-withdrawn = retirée
mission-closed = { mission-title } · terminée{ $names ->
        [none] .
       *[other] , avec { $names }.
    }
mission-full = Toutes les places sont prises. Il s'en libère une si quelqu'un se retire.
mission-one-place = Chaque joueur n'a qu'une place, et { $name } la tient déjà. `/story leave` la libère.
mission-for-players = { $name } est un PNJ : les places sont pour les personnages des joueurs.
mission-paid = Cette mission a déjà été payée. Donnez un nouveau `title` pour en ouvrir une autre, ou récompensez avec `/give`.
button-step-down = Se retirer
log-mission = Mission ouverte
log-mission_end = Mission terminée
undo-kind-mission_end = la clôture d'une mission
mission-stays-paid = Cette mission a été payée depuis, et sa récompense n'a pas été reprise.
flashback-pays-nothing = Rien ne se gagne dans un souvenir : ouvrez la mission dans un autre fil, ou sans récompense.
undo-kind-story = un changement de mission ou de souvenir
flashback-set = { $is_on ->
        [yes] ⏪ Ici, c'est un souvenir : on y lance sans blessure ni effet, et rien n'y change les personnages.
       *[no] Ce fil revient au présent.
    }
flashback-changes-nothing = Ce fil est un souvenir : ni scène, ni blessure, ni soin, ni don ne s'y font. Passez par un autre salon.
flashback-in-scene = Une scène est ouverte ici. Terminez-la, ou jouez le souvenir dans un autre fil.
rolled-flashback = ⏪ Souvenir : rien ne change au présent
panel-action-enlist = 📜 Rejoindre la mission
panel-action-mission = 📜 Ouvrir une mission ici
panel-action-close = 📕 Clore cette histoire, et payer sa mission
panel-action-flashback = ⏪ Faire de ce fil un souvenir
panel-action-present = ⏩ Ramener ce fil au présent
panel-action-stories = 🗺️ Histoires et missions
pick-places = Combien de places ?
box-title = Titre
box-reward = Récompense, comme 5 xp, 20 Pièces
topic-campaign = Mener une campagne : missions, mondes, efforts
help-campaign =
    `/story open places:4 reward:5 xp, 20 Pièces` affiche une mission, et `/story close` la paie.
    `/world start` apporte la monnaie et les objets d'un monde, et `/world end` les reprend.
    `/ask FOR characters:story goal:12` lance un effort commun ; `goal:tous` donne un verdict de groupe.
    `/npc name:Ombre hidden:True` cache un PNJ, `surprise` ouvre une embuscade, et `flashback` fait d'un fil un souvenir.

cmd-story = Les histoires : qui est attendu, et le livre
cmd-story-open = Suivre l'histoire de ce salon ou de ce fil
opt-story-open-characters = Qui y écrit, séparés par des virgules
cmd-story-close = Clore cette histoire
cmd-story-leave = Ne plus suivre cette histoire
cmd-story-list = Voir qui est attendu où, et ce qui s'est endormi
cmd-story-reminders = Couper ou rétablir mes rappels d'histoires
cmd-recap = Ce qui s'est passé depuis mon dernier message
story-opened = 📖 Histoire ouverte dans { $story }, avec { $writers }. `/pending` dira à chacun quand c'est à lui d'écrire.
story-closed = 📕 L'histoire est close et n'attend plus personne. `/story export` en fait un livre, et `/story open` la rouvre.
story-left = Cette histoire ne vous attend plus. Faites-y parler un personnage pour la reprendre.
story-none = Aucune histoire n'est ouverte ici. `/story open` en commence une.
story-not-yours = Cela revient à qui a ouvert cette histoire, ou au MJ. `/story leave` vous en fait sortir.
story-title-too-long = Ce titre est trop long : { $limit } caractères au plus.
story-list-empty = Vous ne suivez aucune histoire. Faites parler un personnage dans un fil, ou tapez `/story open`.
story-last = dernier message { $when }
story-quiet = 💤 en sommeil, dernier message { $when }
story-awaits = attend { $who }
story-reminder = 📖 L'histoire vous attend, quand vous aurez un moment. `/recap` vous remet dans le bain.
button-no-reminders = Ne plus me le rappeler
story-reminders = { $enabled ->
    [yes] Je vous ferai signe, une fois, quand une histoire vous attendra.
   *[no] Plus de rappel d'histoire pour vous. `/story reminders enabled:True` les rétablit.
    }
pending-stories = **À vous d'écrire**
recap-title = 📖 **Depuis votre dernier message** dans { $place }
recap-writers = Ont écrit : { $names }
recap-nobody = Personne n'a écrit.
recap-resume = [Reprendre la lecture]({ $url })

panel-action-recap = 📖 Ce que j'ai manqué
