cmd-character-approve = MJ : valider ou refuser une fiche

button-approve = Valider
button-reject = Refuser
button-approve-for = Valider { $name }
button-explain = Motiver un refus
wait-approval = Fiche { DE($name) }{ $name } à valider
approval-ended =
    La fiche { DE($name) }{ $name } { $status ->
        [done] est validée
        [rejected] est refusée
       *[other] n'attend plus le MJ
    }.
sheet-approved = ✅ Le MJ a validé la fiche { DE($name) }**{ $name }**.
sheet-rejected = ❌ Le MJ a refusé ce que proposait la fiche { DE($name) }**{ $name }**. Vous pouvez la reprendre avec `/character edit`.
nothing-to-approve = Rien n'attend de validation pour { $name }. Voyez `/pending`.
field-reason = Ce qu'il faut revoir
button-examine-for = Examiner la fiche { DE($name) }{ $name }
button-read-notes = Lire ses notes
