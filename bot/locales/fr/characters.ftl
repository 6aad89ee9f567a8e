cmd-character = Les fiches de personnage
cmd-character-show = Voir une fiche
cmd-character-list = Voir les personnages du serveur
cmd-character-export = Télécharger une fiche en JSON
cmd-character-delete = Supprimer un personnage
cmd-character-use = Choisir mon personnage par défaut
cmd-character-defence = Régler la défense automatique et l'arme habituelle
cmd-character-transfer = MJ : confier un personnage à un autre membre
cmd-npc = MJ : créer un PNJ ou un groupe en une ligne ; hôte : des figurants

cancelled = Entendu, je ne touche à rien.
button-delete = Supprimer
two-games = Ces personnages ou ces dés ne relèvent pas du même jeu, et leurs résultats ne se comparent pas. Restez dans un seul jeu.
unknown-character = Aucun personnage ne s'appelle « { $typed } » sur ce serveur. Voyez `/character list`.
unknown-speciality = « { $typed } » n'est pas sur cette fiche. Voyez `/character show`, ou écrivez `aucune`.
character-gone = Ce personnage a été supprimé. Voyez `/character list`.
not-approved = La fiche { DE($name) }{ $name } doit d'abord être validée par le MJ (`/character approve`), ou ramenée dans les règles avec `/character edit`.
is-down = { $name } est à 0 de Santé, sans connaissance, et ne lance aucun dé. Un autre joueur peut tenter `/firstaid`, une fois par jour.
named-twice = « { $typed } » figure deux fois dans la liste. Ne l'écrivez qu'une fois.
cast-empty = Il faut au moins un personnage, comme dans `Maëlle, Tiago -1, Garde`.
group-all-down = Tout le groupe « { $typed } » est à terre. `/npc` en crée de nouveaux, et `/health` en relève un.
exported = Voici la fiche { DE($name) }{ $name }. `/character import` la relit telle quelle.
character-chosen =
    Vous jouez désormais **{ $name }** { $here ->
        [yes] dans ce salon
       *[no] sur ce serveur
    }.
defence-hint = Avec `auto:True`, les confrontations se règlent sans vous attendre. `aucune` retire la Spécialité ou l'arme.
delete-confirm = Supprimer **{ $name }** pour de bon ? Ses jets restent au journal, et `/character export` en garde une copie.
delete-needs-gm =
    { $name } { $reason ->
        [wounded] a des blessures
        [scene] est dans une scène
       *[awaited] doit encore répondre à quelque chose
    } : demandez sa suppression au MJ.
transfer-to-bot = Un bot ne peut pas jouer de personnage. Choisissez un membre.
character-other-here = Ici, c'est toujours **{ $name }** qui lance ; pour que ce soit { $chosen }, ajoutez `here:True`.
delete-group-confirm = Supprimer tout le groupe **{ $name }** ({ $count } PNJ) ? Ses jets restent au journal.
