cmd-world = Le monde où l'on joue cette saison
cmd-world-start = MJ : entrer dans un monde, avec sa monnaie, ses objets et ses pouvoirs
cmd-world-end = MJ : quitter le monde, et reprendre ce qu'il avait apporté
opt-world-start-name = Le nom du monde
opt-world-start-file = Ses règles, dans un fichier TOML comme celui des règles maison
world-started = 🌍 **Un nouveau monde : { $name }.** `/rules show` dit ce qu'il apporte.
world-brings = On y trouve : { $things }
world-starts = Chaque personnage reçoit **{ $things }**.
world-confirm = Quitter **{ $name }** ? `/undo` le ramènerait.
world-held = { $name }{ $count ->
        [0] {""}
        [one] {" "}(1 personnage)
       *[other] {" "}({ $count } personnages)
    }
world-takes = Ce qui s'en va : { $things }
world-leaves = Ce qui reste : { $things }
world-ended = 🌍 **Fin d'un monde : { $name }.**
world-running = On joue déjà dans { $name }, et il n'y a qu'un monde à la fois. `/world end` le quitte.
world-empty = Ce fichier est vide. Joignez celui du monde, ou aucun pour un monde qui n'apporte rien.
world-none = Ce monde n'est plus en cours. `/world start` en ouvre un.
world-busy = Je n'ai pas fini d'appliquer le dernier changement de règles à toutes les fiches. Réessayez dans une minute.
undo-world-ended = Ce monde a pris fin depuis. Annulez d'abord sa fin, là où elle a été demandée.
undo-world-played = On y a joué depuis : { $name } ({ $what }). Annulez d'abord cela là où c'est arrivé, ou quittez ce monde avec `/world end`.
undo-left-with-world = Depuis, « { $what } » a disparu avec son monde. Corrigez le reste avec `/give`, ou annulez d'abord la fin de ce monde.
world-section = un monde n'a que ces sections : { $names }. Le reste va dans les règles maison.
world-name-taken = « { $name } » existe déjà dans les règles ou sur une fiche, et partirait avec ce monde. Donnez-lui un autre nom.
world-example = Une suggestion de monde, qui ne vient pas du jeu. Adaptez-la, puis envoyez-la avec `/world start`.
button-end-world = Quitter ce monde
log-world_start = Nouveau monde
log-world_end = Fin d'un monde
undo-kind-world_start = l'entrée dans un monde
undo-kind-world_end = la fin d'un monde
door-world = 🌍 Entrer dans un monde
door-world-end = 🌍 Quitter ce monde
pick-world = Un monde apporte sa monnaie, ses objets et ses pouvoirs, puis les remporte. Le vôtre s'envoie avec `/world start`.
choice-world-example = Jouer le monde d'exemple
