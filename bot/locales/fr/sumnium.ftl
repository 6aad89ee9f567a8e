budget-left =
    { $what } : { $spent } sur { $budget }{ $gap ->
        [0] {""}
       *[other] , **il en reste { $gap }**
    }
budget-over = ⚠️ { $what } : { $spent } sur { $budget }, **{ $gap } de trop**
sumnium-check = { $trait } · { $pool }
sumnium-check-speciality = { $trait } ({ $speciality }) · { $pool }
sumnium-result =
    { $score ->
        [one] { $score } réussite
       *[other] { $score } réussites
    }
sumnium-difficulty =
    difficulté { $value }{ $value ->
        [0] {" "}(facile)
        [1] {" "}(relativement facile)
        [2] {" "}(moyenne)
        [3] {" "}(difficile)
        [4] {" "}(très difficile)
       *[other] {""}
    }
sumnium-impossible = impossible
sumnium-verdict-success =
    ✅ **Réussite**, { $margin ->
        [0] tout juste
       *[other] { $margin } de plus qu'il n'en fallait
    }
    { sumnium-result } pour une { $difficulty }
sumnium-verdict-exceptional =
    🌟 **Réussite exceptionnelle**, { $margin } de plus qu'il n'en fallait
    { sumnium-result } pour une { $difficulty }
sumnium-verdict-failure =
    ❌ **Échec**, il en manque { $margin }
    { sumnium-result } pour une { $difficulty }
sumnium-verdict-critical =
    💀 **Échec critique**, il en manque { $margin }
    Aucune réussite pour une { $difficulty }
sumnium-verdict-none = 💀 **Échec critique** : aucune réussite
sumnium-verdict-open = 🎲 **{ sumnium-result }**, assez pour une { $met }
sumnium-verdict-automatic =
    { $outcome ->
        [success] ✅ **Réussite** sans jet : c'est facile
       *[failure] ❌ **Échec** sans jet : c'est impossible
    }
