budget-left =
    { $what }: { $spent } of { $budget }{ $gap ->
        [0] {""}
       *[other] , **{ $gap } left**
    }
budget-over = ⚠️ { $what }: { $spent } of { $budget }, **{ $gap } over**
sumnium-check = { $trait } · { $pool }
sumnium-check-speciality = { $trait } ({ $speciality }) · { $pool }
sumnium-result =
    { $score ->
        [one] 1 success
       *[other] { $score } successes
    }
sumnium-difficulty =
    difficulty { $value }{ $value ->
        [0] {" "}(easy)
        [1] {" "}(fairly easy)
        [2] {" "}(medium)
        [3] {" "}(hard)
        [4] {" "}(very hard)
       *[other] {""}
    }
sumnium-impossible = impossible
sumnium-verdict-success =
    ✅ **Success**, { $margin ->
        [0] just enough
       *[other] { $margin } more than needed
    }
    { sumnium-result } against { $difficulty }
sumnium-verdict-exceptional =
    🌟 **Exceptional success**, { $margin } more than needed
    { sumnium-result } against { $difficulty }
sumnium-verdict-failure =
    ❌ **Failure**, { $margin } short
    { sumnium-result } against { $difficulty }
sumnium-verdict-critical =
    💀 **Critical failure**, { $margin } short
    No success against { $difficulty }
sumnium-verdict-none = 💀 **Critical failure**: no success
sumnium-verdict-open = 🎲 **{ sumnium-result }**, enough for { $met }
sumnium-verdict-automatic =
    { $outcome ->
        [success] ✅ **Success** with no roll: it is easy
       *[failure] ❌ **Failure** with no roll: it is impossible
    }
sumnium-untrained = { $speciality } is not on the sheet: 0R.
sumnium-mod = including { $mod }D
sumnium-granted = including +{ $count }R
sumnium-luck = **{ sumnium-result }**, { NUMBER($fair, maximumFractionDigits: 1) } expected
sumnium-dice-limit = A pool has from 0 to { $limit } dice, bonus included.
sumnium-rerolls-limit = A pool has from 0 to { $limit } Relances, speciality included.
sumnium-bare-speciality = A bare pool has no speciality. Write its Relances, as in `5D 2R`.
sumnium-bad-difficulty = “{ $typed }” is not a difficulty. Write a number from 0 to { $limit }, or easy, fairly easy, medium, hard, very hard or impossible.
sumnium-unknown-trait = “{ $typed }” is neither an Aptitude ({ $traits }) nor a speciality of { $name }. Examples: `BAT spe:Mains_nues diff:3`, or `5D 2R`.
sumnium-detail-age = Age
sumnium-detail-concept = Concept
sumnium-group-traits = **Aptitudes**
sumnium-group-specialities = **Spécialités**
sumnium-group-assets = **Atouts**
sumnium-score = { $score }D
sumnium-level = { $level }R
sumnium-cost = · { $cost } PAt
sumnium-score-name =
    { $score }D · { $score ->
        [0] Impaired (needs the GM's consent)
        [1] Poor
        [2] Mediocre
        [4] Good
        [5] Excellent
        [6] Genius (needs the GM's consent)
       *[3] Average
    }
sumnium-level-name =
    { $level }R · { $level ->
        [1] Gifted (5 points)
        [2] Skilled (15 points)
        [3] Expert (30 points)
       *[0] Novice (take it off)
    }
sumnium-page-traits = Aptitudes
sumnium-page-specialities = Spécialités
sumnium-page-assets = Atouts
sumnium-guide-traits = Share out your dice: the second menu sets the Aptitude shown, then moves on to the next.
sumnium-guide-specialities = Choose an Aptitude, then a Spécialité: each Relance rerolls a failed die.
sumnium-guide-assets = The menu describes each Atout. In play, name it with `using`: `/rules show` says what it is worth at this table.
sumnium-budget-dice = Aptitude dice
sumnium-budget-points = Spécialité points
sumnium-budget-assets = Atout points
sumnium-over-trait = { $trait } is at { $score }D, and an Aptitude runs from 1D to 5D
sumnium-over-free = { $asset } costs nothing, and an Atout is worth at least 1 PAt
sumnium-over-price = { $asset } is at { $cost } PAt, and its price is { $price }
sumnium-sheet-level = { $what }: { $typed }R does not exist, a Spécialité runs from 0R to { $limit }R.
sumnium-sheet-no-level = { $what } has no whole level: write for instance “{ $what } 1R”.
sumnium-sheet-no-cost = { $what } has no cost: write for instance “{ $what } 2 PAt”.
sumnium-topic = Read the rules of Sumnium Mundum
sumnium-help =
    Roll as many d6 as the Aptitude. **4, 5 and 6** are successes. A 6 explodes (→): it counts and is rolled again. Each Relance (↻) of a Spécialité rerolls a failed die.

    It takes 1 success for *fairly easy*, 2 for *medium*, 3 for *hard* and 4 for *very hard*. No success is a critical failure.

    At creation: 35D of Aptitudes (1D to 5D), 30 points of Spécialités (5, 15 or 30 for 1R, 2R or 3R) and 5 PAt of Atouts.

    These dice are a variant of Corpus Mechanica, by Anthony « Yno » Combrexelle (CC BY-NC-SA 3.0 France).
sumnium-sheet-near-miss = "{ $typed }" looks like the Atout { $name }. Correct the name or, if it is your own invention, make it less alike.
sumnium-over-resembles = { $asset } looks much like the Atout { $name }
sumnium-over-contacts = { $count } Contacts for { $cost } PAt, where each costs 1 PAt
sumnium-over-family = "{ $typed }" is not a family of powers ({ $families })
sumnium-not-speciality = { $trait } is an Aptitude, not a Spécialité. Roll it alone, or remove `spe`.
sumnium-over-health = Santé is { $size }, instead of 6
sumnium-asset-aptitude = One more Aptitude die to share out.
sumnium-asset-specialite = One more Spécialité, at 1R.
sumnium-asset-carriere = A trade that sometimes earns Relances or an easier task.
sumnium-asset-contacts = People you know among guests from other worlds, at 1 PAt each.
sumnium-asset-reputation = Asgard's non-player characters have heard of you.
sumnium-asset-jaimelabysse = The space between worlds is home to you, and drops you hints.
sumnium-asset-illumination = An answer sometimes comes without your looking for it.
sumnium-asset-maitrisepouvoir = You have a firmer hold on the families of powers that you name.
sumnium-asset-resistancecontrecoup = You bear the backlash of powers better.
sumnium-asset-toujoursactif = Missions are offered to you first.
sumnium-asset-blackfriday = At the Boutique, the sales never end for you.
sumnium-chart = Chances by number of successes
sumnium-sheet-bonus-die = Your Aptitudes come to 35D, without this Atout's die: write “{ $trait } { $score }” among them.
