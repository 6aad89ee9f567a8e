cmd-character-import = Coller une fiche, ou joindre son fichier
cmd-character-edit = Modifier une fiche

menu-import = Importer cette fiche
quoted = « { $text } »
vanished-names = Il faudra faire sans { $names }.
no-weapon = aucune
sheet-unknown-game = La fiche « { $name } » est d'un jeu que je ne connais pas ({ $game }). Elle reste exportable avec `/character export`, et `/character delete` la supprime.
extras-created =
    { $count ->
        [one] **{ $first }** entrera
       *[other] Vos { $count } figurants, de **{ $first }** à **{ $last }**, entreront
    } en scène si les autres joueurs sont d'accord.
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
stats-unread = Je n'ai rien créé, car je ne comprends pas tous ces scores. Exemple : `BAT 4, AG 3, Krav-Maga (BAT) 2R`.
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
name-taken = Le nom { $name } est déjà pris sur ce serveur. Choisissez-en un autre.
name-replace = { $name } existe déjà. Remplacer sa fiche par celle-ci ? Sa Santé et son journal ne changeront pas.
post-not-yours = Cette fiche a été publiée par quelqu'un d'autre, qui peut l'importer, tout comme le MJ. Pour la reprendre à votre compte, collez-la avec `/character import`.
player-full = Un joueur a { $limit } personnages au plus. Supprimez-en un avec `/character delete`.
server-full = Un serveur a { $limit } personnages au plus. Le MJ peut en supprimer avec `/character delete`.
edit-other-game = Cette fiche n'est pas du même jeu que { $name }. Importez-la sous un autre nom.
edit-too-long = Cette fiche ne tient pas dans un formulaire. Passez par `/character export`, puis `/character import`.
saved-created = **{ $name }** peut jouer : `/play`, ou `/test { $example }`. Voici ce que j'ai compris ; `/character edit` le corrige.
saved-updated = La fiche { DE($name) }**{ $name }** est à jour.
saved-waiting = Telle quelle, la fiche { DE($name) }**{ $name }** attend l'accord du MJ.
saved-proposed = Les changements { DE($name) }**{ $name }** attendent l'accord du MJ. D'ici là, l'ancienne fiche reste valable.
sheet-changes = **Changements**
sheet-over = **Hors des règles de création**
sheet-health-kept = La Santé écrite sur la fiche est ignorée : elle ne change qu'en jeu.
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
defence-state =
    Défense automatique : { $auto ->
        [yes] oui
       *[no] non
    } · Spécialité de défense : { $spe } · Arme habituelle : { $weapon }
transferred = **{ $name }** appartient désormais à { $user }.
guide-unnamed = Personnage sans nom
roster-unknown-game = ⚠️ jeu inconnu
form-proposal-aside = Voici la fiche en vigueur, sans les changements que son joueur propose.
sheet-two-numbers = { $what } : « { $typed } » donne deux valeurs. N'écrivez que la bonne, bonus compris.
sheet-name-unclear = Je ne sais pas où s'arrête le nom dans « { $typed } ». Laissez-le seul, et mettez le reste sur une autre ligne.
saved-to-check = ✏️ **La fiche est gardée, mais relisez ceci.**
sheet-proposal-kept = La proposition du joueur n'est pas appliquée : elle attend toujours votre avis.
field-notes = Notes
notes-cut = Les notes s'arrêtent à { $lines } lignes ou { $size } caractères : la suite n'est pas gardée.
sheet-noted = **Gardé dans les notes**
sheet-holdings-kept = Un import ne change ni les biens ni les effets : voyez `/give` et `/effect`.
sheet-goods-offered = L'argent et l'équipement de la fiche sont proposés au MJ.
sheet-likely-name = Il manque une ligne `Nom : …`. Est-ce « { $name } » ?
sheet-near-listed = « { $typed } » ressemble à { $name }, que le jeu connaît. Est-ce la même chose ?
button-as-meant = Oui : { $names }
button-as-typed = Non, garder { $names }
sheet-range = { $what } va de { $low } à { $limit }, et non { $typed }.
sheet-not-listed = Ce jeu n'a pas de compétence « { $what } » : retirez-la, ou voyez `/help`.
sheet-no-gauge = Sans jauge, rien ne peut blesser ce personnage. Il suffit d'une ligne comme « { $label } : 10 ».
sheet-notes-public = 👁️ De vos notes, les autres joueurs ne verront que : « { $notes } »
sheet-notes-private = { $is_npc ->
    [yes] 🔒 Seuls les MJ lisent ces notes.
   *[no] 🔒 Seuls vous et les MJ lisez vos notes. Pour en montrer une aux autres, placez-la sous `Apparence :` ou `Public :`.
}
sheet-cannot-be-secret = « { $what } » compte dans les jets, et tous les joueurs le verront. Sortez-le du spoiler ou de la rubrique secrète, et gardez son secret pour une ligne `Secret : …`.
