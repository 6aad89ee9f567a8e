cmd-play = All that I can do here and now, in a few buttons
button-play = ▶️ Play
button-back-to-panel = ⬅️ Panel
panel-more = Something else…
panel-yet-more = And also…
panel-no-character = You need a character first. Paste your sheet as it is, or make one step by step.
panel-gm = You are the GM.
panel-unapproved = ⏳ This sheet awaits the GM's approval.
panel-gathering = A fight is gathering: it awaits those who were invited.
panel-my-turn = ⚔️ Round { $round }: **your turn.**{ $may_attack ->
        [yes] {" "}Attacking ends it.
       *[no] {""}
    }
panel-their-turn = ⚔️ Round { $round }: { $names } to play.
panel-away = 🧳 Away until { $at }.
panel-more-waits = And { $count } more, in `/pending`.
panel-changed = ⚠️ The game has moved on, and that choice is no longer open: nothing was done. Here is where you stand.
panel-not-a-number = “{ $typed }” is not a whole number. Write it in figures, like 12.
door-back = 👋 I am back
door-import = 📋 Paste my sheet
door-create = ✨ Create step by step
door-another = 📋 Paste another sheet
door-create-another = ✨ Create another character
door-switch = 🎭 Switch character
door-test = 🎲 Roll a test…
door-dice = 🎲 Roll free dice
door-odds = 📊 See my odds
door-strike = ⚔️ Attack…
door-attack = ⚔️ Attack
door-oppose = 🤼 Confront without blows
door-done = ✔️ End my turn
door-start = ▶️ Start without waiting
door-fight = ⚔️ Open a fight
door-invite = ⚔️ Propose a fight
door-skip = ⏭️ Skip this turn
door-end = 🏁 End the scene
door-reinforce = ➕ Bring into the scene
door-remove = ➖ Take out of the scene
door-leave = 🚪 Leave the scene
door-orders = 🤖 Leave orders
door-say = 💬 Speak
door-voice = 🗣️ Choose a prefix
door-sheet = 📜 Sheet and pack
door-edit = ✏️ Edit the sheet
door-roster = 👥 See the characters
door-npc = 👤 Make NPCs
door-reward = 🎁 Reward
door-effect = 🌀 Lay an effect
door-use = 🧪 Use
door-buy = 🛒 Shop
door-sell = 💰 Sell
door-give = 🤝 Give
door-advance = 📈 Advance
door-time = ⏳ Let time pass
door-health = ❤️ Set a Santé
door-heal = 🩹 Recover
door-aid = ⛑️ Give first aid
door-away = 🧳 Go away
door-ask = 🎯 Ask for a roll
door-ask-blind = 🙈 Ask for a blind roll
door-propose = 🎯 Propose a roll to another
door-announce = 📣 Announce a test
door-assist = 🙌 Help somebody
door-undo = ↩️ Undo
door-setup = ⚙️ Settings
door-rules = 📕 House rules and shop
door-rulebook = 📕 Read the house rules
door-pending = ⏰ What waits
door-recap = 📖 What I missed
door-book = 📚 Make a book of this channel
door-history = 🧾 The log
door-help = ❓ Help
pick-character = Which character?
pick-skill = What is rolled?
pick-speciality = With which speciality?
pick-difficulty = How hard is it?
pick-dice = Which dice?
pick-target = Against whom?
pick-weapon = With what?
pick-newcomers = Who enters the scene?
pick-count = How many NPCs?
pick-strength = How strong?
pick-receivers = For whom?
pick-reward = What do you give?
pick-amount = How many?
pick-effect = Which effect?
pick-usable = What do you use?
pick-ware = 🛒 You have { $purse }. What do you buy?
pick-saleable = What do you sell?
pick-step = What do you improve?
pick-days = How many days pass?
pick-absence = For how many days?
pick-health = What is its new Santé?
pick-patient = Whom do you treat?
pick-asked = Who is to roll?
pick-helped = Whom do you help?
pick-ordered = Who is to fight without you?
pick-orders = How should it attack, each turn?
pick-setting = What do you want to set? Everything already works as it is.
pick-value = Which do you choose?
pick-rules = House rules set the money, the shop, powers and effects. The example is a suggestion, and is not the game's.
box-name = Name
box-stats = Scores, like BAT 4, AG 3
box-prefix = Prefix to add, like M:
choice-other = Other…
choice-none = None
choice-no-speciality = No speciality
choice-no-difficulty = No difficulty
choice-no-orders = Withdraw the orders
choice-days = { $count ->
        [1] 1 day
        [7] 1 week
        [14] 2 weeks
       *[other] { $count } days
    }
choice-strength = { $level ->
        [weak] Weak
        [strong] Fearsome
       *[usual] Ordinary
    } ({ $score } throughout)
choice-rules-example = Adopt the example
choice-rules-show = Read the rules
choice-rules-export = Get the file to edit
setting-none = Check everything
setting-gm_role = GM role
setting-gm_channel = GM channel
setting-language = Language
setting-clock = Clock
setting-deadline = Deadline
setting-player_scenes = Players' scenes
setting-damage = Damage
setting-blocks = Players' order
setting-repost = Prefixed posts
setting-language-is = { $value ->
        [en] English
       *[fr] French
    }
setting-clock-is = { $value ->
        [story] Story days
       *[real] Real days
    }
setting-deadline-is = { $value ->
        [0] No reminders
       *[other] { $value } hours
    }
setting-player_scenes-is = { $value ->
        [yes] Players may open them
       *[no] Only a GM opens them
    }
setting-damage-is = { $value ->
        [successes] The winner's successes
        [margin] The gap between the sides
       *[weapon] The weapon's dice
    }
setting-blocks-is = { $value ->
        [yes] Those in a row play in any order
       *[no] Each in turn
    }
setting-repost-is = { $value ->
        [yes] Repost them under the character's name
       *[no] Only roll their dice
    }
panel-tick = Tick one or more names…
panel-awaits-answer = ⚔️ Round { $round }: your attack awaits its answer.
pick-loose = With which skill?
choice-no-skill = No skill
