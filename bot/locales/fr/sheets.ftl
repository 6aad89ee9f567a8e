## Reading

on-line = Ligne { $line } : { $text }
sheet-unreadable =
    Je n'ai rien enregistré : cette fiche a { $count ->
        [one] un défaut
       *[other] { $count } défauts
    } à corriger.
sheet-not-recognised = Je ne vois pas de fiche dans ce texte. Il faut un nom et des scores, comme `Nom : Maëlle` puis `AG 5, CONN 3…` ; sinon, `/character create` vous guide.
sheet-unused = **Ce qui ne compte pas dans les jets**
sheet-no-name = Il manque le nom : ajoutez une ligne `Nom : …`.
sheet-missing = Il manque { $traits } : écrivez par exemple « { $example } 3 ».
sheet-twice = { $what } figure deux fois : n'en gardez qu'une.
sheet-field-twice = « { $typed } » redonne ce que dit déjà la ligne { $first } : une seule fiche à la fois.
sheet-not-number = { $what } attend un nombre entier, et non « { $typed } ».
sheet-score = { $what } va de 0 à { $limit }, et non { $typed }.
sheet-health = La Santé va de 0 à { $limit }, pour une jauge d'au moins 1.
sheet-two-traits = { $first } et { $second } ne vont pas ensemble : gardez-en un seul.
sheet-which-trait = { $what } peut relever de plusieurs Aptitudes ({ $traits }) : précisez, comme « { $what } ({ $example }) ».
sheet-no-trait = De quelle Aptitude relève { $what } ? Écrivez par exemple « { $what } ({ $example }) ».
sheet-too-many = { $what } est de trop : cette liste s'arrête à { $limit }.
sheet-too-long = « { $typed } » est trop long : { $limit } caractères au plus.
sheet-nameless = Il y a un niveau ou un coût sans nom : ajoutez le nom.
stats-unread = Je n'ai rien créé, car je ne comprends pas tout `stats`. Exemple : `BAT 4, AG 3, Krav-Maga (BAT) 2R`.
name-empty = Le nom est vide : il lui faut au moins une lettre.
name-too-long = Le nom est trop long : { $limit } caractères au plus.
name-is-pool = « { $name } » se lirait comme un nombre de dés : choisissez un autre nom.
name-has-comma = « { $name } » contient une virgule, qui sépare les noms dans une liste : retirez-la.
name-ends-signed = « { $name } » finit par un nombre signé, qui se lirait comme un malus : retirez le signe.
json-broken = le JSON est mal formé à la colonne { $column } ; vérifiez virgules, guillemets et accolades.
json-not-sheet = Ce JSON n'est pas une fiche : il faut un seul objet avec `system`, `name` et `traits`, comme en donne `/character export`.
json-format = Je lis le format { $known }, pas le format { $typed } : le bot doit être mis à jour.
json-wrong-type = « { $what } » n'a pas la forme attendue : comparez avec un `/character export`.
json-unknown-trait = « { $typed } » n'existe pas dans ce jeu : vérifiez l'orthographe.
file-too-large = Ce fichier dépasse { $limit } Kio, bien plus qu'une fiche. Ne gardez que le texte de la fiche.
sheet-too-much = Ce texte a bien plus de lignes, de listes ou de mots qu'une fiche. Ne gardez que la fiche.
file-picture = Je ne lis pas les images. Collez le texte de la fiche avec `/character import`, sans fichier.
file-pdf = Je ne lis pas les PDF. Copiez le texte de la fiche et collez-le avec `/character import`, sans fichier.
file-not-text = Ce fichier n'est pas du texte brut. Enregistrez-le en .txt, ou collez son texte avec `/character import`.
file-unreachable = Je n'ai pas pu télécharger ce fichier. Envoyez-le de nouveau.
form-sheet-title = Fiche de personnage
form-sheet = Votre fiche
form-sheet-more = Suite de la fiche
form-sheet-hint = Collez-la telle quelle : Nom : Maëlle / AG 5, CONN 3… / Mains nues 1R

## Storing

name-taken = Le nom { $name } est déjà pris sur ce serveur. Choisissez-en un autre.
name-replace = { $name } existe déjà. Remplacer sa fiche par celle-ci ? Sa Santé et son journal ne changeront pas.
post-not-yours = Cette fiche a été publiée par quelqu'un d'autre, qui peut l'importer, tout comme le MJ. Pour la reprendre à votre compte, collez-la avec `/character import`.
player-full = Un joueur a { $limit } personnages au plus. Supprimez-en un avec `/character delete`.
server-full = Un serveur a { $limit } personnages au plus. Le MJ peut en supprimer avec `/character delete`.
edit-other-game = Cette fiche n'est pas du même jeu que { $name }. Importez-la sous un autre nom.
edit-too-long = Cette fiche ne tient pas dans un formulaire. Passez par `/character export`, puis `/character import`.
saved-created = **{ $name }** peut jouer. Essayez `/test { $example }`. Voici ce que j'ai compris ; `/character edit` le corrige.
saved-updated = La fiche { DE($name) }**{ $name }** est à jour.
saved-waiting = Telle quelle, la fiche { DE($name) }**{ $name }** attend l'accord du MJ.
saved-proposed = Les changements { DE($name) }**{ $name }** attendent l'accord du MJ. D'ici là, l'ancienne fiche reste valable.
sheet-changes = **Changements**
sheet-over = **Hors des règles de création**
sheet-health-kept = La Santé écrite sur la fiche est ignorée : elle ne change qu'en jeu.
change-altered = { $what } : { $before } → { $after }
change-added = { $what } : ajout ({ $after })
change-removed = { $what } : retrait ({ $before })
budget-left =
    { $what } : { $spent } sur { $budget }{ $gap ->
        [0] {""}
       *[other] , **il en reste { $gap }**
    }
