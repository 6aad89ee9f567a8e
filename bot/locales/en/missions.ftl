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
mission-reward-takes = A reward cannot take anything: list only positive amounts.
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
log-flashback = flashback
door-enlist = 📜 Join the mission
door-mission = 📜 Post a mission here
door-close = 📕 Close this story, and pay its mission
door-flashback = ⏪ Make this thread a flashback
door-present = ⏩ Bring this thread back to the present
door-stories = 🗺️ Stories and missions
pick-places = How many places?
box-title = Title
box-reward = Reward, like 5 xp, 20 Pièces
topic-campaign = Run a campaign: missions, worlds, efforts
help-campaign =
    `/story open places:4 reward:5 xp, 20 Pièces` posts a mission, and `/story close` pays it.
    `/world start` brings a world's money and items, and `/world end` takes them back.
    `/ask FOR characters:story goal:12` starts a group effort; `goal:all` gives a group's verdict.
    `/npc name:Ombre hidden:True` hides an NPC, `surprise` opens an ambush, and `flashback` makes a thread a flashback.
