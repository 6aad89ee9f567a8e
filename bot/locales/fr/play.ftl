## Rolls

roll-number = Jet n° { $number }
roll-numbers = Jets n° { $numbers }
roll-short = n° { $number }
rolled-by-gm = Lancé par le MJ
outcome =
    { $outcome ->
        [critical] échec critique
        [failure] échec
        [exceptional] réussite exceptionnelle
        [win] victoire
        [draw] égalité
        [loss] défaite
       *[success] réussite
    }
free-total = **Total : { $total }**
chance = { $chance } de chances
chance-was = Chances de réussite : { $chance }
secret-notice = 🤫 { $user } a fait un jet secret : n° { $number }.
secret-revealed = Le jet n° { $number } de { $user } est révélé.
post-not-rolled = ⚠️ **Pas de jet pour « { $typed } »**

## Confrontations

duel-won = 🏆 **{ $winner } l'emporte**, { $high } contre { $low } (marge de { $margin })
duel-drawn = 🤝 **Égalité**, { $high } partout
duel-settled = réglé, { $own } contre { $other } (jet n° { $number })
duel-attack = Attaque : { $terms }
duel-defence = Défense : { $terms }
duel-reason =
    { $reason ->
        [imposed] ⚠️ C'est l'attaquant qui a fixé ces conditions de défense.
       *[out_of_turn] ⚠️ Cette attaque est faite hors de son tour, ou n'est pas la première du tour.
    }
duel-no-dice = Les dés attendent sa réponse.
handicap = handicap { $handicap }
handicapped = { $result }, moins { $handicap } de handicap : **{ $score }**
blow =
    💥 { $weapon } : **{ $count ->
        [0] aucune blessure
        [one] 1 blessure
       *[other] { $count } blessures
    }** pour { $victim }
blow-unarmed = { $striker } n'a pas d'arme de tir : { $victim } s'en sort sans blessure. Nommez-en une avec `weapon`, ou une fois pour toutes avec `/character defence`.
blow-waits = Hors d'une scène, les blessures attendent l'accord de la victime ou du MJ.
choose-speciality = Avec quelle Spécialité ?

## What waits

wait-turn = Tour { DE($name) }{ $name }
wait-duel = { $other } affronte { $name }
wait-request = Jet demandé à { $name }
wait-wound = Blessures à accepter pour { $name }
wait-approval = Fiche { DE($name) }{ $name } à valider
wait-id = id { $id }
wait-ended =
    { $status ->
        [withdrawn] retiré
        [lapsed] sans suite
        [rejected] refusé
       *[done] réglé
    }
wound-waits =
    { $weapon } : { $count ->
        [one] 1 blessure
       *[other] { $count } blessures
    }, si vous les acceptez.
declined-withdrawn = C'est retiré : on n'attend plus { $names }.
declined-handed = Le MJ est prévenu et décidera pour { $names }.
handed-over =
    { $kind ->
        [wound] { $name } conteste { $count ->
                [one] 1 blessure
               *[other] { $count } blessures
            }
        [duel] { $name } conteste l'attaque { DE($other) }{ $other }
       *[other] { $name } conteste le jet demandé
    } dans { $place }. Au MJ de trancher.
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
pending-mine = **On vous attend**
pending-others = **On attend les autres**
pending-down = **À 0 de Santé**
pending-nothing = Rien ne vous attend sur ce serveur.
reminder-player = ⏰ Petit rappel : la table vous attend. `/pending` dit pour quoi.
reminder-gm = ⏰ MJ, le délai est écoulé : faut-il continuer sans attendre ?

## Scenes

initiative-title = Initiative
initiative-late = Entrée en scène
ranked = **{ $position }** · { $name }
tie-break = départage : somme { $total }
simultaneous = en même temps
choose-fighters = Qui se bat ?
fighters-prompt = Cochez les combattants ({ $count } pour l'instant). Pour un malus, écrivez plutôt la liste : `/initiative Maëlle, Tiago -1`.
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
undone = ↩️ Le MJ a annulé { $what }. Les dés lancés restent au journal.
undo-kind =
    { $kind ->
        [wound] une blessure
        [healing] un soin
        [turn] une fin de tour
        [time] un passage du temps
        [initiative] une ouverture de scène
        [scene_add] une entrée en scène
        [scene_remove] une sortie de scène
        [scene_end] une fin de scène
        [roll] un jet
        [reveal] la révélation d'un jet
        [challenge] une attaque
        [request] une demande de jet
        [withdrawal] un retrait
        [creation] une création de personnage
        [edit] une modification de fiche
        [approval] une décision sur une fiche
        [transfer] un changement de joueur
        [deletion] une suppression de personnage
        [defence] un réglage de défense
        [weapon] une modification d'arme
        [setup] un changement de réglages
       *[health] un changement de Santé
    }

## Health

health-numbers = Santé { $health }/{ $size }
health-unhurt = indemne
health-hurt = blessures légères
health-grave = blessures graves
health-down = sans connaissance et à l'agonie
health-is = **{ $name }** : { $health }
health-moved = **{ $name }** : { $health } (avant : { $before })
health-set = Par décision du MJ, { $change }
wounded =
    💥 **{ $count ->
        [one] 1 blessure
       *[other] { $count } blessures
    }** pour { $victim }
fell = 💤 **{ $name }** tombe à 0 de Santé dans { $channel }, sans connaissance et à l'agonie. La suite dépend des premiers secours (`/firstaid`) ou du MJ (`/health`).
when-real = le { $at } ({ $left })
when-story = dans { $hours } h d'histoire
when-held = après la scène
heal-free =
    Le repos a rendu { $count ->
        [one] 1 point
       *[other] { $count } points
    }.
heal-next = Prochain point de Santé et prochain essai { $when }.
heal-whole = Il n'y a plus rien à soigner.
heal-used = L'essai de cette période a déjà servi.
heal-down = À 0, on ne se relève pas tout seul : il faut des premiers secours (`/firstaid`) ou une décision du MJ (`/health`).
heal-held = La récupération est suspendue tant que dure la scène de { $channels }. Le MJ peut la terminer ici, ou avec `/scene end`.
aid-patient = Premiers secours à { $change }
time-passed =
    🌙 **{ $days ->
        [one] Un jour passe
       *[other] { $days } jours passent
    }.**
time-held = **{ $name }** ne récupère pas : la scène de { $channel } est encore ouverte
time-nobody = Personne ne regagne de point.
turn-ended = Ce tour est fini. On attend encore ceux qui jouent en même temps.
undo-named = { $what } ({ $names })
dismissed =
    Le MJ a tranché : { $kind ->
        [wound] { $name } ne subit aucune blessure
        [duel] l'attaque contre { $name } n'a pas lieu
       *[other] { $name } n'a pas à lancer
    }.
wound-taken =
    { $name } encaisse { $count ->
        [one] 1 blessure
       *[other] { $count } blessures
    }.
approval-ended =
    La fiche { DE($name) }{ $name } { $status ->
        [done] est validée
        [rejected] est refusée
       *[other] n'attend plus le MJ
    }.
health-next = Prochain point de Santé { $when }.
health-may-attempt = `/heal` peut en tenter un dès maintenant.
free-counted =
    {"*"}*{ $total ->
        [one] { $total } réussite
       *[other] { $total } réussites
    }**
free-totals = **Totaux : { $totals }**
free-outcome =
    { $outcome ->
        [success] ✅ **Réussite**
       *[failure] ❌ **Échec**
    }
