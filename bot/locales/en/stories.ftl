say-label = Your text
say-hint = Write a roll as [[BAT diff:3]], an attack as [[BAT vs Tiago]], the end of your turn as [[done]].
edit-hint = The dice already rolled do not change.
say-empty = That post is empty: write a few words.
say-not-here = You may not post that here, and neither may your characters.
say-given-back = Your text did not go through. Here it is, so that it is not lost.
post-missed = I was offline from [this post](<{ $url }>) on. Yours stay as written, and no die was rolled: write again any roll that you still want.
turn-kept = Your turn goes on, as a roll in that post was not made. `/scene done` ends it.
edit-does-not-fit = An edited post holds 1 to { $limit } characters. Post the rest with `/say`.
voice-not-yours = Nobody but its player writes as { $name }.
voice-name-it = Whose portrait is it? Add `character`: { $names }.
voice-title = 🎭 The voice of **{ $name }**
voice-prefix = A post that begins with “{ $prefix }” is theirs.
voice-auto = All that you write here is said by this character, but for what begins with `(`, `//` or `HRP`.
voice-portrait = { $state ->
    [shown] Its portrait shows on its posts and its sheet.
    [kept] Its portrait is on its sheet. To have it on its posts, send it again in a channel where I may attach files.
   *[none] The `portrait` option gives it a face.
    }
voice-say = `/say` posts under its name.
voice-deaf = ⚠️ I cannot read posts until my host turns on `inline_rolls`. Until then, use `/say`.
prefix-unusable = A prefix has 1 to { $limit } characters, and does not begin with `(`, `/`, `<`, `[` or `HRP`. Try `M:`.
prefix-taken = { $name } has that prefix already: choose another.
portrait-too-large = That picture is too large for me. A screenshot of it will do, or a JPEG photo of { $size } MB and { $pixels } million pixels at most.
portrait-unreadable = I cannot read that picture. Send a PNG, JPEG, WebP, AVIF or GIF file.
portrait-lasting = The portrait of **{ $name }**. Keep this message: Discord fetches it from here.
copy-unknown = That is not a character's post in this channel. Give its link, from the channel where it is.
copy-none = Your characters have written nothing here yet. Begin with `/say`.
copy-not-yours = That post is not yours: only its writer edits it, and only a GM may also delete it.
copy-who = That post of **{ $name }** was written by { $user }.
copy-deleted = Post deleted. Its dice stay in the log.
copy-gone = That post has been deleted already.
copy-out-of-reach = Discord will not let me change that post. Try again, or ask a GM to check `/setup`.
setup-repost = { $enabled ->
    [yes] I repost prefixed posts under the character's name.
   *[no] I do not repost prefixed posts: I only roll their dice.
    }
setup-no-voice = 🎭 For characters to post under their own names, I also need: { $permissions }.
setup-grant = [This link]({ $url }) grants me all that is missing, and erases nothing.
permission-manage_webhooks = Manage Webhooks
permission-manage_messages = Manage Messages
story-opened = 📖 I am following the story in { $story }, written by { $writers }. `/pending` will tell each when it waits for them.
story-closed = 📕 The story is closed and waits for nobody. `/story export` makes a book of it, and `/story open` reopens it.
story-left = This story no longer waits for you. Speak in it as a character to come back.
story-none = I am following no story here. `/story open` opens one.
story-not-yours = That is for whoever opened this story, or a GM. `/story leave` takes you out of it.
story-title-too-long = That title is too long: { $limit } characters at most.
story-list-empty = No story is under way. Speak as a character in a thread, or type `/story open`.
story-last = last post { $when }
story-quiet = 💤 gone quiet, last post { $when }
story-awaits = awaits { $who }
story-reminder = 📖 The story waits for you, whenever you have a moment. `/recap` catches you up.
button-no-reminders = Stop reminding me
story-reminders = { $enabled ->
    [yes] I will tell you, once, when a story waits for you.
   *[no] No more story reminders for you. `/story reminders enabled:True` brings them back.
    }
pending-stories = **Your turn to write**
recap-title = 📖 **Since your last post** in { $place }
recap-writers = Have written: { $names }
recap-nobody = Nobody has written.
recap-resume = [Read on from there]({ $url })
recap-earlier = The latest events, with the rest in `/history`:
book-cast = Cast
book-contents = Contents
book-untitled = A story
book-volume = { $title }, volume { $number }
book-chapter = { $fight ->
    [yes] Chapter { $number } · A fight
   *[no] Chapter { $number }
    }
book-progress = 📖 Reading the story: { $count } messages so far…
book-ready = 📖 Here is the book.
book-part = 📖 Here is volume { $number }.
book-gaps = { $count ->
    [one] The text of one post is missing, as Discord withheld it.
   *[other] The text of { $count } posts is missing, as Discord withheld it.
    }
book-needs-intent = { book-gaps } To get it, my host must turn on the Message Content intent and `inline_rolls`.
book-not-a-reader = You must be able to read this channel's history to make a book of it.
book-no-history = I see no message here. If there are some, I need the View Channel and Read Message History permissions.
book-empty = There is no story or roll here yet: write, and the book will follow.
book-outage = Discord did not answer, and the book is unfinished. Try again in a moment.
book-under-way = I am already making a book on this server. Try again in a moment.
answer-unclear = I do not understand that answer. Write `[[answer]]`, `[[answer Mains nues with Couteau]]` or `[[dodge]]`.
