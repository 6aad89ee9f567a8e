cmd-story = Les histoires : qui est attendu, et le livre
cmd-story-open = Suivre l'histoire de ce salon ou de ce fil
opt-story-open-characters = Qui y écrit, séparés par des virgules
cmd-story-close = Clore cette histoire
cmd-story-leave = Ne plus suivre cette histoire
cmd-story-list = Voir qui est attendu où, et ce qui s'est endormi
cmd-story-reminders = Couper ou rétablir mes rappels d'histoires
cmd-story-export = Faire de cette histoire un livre
cmd-recap = Ce qui s'est passé depuis mon dernier message

story-opened = 📖 Histoire ouverte dans { $story }, avec { $writers }. `/pending` dira à chacun quand c'est à lui d'écrire.
story-closed = 📕 L'histoire est close et n'attend plus personne. `/story export` en fait un livre, et `/story open` la rouvre.
story-left = Cette histoire ne vous attend plus. Faites-y parler un personnage pour la reprendre.
story-none = Aucune histoire n'est ouverte ici. `/story open` en commence une.
story-not-yours = Cela revient à qui a ouvert cette histoire, ou au MJ. `/story leave` vous en fait sortir.
story-title-too-long = Ce titre est trop long : { $limit } caractères au plus.
story-list-empty = Vous ne suivez aucune histoire. Faites parler un personnage dans un fil, ou tapez `/story open`.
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
