## Help

about = Plays tabletop rules at the table, and gives their exact odds.
help-usage = Usage:
help-verbs = Commands
help-arguments = Arguments
help-options = Options
help-examples = Examples:
verb-roll = Roll dice, or run a procedure to its end
verb-play = Play at the table, with the odds of each choice
verb-odds = Work out the chance of each outcome
verb-simulate = Estimate the chances from many runs
verb-check = Audit a rule, or look for mistakes in a file
verb-export = Write a table for Obsidian or Foundry
verb-rules = List the rulebooks, or show one’s play aid

option-target = A rulebook/procedure, a file, or dice
option-inputs = The procedure’s inputs, which “paravent rules rulebook/procedure” lists
option-rulebook = A rulebook, or a rulebook/procedure for its inputs
option-set = Change a setting of the rulebook
option-with = Apply a file of settings, or one of the rulebook’s presets
option-dialect = Read dice as this tool does: { $dialects }
option-seed = Get the same dice each time
option-dice = Use these faces first, in order
option-real-dice = Ask for the faces of each roll
option-save = Keep the game in this file, rather than in your data folder
option-resume = Go on with the last game in your data folder
option-recover = Go on, in a copy, from the part of a game that is intact and still fits its rules
option-update = Go on with a saved game under its scripted rulebook as this folder now has it
value-of-update = FOLDER
option-exact = Give fractions
option-csv = Print CSV, for a spreadsheet
option-svg = Print a chart in SVG
option-png = Write a chart to this PNG file, or else to the output
option-bbcode = Print BBCode, for a forum
value-of-png = FILE.png
png-which-file = Name the picture’s file, as in: --png chart.png
no-picture = This answer has no chart.
option-path = A file; FILE#name picks one of its tables
option-output = The file to write: .md for Markdown, .json for Foundry
option-budget = Stop after this long, and report what is known (30 by default, except for simulate)
option-depth = How many extra rolls an exploding die is allowed
option-runs = How many runs, where it simulates (100,000 by default)
option-lang = The language (by default, your system’s)
option-json = Print JSON, the same in every language
option-help = Show this help
option-version = Show the version

value-of-verb = COMMAND
value-of-target = TARGET
value-of-inputs = NAME=VALUE
value-of-rulebook = RULEBOOK
value-of-set = NAME=VALUE
value-of-with = FILE
value-of-dialect = NAME
value-of-seed = N
value-of-dice = 3,5,1
value-of-save = FILE
value-of-path = FILE
value-of-output = NEW-FILE
value-of-budget = SECONDS
value-of-depth = N
value-of-runs = N
value-of-lang = en|fr

## completions and manual

verb-completions = Print the script that completes commands in a shell
option-shell = bash, zsh, fish, powershell or elvish
expects-shell = bash, zsh, fish, powershell or elvish
value-of-shell = SHELL
examples-completions = paravent completions fish > ~/.config/fish/completions/paravent.fish
verb-manual = Print the manual page
examples-manual = paravent manual > ~/.local/share/man/man1/paravent.1
manual-name = NAME
manual-environment = ENVIRONMENT
manual-environment-text = LC_ALL, LC_MESSAGES or LANG sets the language. NO_COLOR turns colour off.
manual-files = FILES
manual-files-text = Games and tables are kept in the folder “paravent”, under $XDG_DATA_HOME or ~/.local/share on Linux, and under ~/Library/Application Support on macOS.
manual-status = EXIT STATUS
manual-status-text = 0 on success, 2 for bad input, 1 for anything else.
missing-argument = Something is missing: { $argument }.

## Mistakes on the command line

