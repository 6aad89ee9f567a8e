cmd-say = Écrire sous le nom et le portrait de mon personnage
opt-say-text = Le texte, avec ses [[jets]] ; sans lui, un formulaire s'ouvre
opt-say-done = Finir mon tour avec ce message
cmd-character-voice = Donner à un personnage un préfixe et un portrait
opt-character-voice-auto = Tout ce que j'écris dans ce salon est dit par ce personnage
opt-character-voice-clear = Oublier son préfixe, son portrait et ses salons
cmd-post = Modifier ou supprimer le message d'un personnage, ou savoir qui l'a écrit
opt-post-action = Modifier (edit), supprimer (delete) ou demander l'auteur (who)

menu-edit = Modifier ce message
menu-delete = Supprimer ce message
menu-who = Qui l'a écrit ?
say-label = Votre texte
say-hint = Entre doubles crochets, ce que vous faites : [[j'attaque Tiago]], [[jet de PER]], [[fin]].
edit-hint = Les dés déjà lancés ne changent pas.
say-empty = Ce message est vide : écrivez quelques mots.
say-not-here = Vous n'avez pas le droit de publier cela ici, et vos personnages non plus.
slow-mode = Ce salon est en mode lent : vous pourrez de nouveau y écrire dans { $seconds } s.
say-given-back = Votre texte n'est pas passé. Le voici, pour qu'il ne soit pas perdu.
post-missed = J'étais hors ligne à partir de [ce message](<{ $url }>). Les vôtres restent tels quels et aucun dé n'a été lancé : réécrivez les jets dont vous avez encore besoin.
turn-kept = { $is_asked ->
        [yes] Votre tour finira une fois ce choix fait.
       *[no] Votre tour continue : `[[fin]]` le termine.
    }
edit-does-not-fit = Un message modifié tient en 1 à { $limit } caractères. Publiez la suite avec `/say`.
voice-not-yours = Personne d'autre que son joueur n'écrit sous le nom { DE($name) }{ $name }.
voice-name-it = De qui est-ce le portrait ? Ajoutez `character` : { $names }.
voice-title = 🎭 La voix { DE($name) }**{ $name }**
voice-prefix = Ses préfixes : { $prefix }
voice-auto = Tout ce que vous écrivez ici est dit par ce personnage, sauf ce qui commence par `(`, `\`, `!`, `//` ou `HRP`.
voice-portrait = { $state ->
    [shown] Son portrait accompagne ses messages et sa fiche.
    [kept] Son portrait est sur sa fiche. Pour l'avoir sur ses messages, renvoyez-le dans un salon où je peux joindre des fichiers.
   *[none] L'option `portrait` lui donne un visage.
    }
voice-say = `/say` écrit sous son nom.
voice-deaf = ⚠️ Je ne lis pas les messages tant que mon hébergeur n'a pas activé l'intent Message Content. D'ici là, utilisez `/say`.
prefix-unusable = Un préfixe compte 1 à { $limit } signes, et ne ressemble pas au début d'un dialogue, d'un jet, d'une commande ou d'un aparté. Essayez `M:`, ou une paire autour du mot `text`, comme `[text]`.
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
button-drop-prefix = Retirer { $prefix }
too-many-prefixes = { $name } a déjà { $limit } préfixes. `/character voice` seul permet d'en retirer un.
say-sequel = La suite
