cmd-say = Post under my character's name and portrait
opt-say-text = The text, with its [[rolls]]; without it, a form opens
opt-say-done = End my turn with this post
cmd-character-voice = Give a character a prefix and a portrait
opt-character-voice-auto = All that I write in this channel is said by this character
opt-character-voice-clear = Forget its prefix, its portrait and its channels
cmd-post = Edit or delete a character's post, or ask who wrote it
opt-post-action = Edit it, delete it, or ask who wrote it

menu-edit = Edit this post
menu-delete = Delete this post
menu-who = Who wrote this?
say-label = Your text
say-hint = Between double brackets, what you do: [[I attack Tiago]], [[roll PER]], [[done]].
edit-hint = The dice already rolled do not change.
say-empty = That post is empty: write a few words.
say-not-here = You may not post that here, and neither may your characters.
slow-mode = This channel has slow mode: you can post here again in { $seconds } s.
say-given-back = Your text did not go through. Here it is, so that it is not lost.
post-missed = I was offline from [this post](<{ $url }>) on. Yours stay as written, and no die was rolled: write again any roll that you still want.
turn-kept = { $is_asked ->
        [yes] Your turn will end once you have chosen.
       *[no] Your turn goes on: `[[done]]` ends it.
    }
edit-does-not-fit = An edited post holds 1 to { $limit } characters. Post the rest with `/say`.
voice-not-yours = Nobody but its player writes as { $name }.
voice-name-it = Whose portrait is it? Add `character`: { $names }.
voice-title = 🎭 The voice of **{ $name }**
voice-prefix = Its prefixes: { $prefix }
voice-auto = All that you write here is said by this character, unless it starts with `(`, `\`, `!`, `//` or `OOC`.
voice-portrait = { $state ->
    [shown] Its portrait shows on its posts and its sheet.
    [kept] Its portrait is on its sheet. To have it on its posts, send it again in a channel where I may attach files.
   *[none] The `portrait` option gives it a face.
    }
voice-say = `/say` posts under its name.
voice-deaf = ⚠️ I cannot read posts until my host turns on the Message Content intent. Until then, use `/say`.
prefix-unusable = A prefix has 1 to { $limit } characters, like `M:`, or surrounds the word `text`, like `[text]`. It cannot look like the start of dialogue, a roll, a command or an aside.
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
button-drop-prefix = Remove { $prefix }
too-many-prefixes = { $name } has { $limit } prefixes already. `/character voice` alone lets you remove one.
say-sequel = What follows