error-label = Error:
see-help = Add --help to see what a command takes.
unknown-verb = There is no command called “{ $verb }”. The commands are { $verbs }.
unknown-option = “{ $option }” is not expected here.
missing-target = Say what to run: a procedure such as car-chase/chase, a file, or dice such as 2d6.
options-conflict = { $option } and { $other } cannot go together.
option-takes-nothing = { $option } takes no value.
option-needs-value = { $option } needs a value.
unreadable-arguments = This command cannot be read. Its text must be in UTF-8.
expects-lang = en or fr
expects-dialect = { $dialects }
expects-seed = a whole number, 0 or more, of 19 digits at most
expects-depth = a whole number, 0 or more
expects-dice = faces with commas between them, such as 3,5,1
expects-budget = a number of seconds
expects-runs = a whole number from 1 to { $max }
terminal-failed = Cannot read the input or write the output: { $cause }.
no-randomness = The system gives no random numbers ({ $cause }). Give a seed with --seed.
interrupted = Interrupted: the figures above are those reached so far.

## roll

result = Result: { $outcome }.
roll-seed = To get this run again: --seed { $seed }
roll-rounds-left-out = { $count } rounds are left out here. --json gives them all.
faces-left-over = { $count ->
    [one] One face was
   *[other] { $count } faces were
    } not needed.
faces-ran-out = The faces ran out, so Paravent rolled { $count ->
    [one] the last die
   *[other] the last { $count } dice
    }.

## odds and simulate

chart-chance = chance
chart-at-least = at least
chart-at-most = at most
chart-mean = mean
chart-deviation = deviation
chart-median = median
chart-lowest = lowest
chart-highest = highest
output-title = Output “{ $name }”
output-empty = no result
outputs-title = { $count ->
    [one] 1 output
   *[other] { $count } outputs
    }
outputs-none = The program gives no output. Add a line such as: output 3d6
outputs-too-many-to-draw = a chart holds { $limit } outputs at most. Pick one with FILE#NUMBER, or use --csv.
program-misnamed = { $file } holds an AnyDice program. Rename it so that it ends in .anydice.
program-typed = this is an AnyDice program. Save it in a file that ends in .anydice, and give the file’s name.
check-output-empty = “{ $name }” has no result.
odds-mean = Mean: { $mean }. Standard deviation: { $deviation }.
odds-quantiles = Median: { $p50 }. Quartiles: { $p25 } and { $p75 }. 5th and 95th percentiles: { $p5 } and { $p95 }.
odds-rows = How many times each row comes up in one draw, on average:
odds-likeliest = Method: bounded. The likeliest texts are listed, and { $share } is unresolved.
odds-value-unknown = The search for best play is unfinished. These odds are those of the best moves found so far, and may be far from those of best play.
odds-value = With best play, the expected score for { $side } is { $value }.
value-so-far = Best play so far: { $value } (Ctrl-C stops here)
odds-length-margins = That is { $rounds } rounds, with { $rolls } rolls in each.
odds-length = Expected length: { $rounds } rounds, { $rolls } rolls.
odds-exact = Method: exact.
odds-bounded = Method: bounded, over { $states } positions. { $share } is unresolved, so each chance may be that much too low.
odds-provisional = Method: bounded, over { $states } positions. Only the range of the score is proven.
odds-proven = Solving got through { $states } positions and left { $share } unresolved. Its proven bounds are in square brackets.
odds-only-simulated = This scene cannot be solved in any reasonable time, so only a simulation can give its odds.
odds-simulated = Method: simulated, { $runs } { $runs ->
    [one] run
   *[other] runs
    }, seed { $seed }. The ranges are 95% confidence intervals.
odds-truncated = Exploding dice were cut short in { $share } of the rolls; --depth follows them further.
odds-runs-unresolved = { $share } of the runs were given up with no ending in sight.
odds-stopped-time = Time ran out. A larger --budget goes further.
odds-stopped-memory = The memory limit was reached. “paravent simulate” can estimate the rest.
odds-so-far = { $share } unresolved (Ctrl-C stops here): { $bounds }
unresolved-so-far = { $share } unresolved (Ctrl-C stops here)
ctrl-c-stops = Ctrl-C stops here
glance-so-far = { $figures } · { $doing }
chance-so-far = { $outcome } { $chance }
runs-so-far = { $done } of { $runs } runs (Ctrl-C stops here)

