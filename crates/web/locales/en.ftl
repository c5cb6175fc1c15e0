## The server

web-cannot-start = The table could not start: { $cause }.
web-port-taken = Another program is listening on { $address } ({ $cause }).
web-address-not-ours = { $address } is not one of this machine’s addresses ({ $cause }).
web-cannot-listen = Paravent cannot listen on { $address }: { $cause }.
web-other-port = Choose another port with --port, or leave it out.
    .page = {""}
web-other-proxied-port = Choose another port with --port, and give it to the proxy too.
    .page = {""}
web-other-folder = Choose another folder with --data.
    .page = {""}
web-no-network = This computer is on no local network. Join the Wi-Fi, or a phone’s hotspot, and try again.
web-lan-is-loopback = Only this computer can reach 127.0.0.1. Give --lan its address on the network, or no address.
    .page = Only this computer can reach 127.0.0.1. Start Paravent again without that address.
web-store-failed = The database could not be read or written: { $cause }.
web-host-failed = The GM’s computer could not save or read this. Its disk may be full: tell the GM.
web-store-newer = A newer Paravent wrote { $file }. Update this one, or use another folder with --data.
    .page = A newer Paravent wrote these tables. Update this one.
web-store-starting = Another Paravent is starting on this data folder. Try again in a moment.
web-store-damaged = The file that holds your tables is missing, empty or damaged. Paravent has changed nothing in it.
web-store-no-backup = There is no backup of { $file }. Put your own copy back, with its “-wal” file if it has one. To start afresh instead, rename the data folder.
    .page = There is no backup. Put your own copy of the data folder back, or rename that folder to start afresh.
web-store-to-restore = The file that holds your tables is missing, empty or damaged. Open the link to restore a backup.
web-backup-before-upgrade = This version must upgrade your tables, and does not do so without a backup.
web-failed = Paravent met a fault of its own. Reload the page.

## Refusals

web-wrong-host = Paravent does not answer at this address. Use the link that the GM gave you.
web-wrong-origin = This request did not come from the table’s own page.
web-too-fast = Too many requests at once. Wait a moment.
web-too-large = This is too large: the limit is { $limit } MiB.
web-not-understood = Paravent did not understand this request. Reload the page.
web-dead-link = This link does not work, or no longer does. Ask the GM for a new one.
web-by-link-only = This Paravent is private. Open the link that the GM gave you, or the one that Paravent printed if you are the GM.
web-being-restored = The GM is restoring the table from a backup. Keep your link, and reload this page in a few minutes.
web-no-such-page = There is no such page.
web-no-such-sheet = There is no such sheet at this table.
web-not-allowed = Your link does not allow this.
web-not-your-turn = It is not your turn.
web-stale = The table has moved on, so this was not played.
web-bad-name = A name takes 1 to { $limit } characters.
web-name-taken = { $name } is already at this table. Choose another name, or ask the GM for that player’s link.
web-table-full = This table is full: the limit is { $limit } players.
web-no-rulebook = Keep one rulebook at least.
web-rulebook-left-out = The GM keeps this rulebook’s text behind the screen.
web-bad-faces = Give the faces as numbers, such as 3 5.
web-wrong-face-count = { $dice } does not take this number of faces ({ $typed }). Give one for each die, or their total.
web-too-many-dice = A roll at the table takes { $limit } dice at most.
web-too-many-asks = There are already too many rolls waiting: the limit is { $limit }.
web-remark-too-long = This text is too long: the limit is { $limit } characters.
web-too-many-sheets = A table keeps { $limit } sheets at most.
web-basket-full = A basket holds { $limit } things at most.
web-not-a-table = This is not a whole table as Paravent exports it. A saved game or a sheet is imported from within a table.
web-table-damaged = This table’s file is damaged: { $cause }.

## Every page

web-skip = Skip to the content
web-all-tables = All tables
web-switch-theme = Light or dark
web-close = Close
web-cancel = Cancel
web-create = Create
web-add = Add
web-remove = Remove
web-save = Save
web-apply = Apply
web-print = Print
web-export = Export
web-lost = Nothing here
web-back-soon = Back soon
web-needs-script = The table needs JavaScript.
web-offline = Reconnecting…
web-unreachable = The table did not answer. Check the Wi-Fi, and that Paravent is still running.
web-tab-play = Table
web-tab-start = Start
web-tab-sheets = Sheets
web-tab-players = Players
web-tab-rules = Rules
web-tab-settings = Settings
web-role-gm = Game master
web-role-screen = Shared screen
web-the-gm = the GM
web-the-machine = The machine
web-everyone = Everyone
web-player-and-gm = That player and the GM
web-chooser-and-gm = Whoever chooses, and the GM
web-gm-alone = The GM alone
web-numbered = { $title }, game { $number }
web-item-of = { $list }, item { $number }
web-confirm-remove = Take { $name } off this table?