budget-over = ⚠️ { $what } : { $spent } sur { $budget }, **{ $gap } de trop**
price-fixed = { $low } PAt
price-range = { $low } à { $high } PAt
price-from = { $low } PAt ou plus
sheet-approved = ✅ Le MJ a validé la fiche { DE($name) }**{ $name }**.
sheet-rejected = ❌ Le MJ a refusé ce que proposait la fiche { DE($name) }**{ $name }**. Vous pouvez la reprendre avec `/character edit`.
nothing-to-approve = Rien n'attend de validation pour { $name }. Voyez `/pending`.
awaits-approval = ⏳ attend l'accord du MJ
was-rejected = ❌ fiche refusée par le MJ
npc-created =
    { $count ->
        [one] ✅ PNJ créé : **{ $first }**.
       *[other] ✅ { $count } PNJ créés, de **{ $first }** à **{ $last }**.
    } Les joueurs ne voient pas cette fiche.
npc-label = PNJ
played-by = Personnage de { $user }
roster-next = prochain point { $when }
exported = Voici la fiche { DE($name) }{ $name }. `/character import` la relit telle quelle.
character-chosen =
    Vous jouez désormais **{ $name }** { $here ->
        [yes] dans ce salon
       *[no] sur ce serveur
    }.
defence-state =
    Défense automatique : { $auto ->
        [yes] oui
       *[no] non
    } · Spécialité de défense : { $spe } · Arme habituelle : { $weapon }
defence-hint = Avec `auto:True`, les confrontations se règlent sans vous attendre. `aucune` retire la Spécialité ou l'arme.
delete-confirm = Supprimer **{ $name }** pour de bon ? Ses jets restent au journal, et `/character export` en garde une copie.
delete-needs-gm =
    { $name } { $reason ->
        [wounded] a des blessures
        [scene] est dans une scène
       *[awaited] doit encore répondre à quelque chose
    } : demandez sa suppression au MJ.
deleted = La fiche { DE($name) }**{ $name }** est supprimée.
transferred = **{ $name }** appartient désormais à { $user }.
transfer-to-bot = Un bot ne peut pas jouer de personnage. Choisissez un membre.

## Guided creation

guide-unnamed = Personnage sans nom
guide-name = Identité
guide-finish = Terminer
guide-discard = Abandonner
guide-discard-confirm = Abandonner cette fiche ? Sinon, elle vous attend pendant 30 jours.
guide-discarded = Fiche abandonnée. `/character create` en commence une autre.
guide-kept = Tout est gardé : /character create reprend où vous en étiez.
guide-gauge = Jauge de Santé : { $size }
guide-needs-name = Il manque le nom : appuyez sur « Identité ».
guide-pick-score = Niveau en { $trait }…
guide-pick-speciality = Ajouter ou modifier…
guide-pick-level = Niveau en { $name }…
guide-pick-asset = Ajouter ou modifier un Atout
guide-invent = En inventer…
field-name = Nom
field-gauge = Jauge de Santé (facultative)
field-cost = Coût en PAt (0 pour le retirer)
field-detail = Détail
roster-unknown-game = ⚠️ jeu inconnu
character-other-here = Ici, c'est toujours **{ $name }** qui lance ; pour que ce soit { $chosen }, ajoutez `here:True`.
delete-group-confirm = Supprimer tout le groupe **{ $name }** ({ $count } PNJ) ? Ses jets restent au journal.
form-proposal-aside = Voici la fiche en vigueur, sans les changements que son joueur propose.
field-reason = Ce qu'il faut revoir
field-age = Âge
field-concept = Concept
field-people = Peuple
field-archetype = Archétype
sheet-two-numbers = { $what } : « { $typed } » donne deux valeurs. N'écrivez que la bonne, bonus compris.
sheet-name-unclear = Je ne sais pas où s'arrête le nom dans « { $typed } ». Laissez-le seul, et mettez le reste sur une autre ligne.
file-encoding = Je ne reconnais pas l'encodage de ce fichier, et ses accents seraient abîmés. Enregistrez-le en UTF-8, ou collez son texte avec `/character import`.
saved-to-check = ✏️ **La fiche est gardée, mais relisez ceci.**
sheet-proposal-kept = La proposition du joueur n'est pas appliquée : elle attend toujours votre avis.
guide-which-game = À quel jeu jouez-vous ? Cette fiche est pour **{ $game }** ; pour un autre, touchez son nom tout en bas.
button-correct = Corriger
field-notes = Notes
notes-cut = Les notes s'arrêtent à { $lines } lignes ou { $size } caractères : la suite n'est pas gardée.
sheet-noted = **Gardé dans les notes**
sheet-holdings-kept = Un import ne change ni les biens ni les effets : voyez `/give` et `/effect`.
sheet-goods-offered = L'argent et l'équipement de la fiche sont proposés au MJ.
asset-described = **{ $name }** ({ $price }) : { $text }
