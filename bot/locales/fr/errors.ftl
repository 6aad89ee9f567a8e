error-unexpected = Quelque chose s'est mal passé de mon côté, et rien n'a été enregistré. Réessayez ; si cela recommence, prévenez la personne qui m'héberge.
error-after-saving = C'est enregistré, mais je n'ai pas pu l'afficher. Ne relancez pas : voyez `/history` ou `/pending`.
error-full = Le disque du bot est plein ou n'accepte plus d'écriture : rien n'a été enregistré. Prévenez la personne qui l'héberge, puis réessayez.
error-busy = La base de données est occupée : rien n'a été enregistré. Réessayez dans un instant.
error-down = La base de données ne répond pas. Dans un instant, regardez `/history` avant de réessayer.
restarting = Je redémarre et n'ai rien fait. Réessayez dans une minute.
outdated = Je ne connais pas cette commande ou ce bouton. Relancez Discord pour mettre ses commandes à jour, ou voyez `/help`.
form-too-late = J'ai été trop lent pour ouvrir le formulaire. Réessayez.
needs-server = Les personnages et les jets appartiennent à un serveur : utilisez cette commande dans l'un de ses salons, pas en message privé.

## Who may

gm-only = C'est réservé au MJ : il faut la permission « Gérer le serveur » ou le rôle choisi avec `/setup gm_role`. `/help topic:alone` dit comment jouer sans lui.
needs-manage-server = Pour changer le rôle de MJ, il faut la permission « Gérer le serveur ».
gm-role-everyone = Ce rôle ferait de tout le monde un MJ. Créez un rôle à part, puis choisissez-le.
not-yours = { $name } appartient à quelqu'un d'autre. Choisissez l'un de vos personnages (`/character list`) ou demandez au MJ.
npc-hidden = { $name } est un PNJ : sa fiche et ses jets sont l'affaire du MJ. Vous pouvez le viser avec `/oppose`.
draft-gone = Ce bouton a déjà servi, ou date de plus de 30 jours. Relancez la commande.
draft-not-yours = Ce bouton est destiné à quelqu'un d'autre. Lancez la commande vous-même.

## Options

out-of-range = Pour { $option }, c'est de { $low } à { $high }, et non { $value }.
line-too-long = Cette ligne est trop longue : { $limit } caractères au plus.
line-no-aptitude = Commencez par ce qu'il faut lancer, comme dans `/test BAT diff:3` ou `/roll 2d6`.
option-twice = J'ai deux valeurs pour { $option } : laquelle est la bonne ? N'en gardez qu'une.
option-unknown = « { $typed } » n'est pas une option de cette commande. Vous pouvez écrire : { $options }.
option-empty = Il manque quelque chose après { $option } : complétez-le, ou retirez-le.
option-not-number = Pour { $option }, il faut un nombre entier, et non « { $typed } ».
option-not-switch = Pour { $option }, écrivez `oui` ou `non`, et non « { $typed } ».
option-unusable = Je ne peux pas utiliser « { $typed } » ici. Choisissez un membre, un rôle ou un salon de ce serveur que je peux voir.
note-too-long = La note est trop longue : { $limit } caractères au plus.
unknown-game = Je ne connais pas le jeu « { $typed } ». Choisissez parmi : { $games }.
two-games = Ces personnages ou ces dés ne relèvent pas du même jeu, et leurs résultats ne se comparent pas. Restez dans un seul jeu.

## Names