## The front door

web-welcome = Game night starts here
web-welcome-more = Paravent follows the rules and shows the odds. Your players join from their phones, with no account.
web-your-tables = Your tables
web-player-count = { $count ->
    [0] No players yet
    [one] One player
   *[other] { $count } players
    }
web-tables-need-key = To see your earlier tables, open the link that Paravent printed when it started.
web-tables-damaged = Your tables need restoring
web-backups = Backups
web-backups-help = Paravent keeps copies of all your tables, with their sheets and rulebooks. Before it restores one, it keeps the present state too.
web-backups-need-key = To restore a backup, open the link that Paravent printed when it started.
web-backup-upgrade = before an upgrade
web-backup-restore = before a restore
web-backup-failed = The last backup could not be made.
web-backup-failed-because = The cause: { $cause }.
web-backup-unusable = This backup is gone or damaged. Choose another.
web-restore = Restore
web-restored = The backup is restored. Your tables are as they were then.
web-confirm-restore = Put every table back as it was at { $time }, with the players and links that it had then?
web-try-one = Try a scene
web-play-example = Play an example
web-new-table = A new table
web-table-name = The table’s name
web-import-table = Import a table
web-invited-to = You are invited to
web-your-name = Your name
web-join = Join the table

## Playing

web-story = Story
web-whole-story = Read it all
web-no-story = Nothing has happened yet.
web-earlier = Earlier
web-later = Later
web-round = Round { $number }
web-result = Result: { $outcome }.
web-ending = Result
web-back-to = Back to: { $title }
web-go-back-to = Back to: { $title }
web-empty-for-gm = The table is ready.
web-empty-for-players = The GM is setting the scene.
web-your-turn = Your turn
web-waiting-for = Waiting for { $who }
web-waiting-or-act = Waiting for { $who } · you can act instead
web-behind-the-screen = The GM is rolling behind the screen.
web-play-round = Play this round
web-roll-for = { $purpose }: { $dice }
web-face-of = Face of { $die } number { $number }
web-faces = Faces
web-use-faces = Use these
web-total-of = Total of { $dice }, { $bonus ->
    [yes] bonus or penalty included
   *[no] with nothing added
    }
web-use-total = Use this total
web-out-of-sight = A player is acting out of sight.
web-roll-for-me = Roll for me
web-see-rule = Rule { $clause } ({ $provenance })
web-seen-by-gm = GM only
web-seen-by-two = private
web-positions = Positions
web-map = The map. Each character’s square is on its card, and the squares within reach are listed under the question.
web-tap-the-map = Or tap a square or a character
web-look-there = Look
web-this-square = This square
web-easy-reach = reached with no test
web-hard-reach = takes a test
web-within-reach = can be chosen
web-zoom-in = Zoom in
web-zoom-out = Zoom out
web-yours = yours
web-you-play = You play
web-rulebook-edited = The rulebook has been edited since this game began. With the new rules, the step under way starts again.
web-update-game = Play on with the new rules

## Dice

web-dice-bar = Dice bar
web-dice = Dice
web-purpose = What for?
web-roll = Roll
web-in-secret = In secret
web-to-gm-only = To the GM only
web-rolled = { $who } rolls { $dice }: { $total }.
web-rolled-for = { $who } rolls { $dice } ({ $purpose }): { $total }.
web-by-hand = { $text }, on real dice
web-other-dialect = This is the notation of { $tools }. It cannot be rolled here, but the Dice odds page reads it, under “Examples and dialects”.
web-other-dialect-write = This is the notation of { $tools }. Here, write { $dice }.
web-ask-roll = Ask for a roll
web-ask = Ask
web-who = Who
web-every-player = Every player
web-result-seen-by = Who sees the result
web-gm-asks = The GM asks for a roll
web-faces-if-real = Real dice: 3 5
web-faces-or-total = With real dice, type each face, and Paravent adds any bonus. For several dice you can type the total instead, { $bonus ->
    [yes] bonus or penalty included
   *[no] with nothing added
    }.
web-withdraw = Withdraw

## The GM’s tools

