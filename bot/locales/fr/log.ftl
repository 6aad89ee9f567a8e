log-title = **Journal du serveur**
log-title-of = **Journal { DE($name) }{ $name }**
log-empty = Le journal est vide. Essayez `/test 5D`.
log-against = contre le n° { $number }
log-wounds =
    { $count ->
        [one] 1 blessure
       *[other] { $count } blessures
    }
log-moved = Santé { $before } → { $after }
log-days =
    { $days ->
        [one] 1 jour
       *[other] { $days } jours
    }
export-part = Le journal, du plus ancien au plus récent : fichier n° { $part }.
export-complete = L'export est complet, en { $parts } fichiers.

## Kinds of entry

log-test = Test
log-oppose = Confrontation
log-initiative = Initiative
log-heal = Essai de récupération
log-firstaid = Premiers secours
log-damage = Dés de l'arme
log-free = Dés libres
log-secret = Jet secret
log-blind = Jet à l'aveugle
log-hidden = Réservé au MJ
log-elsewhere = Dans un salon privé
log-reveal = Jet révélé
log-wound = Blessure
log-health = Santé fixée par le MJ
log-healing = Soin
log-recovery = Repos
log-time = Le temps passe
log-undo = Annulation
log-turn = Fin de tour
log-turn_skipped = Tour passé
log-scene_leave = Sortie de scène
log-scene_end = Fin de scène
log-withdrawn = Retrait
log-created = Fiche créée
log-edited = Fiche modifiée
log-proposed = Changement proposé
log-approved = Fiche validée
log-rejected = Fiche refusée
log-transferred = Personnage transmis
log-deleted = Fiche supprimée
log-defence = Défense réglée
log-weapon_set = Arme enregistrée
log-weapon_removed = Arme retirée
log-setup = Réglages modifiés

## Odds and luck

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
log-nothing-earlier = Il n'y a rien de plus ancien dans le journal.
log-announced = Annonce
log-assist = Coup de main
log-lapsed = Sans suite, faute d'accord ou de MJ
log-orders = Ordres
log-unwitnessed = sans témoin
log-wait =
    { $kind ->
        [offer] une proposition
        [duel] une attaque
        [wound] des blessures
        [announcement] une annonce
        [invitation] une invitation
       *[other] une demande
    }
log-ledger = Compte
log-effect = Effet
log-effect_removed = Effet retiré
log-used = Usage
log-advance = Progression
log-rules = Règles maison
log-move = { $what } { $amount } → { $balance }
log-why =
    { $why ->
        [grant] décision du MJ
        [start] dotation de départ
        [buy] achat
        [sell] vente
        [use] usage
        [advance] progression
        [undo] annulation
       *[gift] don
    }
export-progress = Export en cours : { $percent } %.
erase-progress = Effacement en cours : { $percent } %. Il ira à son terme, même si je redémarre.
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
chart-faces = { $game } : { $count } d{ $sides }
chart-fair = Des dés honnêtes : { $chance } par face
chart-likeliest = Le plus probable : { $result }, à { $chance }.
chart-alt-test = Diagramme en barres. { $heading }. { $likeliest }
chart-alt-sides = Diagramme en barres des deux camps. { $above }. { $own } { $below }. { $other }
chart-alt-faces = Diagramme en barres. { $heading }. Part de chaque face : { $each }. { $fair }.
chart-alt-marked = { $chart } Chances de réussir, { $caption }.