## check and export

check-table = { $name } ({ $file }, line { $line })
check-warnings = { $count ->
    [0] Nothing looks wrong.
    [one] One warning.
   *[other] { $count } warnings.
    }
rows-left-out = { $count ->
    [one] One more row follows.
   *[other] { $count } more rows follow.
    } --json gives them all.
warnings-left-out = { $count ->
    [one] There is one more warning.
   *[other] There are { $count } more warnings.
    } “paravent check” lists them all.
export-which-format = Name the file to write: its extension is .md for Markdown, or .json for Foundry.
export-done = Written: { $files }

## rules

rules-more = “paravent rules rulebook” shows a play aid, and “paravent rules rulebook/procedure” the inputs.
rules-inputs = Inputs
rules-settings = Settings
rules-examples = Examples
rules-more-settings = Every number in the tables is a setting too. “paravent rules { $rulebook } --json” names them all.
field-required = required

## sheet

verb-sheet = Create, show, check or change a character’s sheet
option-words = One or more sheets, then an action and its values. The action “actions” lists the others
option-preview = Show the price and the effects, and write nothing
option-force = As the GM, go ahead against a rule. The ledger says so
option-as = Show only what the table, the player or the GM (by default) may see
value-of-words = FILE… ACTION NAME=VALUE
value-of-as = table|player|gm
expects-as = table, player or gm
sheet-action-show = show
sheet-action-check = check
sheet-action-ledger = ledger
    .also = log, history
sheet-action-undo = undo
sheet-action-settings = settings
sheet-action-actions = actions
    .also = help
sheet-action-new = new
    .also = create
sheet-about-show = Show the sheet. This is what happens when no action is named.
sheet-about-check = Look for mistakes in the file, and for what is against the rules.
sheet-about-ledger = List all that was done, with its price and its rule.
sheet-about-undo = Take back the last action, as many times as you like.
sheet-about-settings = List the sheet’s settings or, with name=value, change them.
sheet-about-actions = Show this list.
sheet-about-new = Create a sheet, of the rulebook that you name next.
sheet-actions-more = “paravent sheet { $file } actions NAME” says what one takes. Add --preview to try any of them first.
sheet-no-action = Name an action before its values. “paravent sheet { $file } actions” lists them.
sheet-takes-nothing = “{ $act }” takes no values.
sheet-new-usage = To create a sheet: paravent sheet FILE.toml new RULEBOOK name=…, where the rulebook is { $rulebooks }.
sheet-warnings = To look into
sheet-panel-private = { $title } (player and GM)
sheet-panel-gm = { $title } (GM only)
sheet-checked = { $count ->
    [0] The sheet is in order.
    [one] The file is sound, with one point to look into.
   *[other] The file is sound, with { $count } points to look into.
    }
sheet-ledger-empty = The ledger is empty.
sheet-balance = Balance
sheet-forced = Forced by the GM: { $rule }
sheet-undone = This is undone:
sheet-previewed = A preview: nothing was written.
sheet-saved = Saved in { $files }.
sheet-action-export = export
sheet-about-export = Print the file. With --as, print a copy that holds only what that viewer may see.
sheet-written-back = Noted on the sheet { $file }.
sheet-not-written = The result could not be noted on the sheet.
ask-withheld = The game is waiting for the GM. Enter goes on.
examples-sheet =
    paravent sheet ana.toml new ice-company name=Ana trade=driver
    paravent sheet ana.toml --as player
    paravent sheet ana.toml actions

## play

game-begins = Type a number or a name; Enter takes the choice marked ›. “help” lists the commands.
game-resumed = The game goes on where you left it. “log” tells all of it, and “help” lists the commands.
game-to-resume = Saved. To go on: paravent play { $file }
game-kept = The game is kept in { $file }
ask-roll = { $purpose }. Roll { $dice }.
ask-pool-faces = Type { $count ->
    [one] the { $die }’s face
   *[other] the { $count } faces
    }, or Enter to have Paravent roll.
