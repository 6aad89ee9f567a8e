button-join = Rejoindre
scene-taken = Il y a déjà une scène dans ce salon. Demandez à qui la mène de vous y faire entrer, ou ouvrez la vôtre dans un fil.
invite-somebody = Une scène se joue à plusieurs : nommez votre personnage et celui d'au moins un autre joueur, comme `Maëlle, Tiago`.
already-invited = La demande est déjà faite pour { $name } : on attend la réponse.
no-own-bonus = Un hôte ne s'accorde pas de bonus d'initiative en cours de scène. Retirez-le.
scene-started = Cette scène a déjà commencé. Voyez `/scene show`.
start-needs-two = Il faut au moins deux personnages pour commencer. Attendez une réponse, ou renoncez avec `/scene end`.
nobody-to-agree = Il faut l'accord d'un autre joueur, et il n'y en a aucun dans cette scène. Invitez-en un avec `/scene add`.
undo-not-hosts = Un hôte n'annule que les tours, attaques, blessures et soins de sa scène, et rien de ce qu'a fait un MJ.
undo-already-asked = Cette annulation attend déjà l'accord d'un autre joueur.
wait-invitation = Invitation pour { $name }
wait-agreement = Accord demandé à { $name }
invitation-title = ⚔️ { $host } vous invite dans sa scène.
invitation-terms = Rejoindre, c'est accepter que les blessures s'appliquent aussitôt et, passé l'échéance, une défense par défaut ou un tour passé. `/scene leave` vous en fait sortir.
invited-mod = initiative { $mod }
agreement-title = { $host } propose { $what }.
agreement-extras =
    de faire entrer { $count ->
        [one] un figurant
       *[other] { $count } figurants
    } : { $names }{ $weapons ->
        [none] {""}
       *[other] {" "}({ $weapons })
    }
agreement-undo = d'annuler { $what }
button-answer-for-invitation = Rejoindre : { $name }
button-answer-for-agreement = Donner son accord : { $name }
button-roll-for-invitation = Faire entrer { $name }
button-roll-for-agreement = Accepter pour { $name }
button-cancel-for-invitation = Dispenser { $name }
button-cancel-for-agreement = Dispenser { $name }
log-wait-invitation = une invitation
log-wait-agreement = une demande
dismissed-invitation = { $name } reste hors de la scène
dismissed-agreement = la demande faite à { $name } est retirée
invitation-declined = { $name } décline l'invitation