ambiguous-name = « { $typed } », c'est trop court pour choisir entre { $names }.
near-miss = « { $typed } » ? Vouliez-vous dire : { $names } ?
unknown-character = Aucun personnage ne s'appelle « { $typed } » sur ce serveur. Voyez `/character list`.
unknown-weapon = Aucune arme ne s'appelle « { $typed } ». Voyez `/weapon list` ; le MJ en ajoute avec `/weapon set`.
unknown-speciality = « { $typed } » n'est pas sur cette fiche. Voyez `/character show`, ou écrivez `aucune`.
bad-speciality = « { $typed } » ne peut pas être une Spécialité : il faut un nom de { $limit } caractères au plus.
speciality-elsewhere = Sur cette fiche, { $speciality } relève de { $trait }, et non de { $asked }. Lancez { $trait }, ou retirez `spe`.
speciality-needs-trait = { $speciality } ne se lance pas seule. Dites avec quoi, par exemple : { $example } spe:{ $speciality }
no-character = Vous n'avez pas encore de personnage ici. Collez votre fiche avec `/character import`, ou créez-en une avec `/character create`. Sans fiche, `/test 5D` marche aussi.
which-character = Avec quel personnage : { $names } ? Précisez-le avec l'option `character`, ou une fois pour toutes avec `/character use`.
choose-character = Continuer avec…
character-gone = Ce personnage a été supprimé. Voyez `/character list`.
not-approved = La fiche { DE($name) }{ $name } doit d'abord être validée par le MJ (`/character approve`), ou ramenée dans les règles avec `/character edit`.
is-down = { $name } est à 0 de Santé, sans connaissance, et ne lance aucun dé. Un autre joueur peut tenter `/firstaid`, une fois par jour.
named-twice = « { $typed } » figure deux fois dans la liste. Ne l'écrivez qu'une fois.
cast-too-large = Cela fait trop de personnages : { $limit } au plus. Répartissez-les.
cast-empty = Il faut au moins un personnage, comme dans `Maëlle, Tiago -1, Garde`.

## Dice

too-many-faces = Ce jet a dépassé { $limit } dés à force d'exploser : il ne compte pas. Lancez moins de dés.
dice-too-long = Cette formule est trop longue : { $limit } caractères au plus.
dice-unreadable = Je ne comprends pas « { $part } » (caractère { $position }). Essayez `3d6+2`, `4d6kh3`, `2d20kl1`, `8d10>=7` ou `1d100 # légende`.
dice-none = Il n'y a aucun dé dans cette formule. Essayez `2d6+1`.
dice-too-many = « { $part } » : un jet compte de 1 à { $limit } dés.
dice-sides = « { $part } » : un dé a de 1 à { $limit } faces.
dice-constant = « { $part } » est trop grand : { $limit } au plus.
dice-endless = « { $part } » ne s'arrêterait jamais. Retirez le `!`, ou relancez moins de faces.
dice-keep = « { $part } » : on peut garder de 1 à { $count } dés.
post-too-many = Ce message contient { $count } jets, pour { $limit } au plus. Je n'en ai lancé aucun : répartissez-les dans de nouveaux messages.
post-secret = Un jet écrit dans un message est public. Pour un jet secret, passez par la commande `/test`.
post-gm-error = Un nom ne correspond pas à la fiche. La commande `/test` vous dira lequel, en privé.
reveal-not-secret = Le n° { $number } n'est pas un jet secret, ou a déjà été révélé. Voyez `/history`.
reveal-not-yours = Un jet secret est révélé par son auteur ou par le MJ, et un jet à l'aveugle par le MJ seul.
odds-needs-aptitude = Contre un personnage, nommez une Aptitude plutôt qu'un nombre de dés, ou donnez aussi des dés à `target`.
export-failed = Discord a refusé le fichier n° { $part } : l'export est incomplet. Vérifiez que je peux joindre des fichiers ici, puis recommencez.

## Confrontations and waits

oppose-self = Un personnage ne s'affronte pas lui-même. Changez `target` ou `character`.
oppose-needs-aptitude = Avec un simple nombre de dés, je ne sais pas ce que lance la cible. Ajoutez `target_aptitude`.
weapon-unfit = { $weapon } s'utilise avec { $trait }. Lancez { $trait }, ou changez d'arme.
weapon-bad-name = Une arme a besoin d'un vrai nom, de { $limit } caractères au plus.
weapon-bad-pool = Je ne lis pas de dés dans « { $typed } ». Écrivez par exemple `3D` ou `4D 1R`.
weapon-bad-trait = Une arme ne s'utilise pas avec « { $typed } ». Choisissez parmi : { $traits }.
too-many-weapons = La table compte déjà { $limit } armes. Retirez-en une avec `/weapon remove`.
wait-unknown = Rien n'attend sous ce numéro. Voyez `/pending`.
wait-closed =
    { $status ->
        [withdrawn] Cela a été retiré
        [lapsed] Cela n'a plus lieu d'être
        [rejected] Cela a déjà été refusé
       *[done] C'est déjà réglé
    } : rien n'a changé. Voyez `/history` ou `/pending`.
