cmd-story-join = Take a place in this mission, or follow this story
opt-places = Make it a mission, with this many places
opt-reward = GM: what the mission pays each, like 5 xp, 20 Pièces
opt-flashback = GM: this thread is a flashback, where nothing changes characters
opt-pay = Pay the mission's reward; yes by default
story-joined = **{ $name }** is in.
mission-title = 📜 **Mission{ $title ->
        [none] {""}
       *[other] : { $title }
    }**
mission-places = { $places ->
        [none] Joined: { $taken }
       *[other] Places taken: { $taken } of { $places }
    }
mission-reward = Reward, for each: **{ $things }**
mission-reward-paid = The reward has been paid already ({ $things }), and will not be again.
mission-over = over
mission-withdrawn = withdrawn
mission-closed = { mission-title } · over{ $names ->
        [none] .
       *[other] , with { $names }.
    }
mission-full = Every place is taken. One comes free if somebody steps down.
mission-one-place = Each player has one place, and { $name } holds it already. `/story leave` frees it.
mission-for-players = { $name } is a non-player character: places are for players' characters.
mission-paid = That mission has been paid. Give a new `title` to open another, or reward with `/give`.
button-step-down = Step down
log-mission = Mission posted
log-mission_end = Mission closed
undo-kind-mission_end = the closing of a mission
mission-stays-paid = This mission has since been paid, and its reward has not been taken back.
flashback-pays-nothing = Nothing is earned in a flashback: open the mission in another thread, or with no reward.
undo-kind-story = a change to a mission or a flashback
flashback-set = { $is_on ->
        [yes] ⏪ This is a flashback: rolls here are unhurt and free of effects, and nothing changes characters.
       *[no] This thread is back in the present.
    }
flashback-changes-nothing = This thread is a flashback: no scene, wound, healing or gift happens in it. Use another channel.
flashback-in-scene = A scene is open here. End it, or play the flashback in another thread.
rolled-flashback = ⏪ Flashback: nothing changes in the present
panel-action-enlist = 📜 Join the mission
panel-action-mission = 📜 Post a mission here
panel-action-close = 📕 Close this story, and pay its mission
panel-action-flashback = ⏪ Make this thread a flashback
panel-action-present = ⏩ Bring this thread back to the present
panel-action-stories = 🗺️ Stories and missions
pick-places = How many places?
box-title = Title
box-reward = Reward, like 5 xp, 20 Pièces
topic-campaign = Run a campaign: missions, worlds, efforts
help-campaign =
    `/story open places:4 reward:5 xp, 20 Pièces` posts a mission, and `/story close` pays it.
    `/world start` brings a world's money and items, and `/world end` takes them back.
    `/ask FOR characters:story goal:12` starts a group effort; `goal:all` gives a group's verdict.
    `/npc name:Ombre hidden:True` hides an NPC, `surprise` opens an ambush, and `flashback` makes a thread a flashback.

cmd-story = Stories: who is awaited, and the book
cmd-story-open = Follow the story of this channel or thread
opt-story-open-characters = Who writes in it, separated by commas
cmd-story-close = Close this story
cmd-story-leave = Stop following this story
cmd-story-list = See who is awaited where, and what has gone quiet
cmd-story-reminders = Turn my story reminders off or on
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

panel-action-recap = 📖 What I missed