web-undo = Undo
web-last-action = The last action
web-title-and-result = { $title }: { $result }
web-test-undone = Taken back: { $title }
web-run-on = Run on
web-run-on-help = Repeat the same choices until something happens
web-override = Override
web-override-state = The position
web-override-inputs = The cast and the setting
web-override-rules = Change the rules
web-override-rules-help = These hold for the rest of this game, and no other.
web-override-renewed = This now shows the new position, with what you typed. Look again, then confirm.
web-end-game = End the game
web-reason = Why? (optional)
web-add-group = Add: { $group }
web-seats = Seats
web-seats-in-secret = You play every seat until you show this scene.
web-reveal = Show it to the players
web-who-rolls = Who rolls
web-roll-now = Paravent, now
web-let-players-roll = Players can roll this by themselves
web-players-can-roll = Players can roll
web-you-can-roll = You can roll
web-player-typed = { $who } typed: { $inputs }.
web-input-typed = { $value } for “{ $key }”
web-real-dice = I roll real dice

## Starting

web-start-something = Start a scene or a test
web-next-scene = Next scene
web-start = Start
web-game-name = Name (players see it)
web-with-preset = With the preset “{ $name }”
web-secret-hides-game = This puts “{ $title }” aside: the players will see no game until you show this one, or put that one back.
web-unfinished = Unfinished games
web-import-game = Open a saved game or a scenario
web-more-options = More options
web-changed-count = { $count } changed
web-undo-edit = Undo
web-clear-form = Start afresh
web-new-item = A new one’s name
web-remove-item = Remove: { $item }
web-put-back = Put back: { $item }
web-list-full = This list is full: the limit is { $limit }.
web-show-problem = Something needs changing. Show me
web-at-line = Line { $line }
web-start-from = Start from
web-setup-name = A name for this set-up
web-keep-setup = Keep it
web-setup-kept = Your own set-up.
web-setup-is-kept = It is kept, at the top of this page. Keeping another under this name replaces it.
web-confirm-forget-setup = Forget the set-up “{ $name }”?
web-setup-too-large = This set-up is too large to keep: the limit is { $limit } KiB.
web-too-many-setups = A table keeps { $limit } set-ups at most. Remove one first.
web-aboard = In { $vehicle }
web-place-on-map = Place on the map
web-plan-help = Pick a ground, then tap a square or drag over a rectangle.
web-plan-pieces-help = Drag a piece, or pick it under the map and tap its square.
web-plan-keys = The map. The arrows move from square to square, and Enter paints, picks up or puts down. Shift and the arrows cover a rectangle.
web-plan-tools = Grounds
web-plan-pieces = Pieces
web-plan-move = Move
web-plan-rows = Rows
web-plan-columns = Columns
web-plan-smaller = Zoom out
web-plan-larger = Zoom in
web-plan-placing = %: tap a square, or a vehicle to get in.
web-plan-turning = %: tap a square for its front, or the vehicle itself to turn it.
web-fill-in = Fill in the fields to see what would come of it.
web-odds = Odds
web-odds-exact = Exact odds.
web-odds-bounded = Each may be too low by { $gap } at most.
web-odds-simulated = Estimated from { $runs } { $runs ->
    [one] run
    *[other] runs
    }, to within { $margin }.{ $unfinished ->
    [yes] {" "}{ $share } of them never came to an end.
    *[no] {""}
    }
web-odds-some = Only the likeliest outcomes are shown.
web-odds-mean = Mean: { $figure }.
web-odds-rounds = About { $figure } rounds.

## In a browser

web-welcome-in-browser = Paravent follows the rules and shows the odds. It runs in this browser, with no account and nothing to install.
web-kept-in-browser = Your tables are kept in this browser, on this device. Nothing is sent anywhere, and clearing this site’s data erases them.
web-kept-lasting = The browser has agreed never to erase them by itself.
web-kept-until-short = The browser may also erase them if it runs short of space, or after a while without a visit.
web-kept-export = For a safe copy, export each table from its Settings. The installed Paravent opens that file too.
web-browser-full = This browser has no room left, so this was not done. Nothing else is lost. Export and delete a table, or free some space, then try again.
web-browser-refuses = This browser would not store or read your tables, so this was not done. Allow this site to keep data, or leave private browsing.
web-browser-newer = A newer Paravent has saved this table. Reload the page while online to get it.
web-not-in-browser = This table is not in this browser. A table stays on the device where it was made: export it there, and import it here.
web-on-trial = You are trying a rule from a link. Your own tables are untouched, and this one goes when you close the tab.
web-in-file = This page needs no network, and keeps nothing once you leave it or reload it. To keep a game, export the table from Settings.
web-kept-elsewhere = Another tab has already kept this table, without what was played here. To keep this one too, export it from Settings, then import it on the front page.
web-keep-trial = Keep among my tables
web-one-device = One device, passed round
web-one-device-help = Add your players below and give them seats. Each page then offers to pass the device, and shows each person only what they may see. For players on their own phones, export the table and open it in the installed Paravent.
web-join-from-tab = Join from another tab
web-pass-to = Pass the device to
web-curtain = Pass the device to { $name }
web-curtain-gm = Pass the device to the game master
web-curtain-help = The next screen may show secrets. The others look away.
web-curtain-open = I am { $name }
web-curtain-open-gm = I am the game master
web-share = Share
web-share-link = The link
web-share-help = Whoever opens this link sees the rule and its odds, and can play it. It carries your values and your house rules. Of a sheet, it carries what the rule takes, secret figures included, but no secret text.
web-share-rulebook = It also carries the whole rulebook, secrets included.
web-share-long = It has { $count } characters. Some forums and messaging apps cut a link that long. There, send a playable file instead: at the workbench, press “Publish as a page”.

