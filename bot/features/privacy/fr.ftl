cmd-privacy = Exporter ou effacer mes données
button-export = Exporter mes données
button-erase = Effacer mes données
privacy-exported = Voici vos données sur ce serveur. Votre part du journal suit.
privacy-confirm = Effacer vos personnages et votre nom du journal de ce serveur ? C'est définitif. Les dés lancés restent au journal, anonymes.
privacy-erased = Vos données sur ce serveur sont effacées (personnages : { $count }). Les messages déjà publiés restent sur Discord.
privacy-policy = [Politique de confidentialité de l'hébergeur](<{ $url }>)
privacy-in-server = Pour exporter ou effacer, tapez `/privacy` sur le serveur concerné.
erase-progress = Effacement en cours : { $percent } %. Il ira à son terme, même si je redémarre.

vanished =
    Un membre a effacé ses données, dont { $count ->
        [one] un personnage blessé ou engagé dans une scène
       *[other] { $count } personnages blessés ou engagés dans une scène
    }.
vanished-names = Il faudra faire sans { $names }.