ask-faces = Type { $count ->
    [one] the next { $die }’s face
   *[other] the { $count } faces, or = and their total
    }, or Enter to have Paravent roll.
ask-round = Enter plays round { $number }; “run” goes on until something happens.
ask-over = Enter leaves the game; “undo” goes back into it.
values-state = The position

command-undo = undo
    .also = u, back
command-run = run
    .also = run on
command-dice = dice
    .also = real dice
command-set = set
command-add = add
command-end = end
command-look = look
    .also = status
command-log = log
command-help = help
command-quit = quit
    .also = exit, q
type-choice = 2, a name
type-enter = Enter
type-faces = 3 5, =8
type-choice-help = Make a choice. The start of its name is enough. Its chances are for this round, if the others choose as they usually do; the last column is the ending that depends most on it.
type-enter-help = Take the choice marked ›, roll the dice asked for, or play the next round.
type-faces-help = Give the faces of real dice, or their total, when they are asked for.
command-undo-help = Take back the last action, as many times as you like.
command-run-help = Repeat the same choices until something happens.
command-dice-help = Switch between real dice and Paravent’s.
command-advice = advice
    .also = hint
command-advice-help = Show or hide what each choice is worth, if everyone plays their best from there.
advice-heading = worth
advice-on = “Worth” is the chooser’s expected score if everyone then plays their best, to within one point.
advice-sampled = “Worth” is the chooser’s mean score in sample games, where everyone then plays as usual. ± gives a 95% confidence interval.
no-advice = There is no advice here: this scene keeps no score, or hides something from you.
option-advice = Show what each choice is worth with best play
command-set-help = Override any value: set { $pair }. Alone, it lists them.
command-add-help = Bring in one more, such as a pursuer: add vehicle=motorbike distance=4.
command-end-help = End the game, with a reason if you like: end the bridge is out.
command-look-help = Show the position and the question again.
command-log-help = Tell the whole game so far, with the numbers of its steps.
command-help-help = Show this list.
command-quit-help = Leave. Every action is already saved.
act-help = Make it happen now. Follow it with: { $values }
bare-act-help = Make it happen now.
act-field = { $key } ({ $expected }).

unknown-command = “{ $text }” is neither a choice open now nor a command.
no-such-offer = Choose a number from 1 to { $count }. To give the faces of real dice, type “dice” first.
no-faces-wanted = No roll is waiting. Enter plays the next round; to roll real dice, type “dice” first.
nothing-to-add = There is nothing to add in this game.
lines-refused = { $count ->
    [one] One line was
   *[other] { $count } lines were
    } refused; the others were played.
resume-takes-nothing = A saved game keeps its own inputs and settings. Open it as it is and use “set”, or add --save NEW-FILE to go on in a copy with these changes.
resumed-as-saved = This file already holds a game, with other values than those you gave. It goes on with its own.
save-taken = { $file } already holds something else, and has not been touched. Give --save another name.
recovered = The intact part ({ $entries } { $entries ->
    [one] entry
   *[other] entries
    }) is copied to { $file }. The game goes on there.
no-data-folder = This system has no data folder for you. Name a file with --save.
save-elsewhere = --save keeps the game in a file of your choice.
nothing-to-resume = There is no saved game in { $folder }. For one kept elsewhere: paravent play FILE

## Examples

examples =
    paravent serve
    paravent play car-chase/chase leader.vehicle=van
    paravent odds car-chase/chase
    paravent roll 4d6kh3
examples-roll =
    paravent roll 2d6+3
    paravent roll car-chase/damage size=6 cause=shots amount=3 --dice 4,5