sumnium-untrained = { $speciality } n'est pas sur la fiche : 0R.
sumnium-mod = dont { $mod }D
sumnium-granted = dont +{ $count }R
sumnium-luck = **{ sumnium-result }**, pour { NUMBER($fair, maximumFractionDigits: 1) } en moyenne
sumnium-dice-limit = Un jet compte de 0 à { $limit } dés, bonus compris.
sumnium-rerolls-limit = Un jet compte de 0 à { $limit } Relances, Spécialité comprise.
sumnium-bare-speciality = Un simple nombre de dés n'a pas de Spécialité. Écrivez ses Relances, comme `5D 2R`.
sumnium-bad-difficulty = « { $typed } » n'est pas une difficulté. Écrivez un nombre de 0 à { $limit }, ou bien facile, relativement facile, moyenne, difficile, très difficile ou impossible.
sumnium-unknown-trait = « { $typed } » n'est ni une Aptitude ({ $traits }) ni une Spécialité { DE($name) }{ $name }. Exemples : `BAT spe:Mains_nues diff:3`, ou `5D 2R`.
sumnium-detail-age = Âge
sumnium-detail-concept = Concept
sumnium-group-traits = **Aptitudes**
sumnium-group-specialities = **Spécialités**
sumnium-group-assets = **Atouts**
sumnium-score = { $score }D
sumnium-level = { $level }R
sumnium-cost = · { $cost } PAt
sumnium-score-name =
    { $score }D · { $score ->
        [0] Handicapé (avec l'accord du MJ)
        [1] Mauvais
        [2] Médiocre
        [4] Bon
        [5] Excellent
        [6] Génie (avec l'accord du MJ)
       *[3] Moyen
    }
sumnium-level-name =
    { $level }R · { $level ->
        [1] Doué (5 points)
        [2] Compétent (15 points)
        [3] Expert (30 points)
       *[0] Novice (la retirer)
    }
sumnium-page-traits = Aptitudes
sumnium-page-specialities = Spécialités
sumnium-page-assets = Atouts
sumnium-guide-traits = Répartissez vos dés : le second menu règle l'Aptitude affichée, puis passe à la suivante.
sumnium-guide-specialities = Choisissez une Aptitude, puis une Spécialité : chaque Relance rejoue un dé raté.
sumnium-guide-assets = Chaque Atout est décrit dans le menu. En jeu, nommez-le avec `using` : `/rules show` dit ce qu'il rapporte à cette table.
sumnium-budget-dice = Dés d'Aptitudes
sumnium-budget-points = Points de Spécialités
sumnium-budget-assets = Points d'Atouts
sumnium-over-trait = { $trait } est à { $score }D, alors qu'une Aptitude va de 1D à 5D
sumnium-over-free = { $asset } ne coûte rien, alors qu'un Atout vaut au moins 1 PAt
sumnium-over-price = { $asset } est à { $cost } PAt, alors que son prix est de { $price }
sumnium-sheet-level = { $what } : { $typed }R n'existe pas, une Spécialité va de 0R à { $limit }R.
sumnium-sheet-no-level = Il manque un niveau entier à { $what } : écrivez par exemple « { $what } 1R ».
sumnium-sheet-no-cost = Il manque le coût de { $what } : écrivez par exemple « { $what } 2 PAt ».
sumnium-topic = Lire les règles de Sumnium Mundum
sumnium-help =
    On lance autant de d6 que l'Aptitude. **4, 5 et 6** sont des réussites. Un 6 explose (→) : il compte et se rejoue. Chaque Relance (↻) d'une Spécialité rejoue un dé raté.

    Il faut 1 réussite pour *relativement facile*, 2 pour *moyenne*, 3 pour *difficile* et 4 pour *très difficile*. Aucune réussite, c'est un échec critique.

    À la création : 35D d'Aptitudes (de 1D à 5D), 30 points de Spécialités (5, 15 ou 30 pour 1R, 2R ou 3R) et 5 PAt d'Atouts.

    Ces dés sont une variante de Corpus Mechanica, d'Anthony « Yno » Combrexelle (CC BY-NC-SA 3.0 France).
sumnium-sheet-near-miss = « { $typed } » ressemble à l'Atout { $name }. Corrigez le nom ou, si c'est une invention, éloignez-le de celui-là.
sumnium-over-resembles = { $asset } ressemble beaucoup à l'Atout { $name }
sumnium-over-contacts = { $count } Contacts pour { $cost } PAt, alors que chacun coûte 1 PAt
sumnium-over-family = « { $typed } » n'est pas une famille de pouvoirs ({ $families })
sumnium-not-speciality = { $trait } est une Aptitude, pas une Spécialité. Lancez-la seule, ou retirez `spe`.
sumnium-over-health = La Santé est de { $size }, au lieu de 6
sumnium-asset-aptitude = Un dé d'Aptitude de plus à répartir.
sumnium-asset-specialite = Une Spécialité de plus, à 1R.
sumnium-asset-carriere = Un métier qui vaut parfois des Relances ou une tâche plus facile.
sumnium-asset-contacts = Des connaissances parmi les invités d'autres mondes, à 1 PAt chacune.
sumnium-asset-reputation = Les PNJ d'Asgard ont entendu parler de vous.
sumnium-asset-jaimelabysse = L'entre-mondes vous est familier, et vous souffle des indices.
sumnium-asset-illumination = Une réponse vous vient parfois sans l'avoir cherchée.
sumnium-asset-maitrisepouvoir = Vous tenez mieux les familles de pouvoirs que vous nommez.
sumnium-asset-resistancecontrecoup = Vous encaissez mieux le Contrecoup des pouvoirs.
sumnium-asset-toujoursactif = Les missions vous sont proposées en premier.
sumnium-asset-blackfriday = À la Boutique, c'est toujours les soldes pour vous.
sumnium-chart = Chances par nombre de réussites
sumnium-sheet-bonus-die = Vos Aptitudes font 35D, sans le dé de cet Atout : écrivez « { $trait } { $score } » parmi elles.
