cmd-story = Stories: who is awaited, and the book
cmd-story-open = Follow the story of this channel or thread
opt-story-open-characters = Who writes in it, separated by commas
cmd-story-close = Close this story
cmd-story-leave = Stop following this story
cmd-story-list = See who is awaited where, and what has gone quiet
cmd-story-reminders = Turn my story reminders off or on
cmd-story-export = Make a book of this story
cmd-recap = What has happened since my last post

story-opened = 📖 I am following the story in { $story }, written by { $writers }. `/pending` will tell each when it waits for them.
story-closed = 📕 The story is closed and waits for nobody. `/story export` makes a book of it, and `/story open` reopens it.
story-left = This story no longer waits for you. Speak in it as a character to come back.
story-none = I am following no story here. `/story open` opens one.
story-not-yours = That is for whoever opened this story, or a GM. `/story leave` takes you out of it.
story-title-too-long = That title is too long: { $limit } characters at most.
story-list-empty = You follow no story. Have a character speak in a thread, or type `/story open`.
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