wait-not-yours = C'est { $name } qu'on attend : seuls son joueur et le MJ peuvent agir ici. Voyez `/pending` pour ce qui vous attend.
nothing-waits = Rien n'attend votre réponse. Voyez `/pending`.
which-wait = Plusieurs choses attendent. Laquelle ?
already-handed-over = Le MJ est déjà prévenu. Attendez sa décision, ou répondez avec `/answer`.
request-fixed = C'est un jet de { $trait } qui est demandé : retirez `aptitude`.
request-not-yours = Cette demande n'attend aucun jet de vous : chaque personnage nommé ne lance qu'une fois.

## Scenes

no-scene = Aucune scène n'est ouverte dans ce salon. `/initiative` en ouvre une.
scene-over = Cette scène est déjà terminée. `/initiative` en ouvre une autre.
scene-is-open = Une scène est déjà ouverte ici, au round { $round }. La remplacer ? Pour y faire entrer quelqu'un, prenez plutôt `/scene add`.
nobody-to-fight = Il n'y a encore aucun personnage. Commencez par `/character import` ou `/npc`.
already-in-scene = { $name } est déjà dans cette scène. Voyez `/scene show`.
not-in-scene = { $name } n'est pas dans cette scène. Voyez `/scene show`.
not-your-turn =
    { $count ->
        [0] Plus personne n'est en état de jouer : qui mène la scène peut conclure avec `/scene end`.
       *[other] Ce n'est pas votre tour : on attend { $names }.
    }
turn-over = Ce tour est déjà terminé : rien n'a changé. Voyez `/scene show`.
undo-nothing = Il n'y a rien à annuler dans ce salon. `/undo` se lance là où le changement a eu lieu.
undo-changed = La Santé { DE($name) }{ $name } a changé ailleurs depuis. Annulez d'abord là-bas, ou corrigez avec `/health`.
undo-scene-open = Une autre scène a été ouverte dans ce salon : l'ancienne ne peut pas reprendre. Complétez la nouvelle avec `/scene add`.

## Health

no-gauge = La fiche { DE($name) }{ $name } n'a pas de jauge de Santé. Ajoutez-lui une ligne comme `Santé : 10` avec `/character edit`.
damage-which = Donnez soit `weapon`, pour lancer ses dés, soit `amount`, pour un nombre de blessures.
time-is-real = Ce serveur suit les jours réels, qui passent tout seuls. Pour avancer le temps vous-même : `/setup clock:story`.
aid-own = Les premiers secours viennent du personnage d'un autre joueur, ou de celui du MJ. Pour récupérer par soi-même : `/heal`.
aid-unhurt = { $name } n'a aucune blessure à soigner.
aid-used = { $name } a déjà reçu les premiers secours pour ses blessures. Hors d'une scène, le repos lui rend un point tous les deux jours.
error-damaged = La base de données du bot est abîmée : rien n'a été enregistré. La personne qui l'héberge doit l'arrêter et lancer `relance restore` sur une sauvegarde.
shown-later = C'est enregistré. Discord répond mal : je l'afficherai dès que possible, inutile de recommencer.
not-a-member = ⚠️ Ce serveur a mes commandes, mais je n'en suis pas membre : je ne peux ni rappeler un tour ni tenir un message à jour. Un administrateur peut [m'inviter](<{ $url }>) ; rien ne sera perdu.
shut-out =
    ⚠️ Je ne peux pas écrire ici de moi-même : ni rappel ni mise à jour n'arriveront. { $thread ->
        [yes] Ajoutez-moi à ce fil privé en y mentionnant { $bot }, et accordez-moi « Envoyer des messages dans les fils ».
       *[no] Accordez-moi ici « Voir le salon » et « Envoyer des messages », y compris dans les fils.
    }
