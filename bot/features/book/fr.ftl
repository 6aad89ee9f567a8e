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
book-needs-intent = { book-gaps } Pour l'obtenir, mon hébergeur doit activer l'intent Message Content.
book-not-a-reader = Il faut pouvoir lire les anciens messages de ce salon pour en faire un livre.
book-no-history = Je ne vois aucun message ici. S'il y en a, il me faut les permissions Voir le salon et Voir les anciens messages.
book-empty = Il n'y a encore ni récit ni jet ici : écrivez, et le livre suivra.
book-outage = Discord n'a pas répondu, et le livre est inachevé. Réessayez dans un moment.
book-under-way = Je prépare déjà un livre sur ce serveur. Réessayez dans un moment.
book-initiative = Initiative : { $scores }
book-hour = { $time } UTC
book-moment = { $date } à { $time }
book-unknown-member = membre inconnu
book-unknown-role = rôle supprimé
book-unknown-channel = salon inaccessible

log-test = Test
panel-action-book = 📚 Faire un livre de ce salon
cmd-story-export = Faire de cette histoire un livre