## Players

web-invite = Invite players
web-add-players = Add players
web-only-this-machine = Only this computer can reach the table
web-invite-help = Open it to your local network, and your players join by scanning a code. They need no account and no app.
web-join-from-here = Join from this computer
web-open-network-warning = Any device on your local network will be able to reach Paravent until you close it again or quit, and can enter a table only with one of its links. The connection is not encrypted, so use a network that you trust. Your firewall may ask for permission.
web-open-network = Open to the local network
web-close-network = Close to the network
web-look-again = I changed networks
web-qr-code = The link, as a QR code
web-scan-to-join = Scan to join
web-scan-help = Each player points their phone’s camera at the code, and types their name.
web-send-to-join = Send this link to your players
web-send-help = Each player opens it, or scans the code, and types their name. Anyone who has it can join, so revoke it once everyone is in.
web-copy-link = Copy the link
web-link-copied = Copied
web-cannot-connect = A phone cannot connect?
web-advice-wifi = Check that it is on the same Wi-Fi as this computer, and not on mobile data.
web-advice-firewall = Allow Paravent in this computer’s firewall. On Windows, mark the network as private.
web-advice-guest = Guest and public networks often keep devices apart. Connect everyone, and this computer, to one phone’s hotspot.
web-advice-vpn = Turn off any VPN, on the phone and here.
web-advice-other = Try this computer’s other address:
web-at-the-table = At the table
web-no-players = Nobody has joined yet.
web-player-name = A player’s name
web-seats-help = Give seats as you start a scene, or at the table once it is under way. Give a sheet from its own page.
web-their-link = Their link
web-own-link-help = Whoever has this link plays as this player.
web-revoke = Revoke
web-confirm-revoke = This link will stop working at once, and a new one will replace it.
web-screen-help = For a television or a projector: it shows what everyone may see, and takes no action.

## Settings

web-odds-seen-by = Who sees the odds of a choice
web-rulebooks = Rulebooks
web-rulebooks-help = Players can read those that are ticked. You can start any of them.
web-text-for-gm = Players cannot read it
web-house-rules = House rules
web-other-house-rules = The other house rules
web-house-rules-count = { $count ->
    [0] House rules
   *[other] House rules ({ $count })
    }
web-house-rules-help = These hold for the games and sheets that you start from now on. A sheet that exists can take them from its own page.
web-reset-rules = Back to the rulebook’s own
web-confirm-reset = Drop all your house rules for this rulebook?
web-files = Games and files
web-files-help = A journal is one game, which any Paravent can open. Journals and the table’s file hold your secrets: keep them to yourself.
web-game-names-help = You can name each game here. Players see the name of any game that they can see.
web-name-of = A name for: { $game }
web-with-player = { $what } ({ $who })
web-game-over = Over
web-game-under-way = Under way
web-put-on-table = Put on the table
web-on-table = On the table
web-journal = Journal
web-export-table = Export the whole table
web-export-leaves-out = An export will leave out what Paravent cannot find or read: { $missing }.
web-missing-sheet = the sheet “{ $name }”
web-missing-rulebook = the rulebook “{ $name }”
web-missing-file = the file “{ $name }”
web-delete-table = Delete this table
web-confirm-delete = Delete this table, its games and its story for good?

## Sheets

