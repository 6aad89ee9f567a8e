cmd-whisper = Chuchoter à des personnages, ou relire mes chuchotements
opt-whisper-characters = À qui. Sans rien, la liste de mes chuchotements
opt-whisper-text = Le texte ; sans lui, un formulaire s'ouvre
opt-whisper-character = Le personnage qui chuchote
cmd-choose = Poser une question dont les réponses s'ouvrent toutes ensemble
opt-question = La question
opt-options = Les réponses possibles, séparées par des virgules ; sinon, chacun écrit
opt-hidden = Le cacher aux joueurs tant qu'il n'a ni agi ni parlé en public
npc-would-show = { $count ->
    [one] { $name } est encore caché : les joueurs liraient son nom. Faut-il le révéler ?
   *[other] { $name } sont encore cachés : les joueurs liraient leurs noms. Faut-il les révéler ?
}
whisper-line = 🤫 { $who } chuchote à { $names }.
whisper-by-gm = Le MJ
whisper-title = Chuchoter
whisper-hint = Seuls ses destinataires et les MJ le liront. Je le garde 180 jours.
whisper-none = Vous n'avez envoyé ni reçu aucun chuchotement.
whisper-to-whom = À qui chuchotez-vous ? Nommez au moins un personnage.
whisper-to-self = On ne se chuchote pas à soi-même : nommez un autre personnage.
whisper-length = Un chuchotement compte de 1 à { $limit } caractères.
whisper-gone = Ce chuchotement a été retiré, ou a plus de 180 jours.
whisper-not-yours = Ce chuchotement ne vous est pas destiné.
button-hear = Tendre l'oreille
log-whisper = Chuchotement
undo-kind-whisper = un chuchotement
undo-kind-secret = un geste secret
log-confided = En secret
confidences = 🤫 **En secret, ces sept derniers jours**
wait-choice = Choix scellé { DE($name) }{ $name } : { $question }
choice-board = 🔒 **{ $question }**
choice-how = Personne ne lit une réponse, pas même le MJ, avant qu'elles s'ouvrent toutes ensemble.
choice-over = { $is_opened ->
        [yes] les réponses sont ouvertes
       *[no] plus personne n'est attendu
    }
choice-opened = 🔓 **{ $question }**
choice-silent = pas de réponse
choice-title = Choix scellé
choice-label = Votre réponse
choice-sealed = 🔒 La réponse { DE($name) }{ $name } est scellée : « { $answer } »
choice-needs-question = Il manque la question.
choice-needs-answer = Il manque votre réponse : touchez un bouton de la question, ou écrivez-la avec `/answer text`.
choice-options = Il faut de 2 à { $limit } réponses différentes, de { $size } caractères au plus, séparées par des virgules.
choice-which-commas = Dans « { $typed } », une virgule peut être celle d'un nombre. Quelles sont les réponses ?
choice-unknown = « { $typed } » n'est pas l'une des réponses proposées. Touchez un bouton de la question.
choice-too-long = « { $typed } » est trop long : { $limit } caractères au plus.
choice-not-yours = Cette question n'attend aucune réponse de vous : chacun répond une fois, pour son propre personnage.
button-seal = Répondre
button-abstain = S'abstenir
button-answer-for-choice = Choisir : { $name }
button-roll-for-choice = Choisir : { $name }
button-cancel-for-choice = Dispenser { $name }
undo-kind-choice = un choix scellé
log-choice = Choix scellé ouvert
log-wait-choice = un choix scellé
dismissed-choice = { $name } n'a pas à choisir
wait-plot = 🤫 { $name } affronte { $other } en secret
button-answer-for-plot = Trancher : { $name } contre { $other }
button-roll-for-plot = Lancer : { $name } contre { $other }
button-cancel-for-plot = Refuser : { $name } contre { $other }
contested-plot = { $name } veut affronter { $other } en secret
log-wait-plot = une confrontation secrète
dismissed-plot = la confrontation secrète n'a pas lieu
panel-action-whisper = 🤫 Chuchoter
panel-action-gm-whisper = 🤫 Chuchoter
panel-action-whispers = 👂 Relire mes chuchotements
panel-action-choose = 🔒 Proposer un choix scellé
pick-hearers = À qui chuchotez-vous ?
pick-choosers = Qui doit choisir ?
box-question = La question
box-options = Réponses possibles, séparées par des virgules
topic-intrigue = Intriguer, chuchoter, voter en secret
help-intrigue =
    `/whisper` : tous voient qu'on chuchote, mais seuls les destinataires et les MJ lisent.
    `/choose` pose une question dont les réponses s'ouvrent ensemble.
    Avec `secret`, `/give`, `/effect add` et `/oppose` ne publient rien. `/play` vous dit ce qu'on vous a donné en secret.
    Sur votre fiche, ce qui suit `Secret :` n'est lu que par vous et les MJ.
gm-notice = 🤫 Quelque chose de secret attend un MJ.
gm-notice-direct = 🤫 Quelque chose de secret vous attend sur le serveur « { $server } ». Tapez-y `/play` pour le voir.
button-hear-for = Lire le chuchotement à { $name }
button-reveal-character = Révéler et continuer
kept-hidden = 🙈 Rien n'est publié, car ce personnage est caché.
line-not-posted = ⚠️ C'est enregistré, mais je ne peux pas écrire dans ce salon : personne n'y a été prévenu.
button-read-answers = Relire les réponses
choice-not-opened = Les réponses de ce choix ne sont pas ouvertes.
not-in-thread = ⚠️ { $count ->
    [one] { $members } n'est pas dans ce fil privé et n'en saura rien.
   *[other] { $members } ne sont pas dans ce fil privé et n'en sauront rien.
} Une mention de votre part suffit à y faire entrer quelqu'un.
