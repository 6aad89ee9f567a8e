say-label = Votre texte
say-hint = Les jets s'écrivent [[BAT diff:3]], une attaque [[BAT contre Tiago]], la fin du tour [[fin]].
edit-hint = Les dés déjà lancés ne changent pas.
say-empty = Ce message est vide : écrivez quelques mots.
say-not-here = Vous n'avez pas le droit de publier cela ici, et vos personnages non plus.
say-given-back = Votre texte n'est pas passé. Le voici, pour qu'il ne soit pas perdu.
post-missed = J'étais hors ligne à partir de [ce message](<{ $url }>). Les vôtres restent tels quels et aucun dé n'a été lancé : réécrivez les jets dont vous avez encore besoin.
turn-kept = Votre tour continue, car un jet de ce message n'a pas été lancé. `/scene done` le termine.
edit-does-not-fit = Un message modifié tient en 1 à { $limit } caractères. Publiez la suite avec `/say`.
voice-not-yours = Personne d'autre que son joueur n'écrit sous le nom { DE($name) }{ $name }.
voice-name-it = De qui est-ce le portrait ? Ajoutez `character` : { $names }.
voice-title = 🎭 La voix { DE($name) }**{ $name }**
voice-prefix = Un message qui commence par « { $prefix } » est le sien.
voice-auto = Tout ce que vous écrivez ici est dit par ce personnage, sauf ce qui commence par `(`, `//` ou `HRP`.
voice-portrait = { $state ->
    [shown] Son portrait accompagne ses messages et sa fiche.
    [kept] Son portrait est sur sa fiche. Pour l'avoir sur ses messages, renvoyez-le dans un salon où je peux joindre des fichiers.
   *[none] L'option `portrait` lui donne un visage.
    }
voice-say = `/say` écrit sous son nom.
voice-deaf = ⚠️ Je ne lis pas les messages tant que mon hébergeur n'a pas activé `inline_rolls`. D'ici là, utilisez `/say`.
prefix-unusable = Un préfixe compte 1 à { $limit } caractères, et ne commence ni par `(`, `/`, `<` ou `[`, ni par `HRP`. Essayez `M:`.
prefix-taken = Ce préfixe est déjà celui { DE($name) }{ $name } : choisissez-en un autre.
portrait-too-large = Cette image est trop grande pour moi. Une capture d'écran suffira, ou une photo JPEG de { $size } Mo et { $pixels } millions de pixels au plus.
portrait-unreadable = Je n'arrive pas à lire cette image. Envoyez un fichier PNG, JPEG, WebP, AVIF ou GIF.
portrait-lasting = Le portrait { DE($name) }**{ $name }**. Gardez ce message : c'est ici que Discord va le chercher.
copy-unknown = Ce n'est pas le message d'un personnage dans ce salon. Donnez son lien, depuis le salon où il se trouve.
copy-none = Vos personnages n'ont encore rien écrit ici. Commencez avec `/say`.
copy-not-yours = Ce message n'est pas le vôtre : seul son auteur le modifie, et seul un MJ peut aussi le supprimer.
copy-who = Ce message { DE($name) }**{ $name }** a été écrit par { $user }.
copy-deleted = Message supprimé. Ses dés restent au journal.
copy-gone = Ce message a déjà été supprimé.
copy-out-of-reach = Discord ne me laisse pas toucher à ce message. Réessayez, ou demandez à un MJ de vérifier `/setup`.
setup-repost = { $enabled ->
    [yes] Je republie les messages à préfixe sous le nom du personnage.
   *[no] Je ne republie pas les messages à préfixe : j'en lance seulement les dés.
    }
setup-no-voice = 🎭 Pour que les personnages écrivent sous leur nom, il me faut aussi : { $permissions }.
setup-grant = [Ce lien]({ $url }) m'accorde tout ce qui manque, sans rien effacer.
permission-manage_webhooks = Gérer les webhooks
permission-manage_messages = Gérer les messages
story-opened = 📖 Histoire ouverte dans { $story }, avec { $writers }. `/pending` dira à chacun quand c'est à lui d'écrire.
story-closed = 📕 L'histoire est close et n'attend plus personne. `/story export` en fait un livre, et `/story open` la rouvre.
story-left = Cette histoire ne vous attend plus. Faites-y parler un personnage pour la reprendre.
story-none = Aucune histoire n'est ouverte ici. `/story open` en commence une.
story-not-yours = Cela revient à qui a ouvert cette histoire, ou au MJ. `/story leave` vous en fait sortir.
story-title-too-long = Ce titre est trop long : { $limit } caractères au plus.
story-list-empty = Aucune histoire en cours. Faites parler un personnage dans un fil, ou tapez `/story open`.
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
recap-earlier = Les derniers faits, le reste étant dans `/history` :
book-cast = Personnages
book-contents = Sommaire
book-untitled = Une histoire
book-volume = { $title }, tome { $number }
book-chapter = { $fight ->
    [yes] Chapitre { $number } · Combat
   *[no] Chapitre { $number }
    }
book-progress = 📖 Je relis l'histoire : { $count } messages jusqu'ici…
book-ready = 📖 Voici le livre.
book-part = 📖 Voici le tome { $number }.
book-gaps = { $count ->
    [one] Il manque le texte d'un message, que Discord n'a pas transmis.
   *[other] Il manque le texte de { $count } messages, que Discord n'a pas transmis.
    }
book-needs-intent = { book-gaps } Pour l'obtenir, mon hébergeur doit activer l'intent Message Content et `inline_rolls`.
book-not-a-reader = Il faut pouvoir lire les anciens messages de ce salon pour en faire un livre.
book-no-history = Je ne vois aucun message ici. S'il y en a, il me faut les permissions Voir le salon et Voir les anciens messages.
book-empty = Il n'y a encore ni récit ni jet ici : écrivez, et le livre suivra.
book-outage = Discord n'a pas répondu, et le livre est inachevé. Réessayez dans un moment.
book-under-way = Je prépare déjà un livre sur ce serveur. Réessayez dans un moment.
answer-unclear = Je ne comprends pas cette réponse. Écrivez `[[réponse]]`, `[[réponse Mains nues avec Couteau]]` ou `[[esquive]]`.