web-no-sheets = There is no sheet here yet.
web-played-without-sheets = With no sheet, this is played on default values and nothing is kept. Create one, then choose it under Start.
web-new-sheet = A new sheet
web-import-sheet = Import a sheet
web-import-copy = Import the player’s copy
web-played-by = Played by
web-half-open = Seen by the table
web-half-own = The player’s secrets
web-half-gm = For the GM alone
web-other-acts = Other actions
web-ledger = Ledger
web-ledger-cut = Earlier entries are in the exported file.
web-forced = Set aside by the GM: { $rule }
web-force = Even against the rules
web-do-it = Confirm
web-undo-act = Undo this action
web-do-it-alone = Confirm this alone
web-after-basket = Added to the basket
web-without-basket = Confirmed alone, without the basket
web-not-for-basket = This cannot wait in a basket, which is for one sheet’s own actions. Confirm it by itself.
web-sheet-changed = The sheet, its basket or a price has changed since these figures were shown. If you had already confirmed, check that you do not do it twice.
web-latest-entry = Latest in the ledger: { $text }
web-new-figures = Show the new figures
web-sheets-changed = You have a new sheet since this form was shown. If you had already pressed Create, it is under Sheets.
web-give-to = Give to
web-sheet-too-few = Choose who gets it. It can be any other character of this rulebook whose sheet you can see.
web-sheet-undo-shared = The last action here also changed the sheet of { $others }. The GM can undo it on all of them together, by ticking them, while it is the last action on each.
web-sheet-settings = House rules
web-about-act-settings = These hold for this sheet from now on. What was paid stays as it was.
web-take-house-rules = Start from this table’s house rules
web-settings-unchanged = The sheet already has these rules. Change one to see what it would do.
web-about-act-import-copy = What the table sees and the player’s secrets become those of the copy. The GM’s part and the ledger stay.
web-copy-unchanged = The copy changes nothing.
web-copy-breaks-rules = This copy goes against the rules, so only the GM can import it.
web-players-sheet = Player’s edition
web-whole-table = The whole table
web-readers-own = Player and GM
web-readers-gm = GM only
web-more-about = More for { $name }
web-one-less = { $name }: one less
web-one-more = { $name }: one more
web-named-value = { $name }: { $value }
web-pick-a-ware = Pick from the list, or type to search it.
web-more-wares = And { $count } more: type a few letters to find them.
web-sheet-needs-rulebook = This sheet is for the rulebook “{ $name }”, which this table does not have. The GM adds it in the Library first.
web-read-by-player = the player reads this
web-read-by-table = everyone reads this
web-together-with = Together with
web-basket = Basket
web-put-in-basket = Add to the basket
web-settle-basket = Confirm the basket
web-sheet-says = { $name } · { $text }
web-sheet-undone = { $name } · undone: { $text }
web-named-undone = Undone: { $text }
web-amount-gained = { $account } +{ $amount }
web-amount-lost = { $account } { $amount }
web-amounts-undone = No longer counted: { $amounts }
web-row-added = Added: { $row }
web-row-removed = Removed: { $row }
web-row-changed = { $before } → { $after }

## Dice odds

web-dice-odds = Dice odds
web-dice-odds-help = Type any dice or paste an AnyDice program, and see their exact chances, alone or side by side.
web-see-dice-odds = Compare dice
web-expression = Dice, expression { $number }
web-compare-with = Compare with…
web-type-dice = Type some dice, such as 2d6+3 or 4d6kh3, or paste an AnyDice program.
web-too-many-expressions = The page compares { $limit } expressions at most.
web-too-many-outputs = The page shows { $limit } outputs at most. Shorten the program’s loops.
web-too-many-results = The page shows { $limit } different results at most. Use fewer or smaller dice.
web-dice-or-program = 2d6+3, or an AnyDice program
web-program-read = { $count ->
    [0] An AnyDice program with no output yet. Add a line such as: output 3d6
    [one] An AnyDice program with 1 output
   *[other] An AnyDice program with { $count } outputs
    }
web-only-empty-outputs = No output has a result. A function may have ended without “result”, or gone past the maximum function depth.
web-no-results = No result
web-summary = Summary
web-summary-help = Each line runs from the lowest result to the highest. The ring is the mean, and the thick part is within one standard deviation of it.
web-transposed = Transposed
web-lowest-result = Lowest
web-highest-result = Highest
web-example-program = An AnyDice program
web-examples-and-dialects = Examples and dialects
web-example-advantage = Advantage
web-example-abilities = Ability scores
web-example-successes = Counting successes
web-example-exploding = Exploding dice
web-example-test = Reaching a target
web-example-fate = Fate dice
web-dialect = Read dice as in
web-chance-shown = What is shown
web-exactly = Exactly
web-at-least = At least
web-at-most = At most
web-total = Total
web-one-total = The chance of one total
web-not-a-total = Type a number, such as 12.
web-one-in = 1 in { $count }
web-mean = Mean
web-deviation = Standard deviation
web-median = Median
web-middle-half = Half the rolls
web-nine-in-ten = Nine rolls in ten
web-chart = A chart of the chances. The tables below give its figures.
web-share-address = To share this, copy the page’s address.
web-dice-estimated = Too large to work out at once: estimated from { $runs } rolls.
web-dice-truncated = Exploding dice were cut short in { $share } of the rolls.
## Best play, what if, and the designer's bench