examples-play =
    paravent play car-chase/chase pursuer.vehicle=motorbike --real-dice
    paravent play car-chase/chase leader.tactic=zigzag --save friday.jsonl
    paravent play friday.jsonl
examples-odds =
    paravent odds car-chase/chase distance=2 --set ladder=smooth
    paravent odds 3d6 --exact
    paravent odds 2d6 1d12
examples-simulate =
    paravent simulate car-chase/chase pursuer.tactic=random -n 1000000
examples-check =
    paravent check car-chase
    paravent check car-chase/chase --with house.toml
    paravent check encounters.csv
examples-export =
    paravent export encounters.csv encounters.json
    paravent export notes.md#weather weather.md
examples-rules =
    paravent rules car-chase
    paravent rules car-chase/chase

verb-new = Start a rulebook of your own
examples-new =
    paravent new my-rules
    paravent new my-heist --from heist
option-folder = The folder to create
value-of-folder = FOLDER
option-sample = Start from a copy of this example
value-of-sample = EXAMPLE
new-made = Your rules are in { $file }. Try these, then edit it and try again:
check-during = This came up while checking “{ $call }”.
check-unfinished = Some games never came to an end.
check-large = Its odds are slow to work out. Keep less in the state, or use simulate.

## The table in the browser

verb-serve = Open the table in the browser, for you and your players’ phones
option-port = The port to listen on (by default, the last one used)
option-data = Keep the tables in this folder, rather than in your data folder
option-lan = Open to the local network from the start, or to one address of this machine
option-url = The public address of a reverse proxy or a tunnel, for players who are not in the room
option-new-key = Replace the GM’s links, if someone else has seen one. Players keep theirs
option-no-browser = Print the link, and open no browser
value-of-port = N
value-of-data = FOLDER
value-of-lan = ADDRESS
value-of-url = URL
expects-port = a whole number from 0 to 65535
expects-lan = an address such as 192.168.1.20
expects-url = an address such as https://table.example, with nothing after the name but a port
serve-ready = The table is ready. This link is the GM’s: keep it to yourself.
serve-already = Paravent is already running on this data folder:
serve-on-network = From another device on the local network:
serve-upstream = The proxy or the tunnel must forward to { $address }
serve-option-unused = { $option } had no effect. To use it, stop the Paravent that is running, then start again.
serve-keep-open = Leave this window open while you play; Ctrl-C stops it. Every action is saved in { $folder }.
serve-stopped = Stopped by Ctrl-C. Your tables are saved.
serve-no-data-folder = This system has no data folder. Give one with --data.
examples-serve =
    paravent serve
    paravent serve --lan --port 8080
    paravent serve --url https://table.example

## compare, audits and what if

verb-compare = Set variants of a rule side by side
option-vary = What to vary, once or twice: NAME=A,B,C or NAME=1..5 or with=none,FILE
option-show = The figure to draw and to judge by: an outcome, totals such as 16+ or 10..12, mean, rounds or rolls
option-drn = Print the graph of positions, for the Storm model checker
option-markdown = Print Markdown, for a blog or a wiki
option-moves = Make these choices first, in order
value-of-vary = NAME=VALUES
value-of-show = NAME
value-of-moves = A,B,C
examples-compare =
    paravent compare car-chase/chase --vary distance=1..5
    paravent compare car-chase/chase --vary pursuer.driving=1..4 --vary ladder
    paravent compare "(Nd6)>=12" --vary N=2..6 --svg
