cmd-character-approve = GM: approve or reject a sheet

button-approve = Approve
button-reject = Reject
button-approve-for = Approve { $name }
button-explain = Give a reason
wait-approval = { $name }'s sheet to approve
approval-ended =
    { $name }'s sheet { $status ->
        [done] is approved
        [rejected] is rejected
       *[other] no longer waits for the GM
    }.
sheet-approved = ✅ The GM has approved **{ $name }**'s sheet.
sheet-rejected = ❌ The GM has rejected what **{ $name }**'s sheet proposed. You can rework it with `/character edit`.
nothing-to-approve = Nothing waits for approval for { $name }. See `/pending`.
field-reason = What needs changing
button-examine-for = Look at the sheet of { $name }
button-read-notes = Read its notes