web-advice = Advice
web-advice-help = Show each choice’s expected score, if everyone then plays their best. With ±, it comes from sample games
web-worth = worth
web-worth-best = ★ best
web-what-if = What if
web-what-if-help = Pick a step to see the odds just before it, to write a note on it, or to play on from there in a copy.
web-step = Step { $number }
web-odds-before-step = The odds just before it
web-other-rules = With other rules
web-branch = Play on from here
web-a-branch = What if
web-branch-title = What if: { $title }
web-branch-of = Branches from game { $number } at step { $step }
web-branch-help = The original game is kept.
web-note = A note, for you alone
web-add-note = Add the note
web-workbench = Workbench
web-to-workbench = Study it at the workbench
web-to-odds = Odds and questions ↓
web-workbench-help = Change a rule and watch the odds move. The table keeps its own rules until you adopt these.
web-the-rules = The rules
web-the-situation = The situation
web-try-variant = Play with these rules
web-confirm-set-aside = This puts the scene under way aside, on every screen. Go on?
web-played-in-secret = It has a secret input, so only you will see it played.
web-adopt-variant = Adopt them at this table
web-save-overlay = Save these rules as a file
web-import-overlay = Load a file of settings
web-against-default = Grey is with the default rules.
web-was-mean = Mean: { $now }, against { $before }.
web-was-rounds = About { $now } rounds, against { $before }.
web-compare = Compare
web-audit = Audit
web-axis-down = Vary
web-axis-across = And also
web-axis-values = Values
web-axis-from = From
web-axis-to = To
web-axis-step = Step
web-axis-value = Value { $number }
web-working = Working it out. This can take a few seconds.
web-first-figures = These are first figures. Closer ones are on their way.
web-odds-proven = (proven: { $from } to { $to })
web-questions = Ask a question
web-question-tune = Reach a target
web-question-matters = What matters most?
web-question-strategy = What is the best play?
web-question-unfold = How does it unfold?
web-question-post = Post the odds
web-question-publish = Publish as a page
web-tune-help = Say what you aim at, and what may change to get there.
web-aim-for = Aim at
web-aim-also = And also at
web-aim-value = Target
web-figure-to-aim-at = { $figure }{ $share ->
    [yes] , in %
    *[no] {""}
    }
web-use-values = Use these values
web-which-figure = For which figure
web-whose-play = For whom
web-grid-across = Across
web-grid-down = Down
web-follow-feature = Also follow
web-the-figures = The figures
web-copy-markdown = Copy as Markdown
web-copy-bbcode = Copy as BBCode
web-copied = Copied
web-publish-help = The page is ready: the rule, its odds, and how they move with what matters most. It is one file, which reads well on a phone and on paper.
web-playable-help = The playable page also plays the rule and works its odds out again, from a disk or in a blog. It is a few megabytes, and holds the whole rulebook, secrets included.
web-save-playable = Save it playable
web-save-page = Save the page
web-audit-nothing = The audit found nothing to point out.
web-show-example = Show me
web-replay-example = Play it
web-players-edition = Players’ edition

## The library

web-odds-usual = Each seat follows its usual tactic.
web-tab-library = Library
web-edit = Edit
web-random-tables = Random tables
web-random-tables-help = Paste one from a book, or bring the file that you keep it in. You can then roll on it from the table.
web-simple-rules = Simple rules and sheets
web-simple-rules-help = A roll and its results, or a character’s sheet, written in a form. There is nothing to program.
web-scripted-rulebooks = Scripted rulebooks
web-scripted-rulebooks-help = Whole scenes, with rounds and choices, written in Luau. A new one starts as a small example that works.
web-shelf = Examples
web-shelf-help = Each shows its odds, with everyone playing as usual. The one that you play or copy joins your library.
web-shelf-rulebooks = Games and mechanics
web-shelf-tables = Tables for any evening
web-sample-play = Play
web-sample-roll = Roll
web-sample-copy = Copy to edit
web-sample-button = { $action }: { $name }
web-sample-chart = The chance of each result. The likeliest is { $name }, at { $chance }.