sheet-unknown-game = La fiche « { $name } » est d'un jeu que je ne connais pas ({ $game }). Elle reste exportable avec `/character export`, et `/character delete` la supprime.
roll-unknown = Ce jet n'est pas au journal. Voyez `/history`.
group-all-down = Tout le groupe « { $typed } » est à terre. `/npc` en crée de nouveaux, et `/health` en relève un.
health-needs-target = Dites à qui donner cette Santé, avec `target`.
undo-sheet-changed = La fiche « { $name } » a encore changé depuis. Corrigez-la plutôt avec `/character edit`.
undo-changed-since = Cela a de nouveau changé depuis, dans un autre salon.
undo-blocked = ⚠️ Impossible d'annuler { $what }. { $why }
undo-pass = Juste avant, il y a { $older } : faut-il passer outre et l'annuler ?
undo-passed = Impossible d'annuler { $what } : je remonte à ce qui précède.
undo-in-scene = { $name } est dans une scène. Faites-l'en sortir d'abord, ou passez par `/character delete`.
undo-time-passed = Des jours ont passé depuis la fin de cette scène. Annulez d'abord ce `/time` là où il a été tapé, ou ouvrez une nouvelle scène.
undo-moved-on = La partie a avancé depuis cette question : rien n'a changé. Tapez de nouveau `/undo`.
undo-reaches-back = En dernier vient { $passed }, où il n'y a rien à reprendre. Juste avant, il y a { $older } : faut-il l'annuler ?
option-wrong-unit = « { $typed } » n'a pas la bonne unité pour { $option }. Les dés se donnent avec `mod:+1D`, les Relances avec `rerolls:1R`, et un handicap sans unité.
line-no-dice-bonus = À { $game }, un bonus s'ajoute au total et non au nombre de dés. Écrivez-le sans le D.
line-is-dice = « { $typed } » ressemble à des dés à additionner. Que faut-il lancer ?
two-readings = « { $typed } » peut se lire de deux façons. Laquelle lancer ?
not-the-sheets-dice = Vous écrivez « { $typed } », mais la fiche donne { $pool }. Que faut-il lancer ?
other-character = { $name } n'a pas { $speciality }, contrairement à { $names }. Qui lance ?
already-asked = On attend justement un jet de { $trait } pour { $name }. Est-ce celui-ci ?
reading-difficulty = Difficulté { $value }
reading-bonus = Bonus de { $mod }
reading-as-sheet = { $typed }, sans rien de plus
reading-request = Répondre à la demande
reading-apart = Lancer à part
reading-character = { $name } · { $pool }
reading-sum = La somme de { $dice }
reading-pool = Les réussites de { $dice }D
reading-repeats = { $count } jets séparés
reading-product = Un jet, multiplié par { $count }
speciality-is-asset = { $asset } est un Atout, pas une Spécialité. Écrivez `using:` devant son nom et, s'il vous vaut des Relances, ajoutez-les : `+1R`.
oppose-is-no-test = Une confrontation n'a pas de difficulté et n'est jamais secrète. Retirez `diff` ou `secret`, ou bien la cible.
dice-twice = « { $part } » donne deux fois la même consigne. N'en gardez qu'une.
dice-advantage = Ailleurs, ce signe en tête demande un avantage ou un désavantage. Ici, écrivez « { $instead } ».
dice-repeats = Un jet se répète de 1 à { $limit } fois.
dice-too-deep = Cela fait trop de parenthèses imbriquées : { $limit } au plus.
dice-zero = Cette formule pourrait diviser par zéro. Changez son diviseur.
dice-too-large = Le total pourrait dépasser un million de milliards. Multipliez moins.
post-oppose-needs-target = Il manque l'adversaire : écrivez par exemple `BAT contre Tiago`.
post-oppose-in-spoiler = Une confrontation se joue à découvert : sortez-la du spoiler.
host-only = Cela revient à l'hôte de la scène, ou à un MJ. Passé l'échéance, tout participant peut faire avancer les choses.
player-scenes-off = Sur ce serveur, seul un MJ ouvre une scène. Il peut changer cela avec `/setup player_scenes:True`.
scene-taken = Il y a déjà une scène dans ce salon. Demandez à qui la mène de vous y faire entrer, ou ouvrez la vôtre dans un fil.
invite-somebody = Une scène se joue à plusieurs : nommez votre personnage et celui d'au moins un autre joueur, comme `Maëlle, Tiago`.
already-invited = La demande est déjà faite pour { $name } : on attend la réponse.
no-own-bonus = Un hôte ne s'accorde pas de bonus d'initiative en cours de scène. Retirez-le.
scene-started = Cette scène a déjà commencé. Voyez `/scene show`.
scene-gathering = La scène n'a pas commencé : on attend les invités. Son hôte peut passer outre avec `/scene start`.
start-needs-two = Il faut au moins deux personnages pour commencer. Attendez une réponse, ou renoncez avec `/scene end`.
host-cannot-remove = Un hôte ne fait sortir que ses figurants. { $name } peut partir de son plein gré, avec `/scene leave`.
skip-too-soon = { $names } a jusqu'à l'échéance pour jouer. Ensuite, tout participant pourra passer son tour.
nobody-to-agree = Il faut l'accord d'un autre joueur, et il n'y en a aucun dans cette scène. Invitez-en un avec `/scene add`.
undo-not-hosts = Un hôte n'annule que les tours, attaques, blessures et soins de sa scène, et rien de ce qu'a fait un MJ.
undo-already-asked = Cette annulation attend déjà l'accord d'un autre joueur.
extra-only-fights = { $name } fait de la figuration : son rôle se limite à se battre dans sa scène, une fois son entrée acceptée.
is-leaving = { $name } quitte la scène et ne répond plus qu'aux attaques déjà lancées.
done-needs-turn = Ce n'est pas le tour de ce personnage : il n'y a rien à finir. Retirez `done`, ou voyez `/scene show`.
done-needs-attack = Seule une attaque finit le tour du même coup. Lancez ce test seul, puis touchez « Finir mon tour ».
counter-refused = L'autre camp a déjà refusé de changer les conditions. Défendez-vous comme demandé, esquivez, ou contestez l'attaque.
counter-needs-gm = Personne n'est là pour accepter d'autres conditions. Défendez-vous comme demandé.
counter-not-yours = Vous avez proposé cette défense : c'est à l'autre camp, ou au MJ, de l'accepter.
answer-as-it-stands = Cela s'accepte ou se refuse tel quel : gardez `/answer` seul, ou avec `decline:True`. `diff` ne sert qu'à contester une annonce.
nothing-asked-of-you = Ce message n'attend aucune réponse de vous.
announce-needs-difficulty = Une annonce dit combien de réussites il faut : ajoutez par exemple `diff:2`.
already-announced = { $name } a déjà une annonce en attente ici. Attendez un témoin, ou retirez-la avec `/answer decline:True`.
announce-elsewhere = Une annonce se valide dans le salon où elle a été faite.
announce-fixed = Un jet se lance tel qu'il a été annoncé. Pour changer de difficulté, retirez l'annonce et refaites-la.
announce-needs-witness = Avec un bonus ou des Relances en plus, il faut l'accord d'un autre membre.
announce-too-soon = Il faut d'abord l'accord d'un autre membre. Sans objection, vous pourrez lancer sans témoin dans { $hours } h.
announce-objected = Une autre difficulté est déjà proposée : c'est au joueur { DE($name) }{ $name }, ou au MJ, de répondre.
announce-object-how = Seul son auteur retire une annonce. Pour la contester, proposez une autre difficulté : `/answer diff:3`.
ask-blind-gm-only = Seul un MJ demande un jet à l'aveugle. Retirez `blind`.
assist-needs-aptitude = On aide avec une Aptitude de sa fiche, pas avec un simple nombre de dés.
assist-no-rule = { $game } n'a pas de Relances à offrir. Convenez plutôt d'un bonus, avec `mod`.
assist-own = L'aide vient du personnage d'un autre joueur.
assist-used = On a déjà tenté d'aider { $name } pour son prochain jet ici : c'est un essai par jet.
aid-tomorrow = À 0, les premiers secours se tentent une fois par jour. Pour { $name }, le prochain essai est dans { $hours } h.
orders-need-aptitude = Des ordres nomment une Aptitude de la fiche, comme `BAT`, et non un nombre de dés.
orders-need-targets = Je ne vois personne à attaquer. Nommez dans `targets` un adversaire encore debout dans cette scène.
orders-no-bonus = Des ordres ne portent ni bonus ni malus. Ne gardez que les noms dans `targets`.
orders-too-hurt = { $name } est déjà à la Santé où ces ordres cesseraient. Baissez `stop_at`, ou soignez d'abord.
not-away = Je ne vous savais pas en absence : rien à changer. `/pending` dit ce qui vous attend.
too-many-at-once = Vous avez déjà { $limit } commandes en cours, et c'est le maximum. Celle-ci n'a rien fait : réessayez dans un instant.
too-many-posts = J'ai déjà { $limit } de vos messages à traiter, et c'est le maximum. À partir de celui-ci, je les laisse tels quels, sans jet, le temps de finir.
too-many-waits = Vous avez déjà { $limit } demandes sans réponse, et c'est le maximum. `/pending` les liste, et `/answer decline:True` en retire.
export-under-way = Votre export précédent n'est pas fini, et chacun en a un à la fois. Attendez son dernier fichier.
