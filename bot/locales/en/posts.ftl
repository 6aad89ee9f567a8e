post-too-many = This post has { $count } rolls, and the limit is { $limit }. I rolled none: spread them over new posts.
post-secret = A roll written in a post is public. For a secret one, use the `/test` command.
post-gm-error = This bracket was not played, and saying why here could give a secret away. The same action as a command will tell you in private.
post-oppose-needs-target = The opponent is missing: write, say, `BAT vs Tiago`.
post-oppose-in-spoiler = Only a test or free dice can hide in a spoiler: take this action out of it.
too-many-posts = I already have { $limit } of your posts to deal with, which is the limit. From this one on they stay as they are, with no roll, until I catch up.
post-help = Mention me with a roll, such as `3d6+1` or `BAT diff:3`, or slip it into your text: `[[Saut diff:2]]`. All the rest is in `/help`.
post-role = You mentioned my role, and Discord then hides your text from me. Try again, picking the member { $bot }.
post-asked = ❓ **No roll for “{ $typed }”.**
button-no-roll = Roll nothing
post-ends-turn = end of turn
post-no-healing = { $name } has no recovery roll to try for now. `/heal` says when.
post-deleted = 🎲 Deleted post: { $told }
brief-won = 🏆 **{ $name }** wins
brief-drawn = 🤝 **Draw**
brief-unarmed = with no weapon to wound
brief-wounds = { $weapon }: { $count ->
        [0] no wound
        [one] 1 wound
       *[other] { $count } wounds
    }
brief-used = 🎒 **{ $what }**