## Random tables

web-add-table = Add a random table
web-edit-table = Edit a random table
web-edit-table-help = A correction also reaches the tables of the library that call this one, and those that it calls.
web-table-size = { $dice } · { $rows ->
    [one] one row
    *[other] { $rows } rows
    }
web-paste-table = Paste or type it
web-paste-example = d6 Weather / 1-3 Clear sky / 4-5 Rain for [[1d4]] hours / 6 Storm
web-pasted-table = My table
web-choose-file = Or choose a file
web-table-formats = Markdown, CSV, TSV, xlsx, ods, plain text, or an export from Foundry, Roll20 or Datasworn. You can also drop the file on this page.
web-name-optional = Name (optional)
web-preview-help = Your table will show here as Paravent reads it, with the chance of each row.
web-keep-table = Keep this table
web-tables-found = { $count } tables
web-keep-ticked = Keep those ticked
web-no-table-ticked = There is no table to keep. Tick one at least.
web-too-many-tables = The library keeps { $limit } random tables at most, of { $size } MiB in all.
web-table-is-no-game = This is neither a saved game nor a scenario. A random table is added from the library.
web-on-line = Line { $line }: { $text }
web-more-warnings = { $count ->
    [one] And one more warning.
    *[other] And { $count } more warnings.
    }
web-more-rows = { $count ->
    [one] And one more row.
    *[other] And { $count } more rows.
    }
web-chance = Chance
web-roll-on = Roll on a table
web-modifier = Modifier
web-drawn-by = { $who } rolls on { $table }: { $result }
web-drawn = { $table }: { $result }

## Scripted rulebooks

web-rulebook-name = A new rulebook’s name
web-load-files = Load a zip or files
web-load-folder = Load a folder
web-link-folder = Follow a folder of this computer
web-link-folder-help = It is not copied. Edit it in your own editor, and the table takes up each change.
web-folder-path = The folder’s path
web-link-it = Follow it
web-link-needs-key = To follow a folder, first open in this browser the link that Paravent printed when it started.
web-not-a-rulebook = There is no rules.luau in “{ $folder }”. Give the full path of the rulebook’s folder.
web-no-script = There is no script here. A rulebook needs a file named rules.luau.
web-several-scripts = There are several rulebooks here. Load one at a time.
web-zip-damaged = This zip archive cannot be read. Make it again, without a password.
web-too-many-rulebooks = A table keeps { $limit } rulebooks of your own at most.
web-rulebook-broken = It does not load. Open it to see why.
web-script-failed = The rulebook’s script met a mistake, so nothing was played. The GM can see it by acting in your place.
web-file-rules-luau = the rules
web-file-rules-toml = title, settings and tables
web-file-en-toml = English translation
web-file-fr-toml = French translation
web-game-keeps-rules = A game under way keeps the rules that it began with, until you move it on from the table.
web-folder-followed = This page follows any change to the files in
web-saved = Saved
web-unsaved = Not saved yet. Playing it or downloading it saves it first.
web-lapsed-rules = { $count ->
    [one] This house rule no longer fits the rulebook, and is not applied: { $rules }. Saving the house rules again forgets it.
   *[other] These house rules no longer fit the rulebook, and are not applied: { $rules }. Saving the house rules again forgets them.
    }
web-drop-draft = Discard the changes
web-conflict = A file that you are editing was also changed elsewhere. Saving keeps your text; discarding your changes takes the other.
web-changed-on-disk = The files have just been changed elsewhere, so nothing was saved. Look, then save again.
web-written-by-form = The form wrote this script. Once you change it here, the form can no longer edit these rules.
web-go-to-line = Go to line { $line }
web-reminder = What a script can call
web-reminder-roll = The total of any dice.
web-reminder-draw = A row of a table in rules.toml.
web-reminder-choose = What a seat chooses.
web-reminder-say = A line of the story.
web-reminder-cite = The clause and the working of the next line.
web-reminder-happens = One of the stakes, whose chance is shown beside each choice.
web-editor-keys = Tab indents, and Shift+Tab does the reverse. To leave the text by keyboard, press Esc and then Tab.
web-reminder-round = Begins a round.
web-reminder-settings = A value under [settings] in rules.toml.

## The rule form