verb-tune = Find the values that give the odds you want
verb-matters = Rank inputs and settings by how much they move a figure
verb-strategy = Say a seat’s best play in a few rules
verb-unfold = Show how long a scene lasts, and how it goes round by round
verb-publish = Write a rule and its odds as one web page
option-tuned = What may change, one to three times: NAME=1..50 or NAME=A,B,C
option-for = An aim: victory=65%, mean=12, rounds=4 or ">=16=50%". There can be several
option-kept = Keep the closest values in this file: an overlay or, with inputs, a scenario
option-seat = Whose best play
option-grid = The one or two fields to draw the choice over
option-exceptions = How many exceptions the rules may have (3 by default)
option-field = A field of the state to follow round by round
option-no-play = Leave out the engine that makes the page playable
value-of-tuned = NAME=VALUES
value-of-for = FIGURE=VALUE
value-of-kept = FILE
value-of-seat = NAME
value-of-grid = FIELD,FIELD
value-of-exceptions = N
value-of-field = NAME
expects-exceptions = a whole number from 0 to 12
examples-tune =
    paravent tune examples/ambush --vary goblin_hp=1..30 --for victory=65%
    paravent tune Nd6 --vary N=1..20 --for ">=30=50%"
examples-matters =
    paravent matters car-chase/chase --show escaped
    paravent matters examples/duel hp=20 --png duel.png
examples-strategy =
    paravent strategy examples/pig goal=50 --seat first --grid total,second
    paravent strategy examples/push need=2
examples-unfold =
    paravent unfold car-chase/chase
    paravent unfold car-chase/chase --field pursuer.distance --png distance.png
examples-publish =
    paravent publish examples/ambush ambush.html
    paravent publish car-chase/chase chase.html --with house.toml --as player
study-so-far = { $doing } (Ctrl-C stops here)
tune-saved-overlay = Kept in { $file }. Use it with: --with { $file }
tune-saved-scenario = Kept in { $file }. An input was varied, so it is a scenario: paravent odds { $file }
tune-nothing-to-save = Only a rulebook’s procedure has inputs and settings to keep in a file.
publish-which-file = Name the page to write, as in: paravent publish car-chase/chase chase.html
publish-file-taken = { $file } holds something that Paravent did not publish, and has not been touched. Give another name.
publish-plays = The page can be played, so it holds the whole rulebook, secrets included. --no-play writes one to read only.
variants-so-far = { $done } of { $count } variants
audit-so-far = Trying { $name } (Ctrl-C stops here)
check-findings = { $count ->
    [one] One point to think about. The command under it shows it.
    *[other] { $count } points to think about. The command under each one shows it.
    }
check-journal = Today’s rules play all { $count } steps as they were recorded.
check-journal-too-slow = The script ran out of time while step { $step } was replayed, so the game was checked only up to there.
check-journal-differs = Today’s rules would play { $count ->
    [one] step { $steps }
    *[other] { $count } steps, such as { $steps },
    } another way. The game still opens as it was recorded.
markdown-needs-rulebook = Name the rulebook to print, as in: paravent rules car-chase --markdown
command-odds = odds
command-odds-help = Show how the game may end from here, if everyone chooses as they usually do.
command-note = note
command-note-help = Write a remark on the last step, or on another: note #12 too easy.
note-empty = Follow “note” with your remark, as in: note #12 too easy
log-what-if = “paravent play FILE#12” tries another way from step 12, in a copy. “paravent odds FILE#12” gives its odds.
check-partial = Nothing looks wrong in what was tried.
square-not-open = There is no going to { $square } now: it is blocked, too far, or off the map.

# Results, pools and cards
option-of = Give the odds of a formula over the results, such as "hits >= 2 and wear == 0". A single one is “result”
option-given = Count only the games where this formula holds
value-of-of = FORMULA
value-of-given = FORMULA
odds-truncated-in-rule = An exploding die was cut short in { $share } of the games at most.
advice-share = how often
advice-keep = ★ Best to keep: { $dice } (worth { $worth }).
ask-keep = Type the faces to keep, “all” or “none”. Enter keeps: { $dice }.
keep-all = all
keep-none = none
keep-not-shown = No other die shows “{ $face }”. Type each face once for each die that you keep.
ask-named-faces = { $purpose }: { $name }. { $count ->
    [one] Type its number or its name, or press Enter to leave it to chance.
   *[other] Type the { $count } numbers, or names with commas between them, or press Enter to roll.
    }
