cmd-play = Tout ce que je peux faire ici et maintenant, en quelques boutons
button-play = ▶️ Jouer
button-back-to-panel = ⬅️ Panneau
panel-more = Autre chose…
panel-yet-more = Et aussi…
panel-no-character = Il vous faut d'abord un personnage. Collez votre fiche telle quelle, ou créez-la pas à pas.
panel-gm = Vous êtes le MJ.
panel-unapproved = ⏳ Cette fiche attend l'accord du MJ.
panel-gathering = Un combat se prépare : on attend les invités.
panel-my-turn = ⚔️ Round { $round } : **à vous de jouer.**{ $may_attack ->
        [yes] {" "}Attaquer finit votre tour.
       *[no] {""}
    }
panel-their-turn = ⚔️ Round { $round } : au tour { DE($names) }{ $names }.
panel-away = 🧳 Absence jusqu'au { $at }.
panel-more-waits = Et { $count } de plus, dans `/pending`.
panel-changed = ⚠️ La partie a avancé, et ce choix n'est plus possible : rien n'a été fait. Voici où vous en êtes.
panel-not-a-number = « { $typed } » n'est pas un nombre entier. Écrivez-le en chiffres, comme 12.
door-back = 👋 Je suis de retour
door-import = 📋 Coller ma fiche
door-create = ✨ Créer pas à pas
door-another = 📋 Coller une autre fiche
door-create-another = ✨ Créer un autre personnage
door-switch = 🎭 Changer de personnage
door-test = 🎲 Lancer un test…
door-dice = 🎲 Lancer des dés libres
door-odds = 📊 Voir mes chances
door-strike = ⚔️ Attaquer…
door-attack = ⚔️ Attaquer
door-oppose = 🤼 Affronter sans frapper
door-done = ✔️ Finir mon tour
door-start = ▶️ Commencer sans attendre
door-fight = ⚔️ Ouvrir un combat
door-invite = ⚔️ Proposer un combat
door-skip = ⏭️ Passer ce tour
door-end = 🏁 Terminer la scène
door-reinforce = ➕ Faire entrer dans la scène
door-remove = ➖ Faire sortir de la scène
door-leave = 🚪 Quitter la scène
door-orders = 🤖 Laisser des ordres
door-say = 💬 Parler
door-voice = 🗣️ Choisir un préfixe
door-sheet = 📜 Fiche et sac
door-edit = ✏️ Modifier la fiche
door-roster = 👥 Voir les personnages
door-npc = 👤 Créer des PNJ
door-reward = 🎁 Récompenser
door-effect = 🌀 Poser un effet
door-use = 🧪 Utiliser
door-buy = 🛒 Boutique
door-sell = 💰 Vendre
door-give = 🤝 Donner
door-advance = 📈 Progresser
door-time = ⏳ Avancer le temps
door-health = ❤️ Fixer une Santé
door-heal = 🩹 Récupérer
door-aid = ⛑️ Soigner quelqu'un
door-away = 🧳 M'absenter
door-ask = 🎯 Demander un jet
door-ask-blind = 🙈 Demander un jet à l'aveugle
door-propose = 🎯 Proposer un jet à un autre
door-announce = 📣 Annoncer un test
door-assist = 🙌 Aider quelqu'un
door-undo = ↩️ Revenir en arrière
door-setup = ⚙️ Réglages
door-rules = 📕 Règles maison et Boutique
door-rulebook = 📕 Lire les règles maison
door-pending = ⏰ Ce qui attend
door-recap = 📖 Ce que j'ai manqué
door-book = 📚 Faire un livre de ce salon
door-history = 🧾 Journal des jets
door-help = ❓ Aide
pick-character = Quel personnage ?
pick-skill = Que faut-il lancer ?
pick-speciality = Avec quelle Spécialité ?
pick-difficulty = Quelle difficulté ?
pick-dice = Quels dés ?
pick-target = Contre qui ?
pick-weapon = Avec quoi ?
pick-newcomers = Qui entre dans la scène ?
pick-count = Combien de PNJ ?
pick-strength = De quelle force ?
pick-receivers = Pour qui ?
pick-reward = Que donnez-vous ?
pick-amount = Combien ?
pick-effect = Quel effet ?
pick-usable = Qu'utilisez-vous ?
pick-ware = 🛒 Vous avez { $purse }. Qu'achetez-vous ?
pick-saleable = Que vendez-vous ?
pick-step = Dans quoi progressez-vous ?
pick-days = Combien de jours passent ?
pick-absence = Pour combien de jours ?
pick-health = Quelle est sa nouvelle Santé ?
pick-patient = Qui soignez-vous ?
pick-asked = Qui doit lancer ?
pick-helped = Qui aidez-vous ?
pick-ordered = Qui doit combattre sans vous ?
pick-orders = Comment attaquer, à chaque tour ?
pick-setting = Que voulez-vous régler ? Tout marche déjà sans rien changer.
pick-value = Que choisissez-vous ?
pick-rules = Les règles maison fixent la monnaie, la Boutique, les pouvoirs et les effets. L'exemple est une suggestion, qui ne vient pas du jeu.
box-name = Nom
box-stats = Scores, comme BAT 4, AG 3
box-prefix = Préfixe à ajouter, comme M:
choice-other = Autre…
choice-none = Aucun
choice-no-speciality = Sans Spécialité
choice-no-difficulty = Sans difficulté
choice-no-orders = Retirer les ordres
choice-days = { $count ->
        [1] 1 jour
        [7] 1 semaine
        [14] 2 semaines
       *[other] { $count } jours
    }
choice-strength = { $level ->
        [weak] Faible
        [strong] Redoutable
       *[usual] Ordinaire
    } ({ $score } partout)
choice-rules-example = Adopter l'exemple
choice-rules-show = Lire les règles
choice-rules-export = Obtenir le fichier à modifier
setting-none = Tout vérifier
setting-gm_role = Rôle de MJ
setting-gm_channel = Salon des MJ
setting-language = Langue
setting-clock = Horloge
setting-deadline = Délai de réponse
setting-player_scenes = Scènes des joueurs
setting-damage = Dégâts
setting-blocks = Ordre des PJ
setting-repost = Messages à préfixe
setting-language-is = { $value ->
        [en] Anglais
       *[fr] Français
    }
setting-clock-is = { $value ->
        [story] Jours de l'histoire
       *[real] Jours réels
    }
setting-deadline-is = { $value ->
        [0] Aucun rappel
       *[other] { $value } heures
    }
setting-player_scenes-is = { $value ->
        [yes] Les joueurs peuvent en ouvrir
       *[no] Seul un MJ en ouvre
    }
setting-damage-is = { $value ->
        [successes] Les réussites du vainqueur
        [margin] L'écart entre les deux camps
       *[weapon] Les dés de l'arme
    }
setting-blocks-is = { $value ->
        [yes] Ceux qui se suivent jouent dans l'ordre qu'ils veulent
       *[no] Chacun son tour
    }
setting-repost-is = { $value ->
        [yes] Les republier sous le nom du personnage
       *[no] En lancer seulement les dés
    }
panel-tick = Cochez un ou plusieurs noms…
panel-awaits-answer = ⚔️ Round { $round } : votre attaque attend sa réponse.
pick-loose = Avec quelle Compétence ?
choice-no-skill = Sans Compétence