web-add-rule = Write a rule
web-my-house-rules = My house rules
web-sketch-title = Its name
web-sketch-title-example = Force a door
web-sketch-text = The rule in words (optional)
web-sketch-text-example = When you put your shoulder to a door, roll and add your skill.
web-sketch-inputs = Inputs
web-sketch-inputs-help = The numbers that you give each time the rule is played.
web-sketch-inputs-name = Name
web-sketch-inputs-number = Usually
web-sketch-inputs-more = Another input
web-sketch-roll = Roll
web-sketch-roll-hint = Write dice and the names of your inputs, as in 2d6 + skill, or (skill)d10>=8 for that many dice.
web-sketch-reading = Usually: { $reading }.
web-sketch-unused = The roll does not use “{ $name }”.
web-sketch-bands = Results
web-sketch-bands-help = Leave them all empty, and the result is the total.
web-sketch-bands-number = Total up to
web-sketch-bands-name = Result
web-sketch-bands-more = Another result
web-sketch-above = Any higher
web-sketch-skill = skill
web-sketch-failure = Failure
web-sketch-cost = Success, at a cost
web-sketch-success = Success
web-sketch-bad-input = “{ $name }” cannot name an input. Use a word that does not look like dice.
web-sketch-input-twice = Two inputs are named “{ $name }”.
web-sketch-bad-number = “{ $name }” needs a whole number within ±1,000,000, and “{ $text }” is not one.
web-sketch-band-unfinished = Give each result its highest total, and name the result of any higher one.
web-sketch-band-twice = Two results go up to { $total }.
web-sketch-name-taken = There is already a rule named “{ $name }”.
web-sheet-not-written = That is played, but could not be noted on the sheet. Tell the GM.
web-sketch-counts = Faces to count (optional)
web-sketch-counts-help = Each count is a result of its own, such as hits on 6 and banes on 1. Write its faces as 6, 5-6 or 8+.
web-sketch-counts-name = Name
web-sketch-counts-number = Faces
web-sketch-counts-more = Another count
web-sketch-bad-count = The count “{ $name }” needs a name of its own, and faces such as 6, 5-6 or 8+.

## The sheet form

web-add-sheet-kind = Design a sheet
web-sheet-sketch-title-example = Adventurer
web-sheet-sketch-shared = Who has such a sheet
web-sheet-sketch-of-character = Each character
web-sheet-sketch-of-table = The whole table, for its campaign
web-sheet-sketch-lines = What it holds
web-sheet-sketch-lines-help = Every sheet has its name already. To remove a field, empty its name: the sheets that exist keep what it held.
web-sheet-sketch-no-rules = Once you have a rule, a tap on a number can roll it.
web-sheet-sketch-line = Field
web-sheet-sketch-more = Another field
web-sheet-sketch-up = Move up: { $name }
web-sheet-sketch-down = Move down: { $name }
web-sheet-sketch-sort = It is
web-sheet-sketch-sort-number = A number
web-sheet-sketch-sort-gauge = A gauge
web-sheet-sketch-sort-text = A text
web-sheet-sketch-sort-list = A list
web-sheet-sketch-sort-account = Money or points
web-sheet-sketch-sort-clock = A clock
web-sheet-sketch-sort-flag = Yes or no
web-sheet-sketch-seen-by = Seen by
web-sheet-sketch-seen-by-everyone = Everyone
web-sheet-sketch-seen-by-player = Its player
web-sheet-sketch-seen-by-gm = The GM alone
web-sheet-sketch-start = Starts at
web-sheet-sketch-max = Out of
web-sheet-sketch-rolls = A tap rolls
web-sheet-sketch-rolls-nothing = Nothing
web-sheet-sketch-rolls-as = { $rule }, as { $input }
web-sheet-sketch-preview = A new sheet
web-sheet-sketch-strength = Strength
web-sheet-sketch-health = Health
web-sheet-sketch-gear = Gear
web-sheet-sketch-twice = Two fields are named “{ $name }”.
web-sheet-sketch-bad-max = “{ $name }” must be out of 1 at least.
web-sheet-sketch-name-taken = There is already a sheet named “{ $name }”.

# Pools, cards, sealed choices and results
web-reminder-throw = A pool, to ask about its faces or to keep some.
web-reminder-deck = A card, which is not put back.
web-sealed = in secret
web-how-often = how often
web-die-kept = kept
web-keep-and-throw = Throw the others
web-keep-help = Tap the dice to keep.
web-keep-advice = ★ Best to keep: { $dice } (worth { $worth }).
web-tap-a-face = { $count ->
    [one] Tap what it shows.
   *[other] Tap what each shows: { $count } to go.
    }
web-leave-to-chance = Leave it to chance
web-query-of = Odds of
web-query-given = Only where
web-odds-best = Worth { $figure } with best play.
web-odds-cut = An exploding die was cut short in { $share } of the cases at most.
