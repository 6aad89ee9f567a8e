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
book-needs-intent = { book-gaps } To get it, my host must turn on the Message Content intent.
book-not-a-reader = You must be able to read this channel's history to make a book of it.
book-no-history = I see no message here. If there are some, I need the View Channel and Read Message History permissions.
book-empty = There is no story or roll here yet: write, and the book will follow.
book-outage = Discord did not answer, and the book is unfinished. Try again in a moment.
book-under-way = I am already making a book on this server. Try again in a moment.
book-initiative = Initiative: { $scores }
book-hour = { $time } UTC
book-moment = { $date } at { $time }
book-unknown-member = unknown member
book-unknown-role = deleted role
book-unknown-channel = inaccessible channel

log-test = Test
panel-action-book = 📚 Make a book of this channel
cmd-story-export = Make a book of this story
