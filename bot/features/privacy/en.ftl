cmd-privacy = Export or erase my data
button-export = Export my data
button-erase = Erase my data
privacy-exported = Here is your data on this server. Your part of the log follows.
privacy-confirm = Erase your characters, and your name from this server's log? This is final. The dice you rolled stay in the log, anonymous.
privacy-erased = Your data on this server is erased (characters: { $count }). Messages already posted stay on Discord.
privacy-policy = [The host's privacy policy](<{ $url }>)
privacy-in-server = To export or erase, type `/privacy` on the server concerned.
erase-progress = Erasing: { $percent } %. It will go on to its end, even if I restart.

vanished =
    A member erased their data, with { $count ->
        [one] a character who was wounded or in a scene
       *[other] { $count } characters who were wounded or in a scene
    }.
vanished-names = The story goes on without { $names }.
