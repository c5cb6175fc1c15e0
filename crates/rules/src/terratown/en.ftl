## The rulebook and its procedures

terratown-title = Terratown
terratown-about = Cops and crooks: a skirmish with miniatures. An unofficial rendering of a designer’s playtest report of January 2014.
terratown-procedure-test = test
terratown-procedure-skill = skill
terratown-procedure-vigilance = vigilance
terratown-procedure-face-off = face-off
terratown-procedure-run = run
terratown-procedure-jump = jump
terratown-procedure-drive = drive
terratown-procedure-reinforcements = reinforcements
terratown-procedure-exchange = exchange
terratown-procedure-brawl = brawl
terratown-procedure-authority = authority
terratown-procedure-shoot = shot
terratown-about-test = The total of a pool of dice.
terratown-about-skill = A test of one of a character’s skills.
terratown-about-vigilance = Whether a character notices anything.
terratown-about-face-off = Who reacts first, in a face-off or for the initiative.
terratown-about-run = How many squares a character runs.
terratown-about-jump = A jump over an obstacle.
terratown-about-drive = How many squares a driver in a hurry covers.
terratown-about-reinforcements = The turn in which reinforcements arrive.
terratown-about-exchange = One engagement in melee, and the blows that follow.
terratown-about-brawl = A fight between two characters, until one is out.
terratown-about-authority = An order to surrender.
terratown-about-shoot = A shot, and the wound that it may cause.

## Other ways to type a key

terratown-key-first = first
terratown-key-second = second
terratown-key-who = who
terratown-key-target = target
terratown-key-dice = dice
terratown-key-skill = skill
terratown-key-skills = skills
terratown-key-wounds = wounds
terratown-key-aim = aim
terratown-key-repeat = repeat
terratown-key-cover = cover
terratown-key-moved = moved
terratown-key-name = name
terratown-key-level = level
terratown-key-levels = levels
terratown-key-weapon = weapon
terratown-key-weapons = weapons
terratown-key-attributes = attributes
terratown-key-characters = characters
terratown-key-range = range
terratown-key-severity = severity
terratown-key-shot-severity = shot severity
terratown-key-flat-modifier = flat modifier
terratown-key-attribute-limit = attribute limit
terratown-key-firearms = firearms
terratown-key-brawling = brawling
terratown-key-fencing = fencing
terratown-key-negotiation = negotiation
terratown-key-face-off = face-off
terratown-key-running = running
terratown-key-jumping = jumping
terratown-key-driving = driving
terratown-key-attack = attack
terratown-key-defence = defence
    .also = defense
terratown-key-authority = authority
terratown-key-defiance = defiance
terratown-key-shooting = shooting
terratown-key-dodging = dodging

## What each input and setting means

terratown-help-dice = The dice in the pool.
terratown-help-bonus = Added to the total.
terratown-help-who = The character who acts.
terratown-help-target = The character on the receiving end.
terratown-help-first = One of the fighters.
terratown-help-second = The other fighter.
terratown-help-skill = The skill tested.
terratown-help-situation = Dice that the situation adds, or takes away.
terratown-help-weapon = The weapon in hand.
terratown-help-wounds = The wounds already taken.
terratown-help-aim = What this fighter’s blows are meant to do.
terratown-help-repeat = Whether to go on until someone is out, as “play” does by default.
terratown-help-distance = How far the target is, in squares.
terratown-help-cover = Whether the target is in cover.
terratown-help-moved = Whether the shooter has moved in this turn.
terratown-help-flat-modifier = Whether a modifier such as +1 changes the total or the number of dice.
terratown-help-attribute-limit = How many of each character’s attributes count, from the first; none for all.
terratown-help-initiative = side: one test for each side, and face-offs interrupt. individual: one test for each character.
terratown-help-riposte = Whether an attack that fails allows a counter-attack.

## Terms

terratown-flat-modifier-total = total
terratown-flat-modifier-dice = dice
terratown-initiative-side = side
terratown-initiative-individual = individual
terratown-test-plain = test
terratown-test-vigilance = vigilance
terratown-test-initiative = initiative
terratown-test-face-off = face-off
terratown-test-running = running
terratown-test-jumping = jumping
terratown-test-driving = driving
terratown-test-engagement = engagement
terratown-test-attack = attack
terratown-test-defence = defence
    .also = defense
terratown-test-endurance = endurance
terratown-test-authority = authority
terratown-test-defiance = defiance
terratown-test-shooting = shooting
terratown-test-dodging = dodging
terratown-grade-failure = failure
terratown-grade-success = success
terratown-grade-very-good = very good
terratown-rank-untrained = untrained
terratown-rank-basic = basic
terratown-rank-good = good
terratown-rank-expert = expert
terratown-skill-usual = usual
terratown-skill-firearms = firearms
terratown-skill-driving = driving
terratown-skill-brawling = brawling
terratown-skill-fencing = fencing
terratown-skill-negotiation = negotiation
terratown-level-novice = novice
terratown-level-experienced = experienced
terratown-level-veteran = veteran
terratown-weapon-fists = fists
terratown-weapon-knife = knife
terratown-weapon-service-pistol = service pistol
    .also = pistol
terratown-attribute-distracted = distracted
terratown-attribute-poor-sight = poor sight
terratown-attribute-puny = puny
terratown-attribute-sixth-sense = sixth sense
terratown-attribute-clumsy = clumsy
terratown-attribute-vigilant = vigilant
terratown-attribute-combat-sense = combat sense
terratown-attribute-heavy-hitter = heavy hitter
terratown-attribute-charismatic = charismatic
terratown-attribute-knife-expert = knife expert
terratown-aim-wound = wound
terratown-aim-subdue = subdue

## Outcomes

terratown-winner-first = the first
terratown-winner-second = the second
terratown-landing-clears = clears it
terratown-landing-falls = falls
terratown-answer-obeys = obeys
terratown-answer-refuses = refuses
terratown-toll-nothing = nobody is hurt
terratown-toll-first-wounded = the first is wounded
terratown-toll-first-out = the first is out
terratown-toll-first-held = the first is held
terratown-toll-second-wounded = the second is wounded
terratown-toll-second-out = the second is out
terratown-toll-second-held = the second is held
terratown-hit-missed = missed
terratown-hit-grazed = grazed
terratown-hit-wounded = wounded
terratown-hit-out = out

## The working of a test

terratown-the-character = the character
terratown-the-backup = the backup
terratown-dash = –
terratown-explained = { $what } ({ $why })
terratown-pool = { $dice }D
terratown-amount-dice = { SIGNED($dice) }D
terratown-amount-points = { SIGNED($points) }
terratown-amount-both = { SIGNED($dice) }D { SIGNED($points) }
terratown-effect = { $amount } to { $what }
terratown-severity = severity in melee
terratown-shot-severity = the severity of shots
terratown-working = { $who }: { $terms }
terratown-workings = { $first } · { $second }
terratown-endurance-working = endurance { $terms } · a margin of { $gap }{ $added ->
    [0] {""}
   *[other] , { SIGNED($added) } to severity
    }
terratown-reason-situation = situation
terratown-reason-far = range
terratown-reason-moved = moved
terratown-reason-cover = cover
terratown-roll = { $who }, { $test }
terratown-roll-reinforcements = reinforcements ({ $who }), on { $turn } or less
terratown-fact-wounds = wounds { $wounds }/{ $limit }

## What happens

terratown-totals = The total is { $total }: { $grade }.
terratown-tested = { $who } tests { $test }: { $grade }.
terratown-tied = { $who } and { $other } tie at { $total }, and roll again.
terratown-wins-face-off = { $who } wins the face-off against { $other }, { $total } to { $against }.
terratown-can-run = { $who } can run { $squares } squares: { $walk } + { $extra }.
terratown-jumps = { $who } clears the obstacle.
terratown-falls = { $who } misses the jump, and falls.
terratown-speeds = { $who } speeds up, and can drive { $squares } squares.
terratown-cannot-speed = { $who } has to brake, and can drive only { $squares } squares.
terratown-arrives = { $who } arrives.
terratown-still-expected = { $who } is not here yet.
terratown-arrival-needs = needs { $turn } or less
terratown-engages = { $who } wins the engagement against { $other }, { $total } to { $against }, and attacks.
terratown-no-opening = { $who } and { $other } tie the engagement at { $total }: neither attacks.
terratown-hits = { $who } gets past { $other }’s guard, { $total } to { $against }.
terratown-is-parried = { $other } fends { $who } off, { $against } to { $total }.
terratown-ripostes = { $who } ripostes.
terratown-endures = { $who } shrugs off a severity of { $severity }.
terratown-does-not-endure = A severity of { $severity } is too much for { $who }.
terratown-is-wounded = { $who } is wounded ({ $wounds } of { $limit }).
terratown-is-out = { $who } is wounded, and out.
terratown-pins = { $who } pins { $other } to the ground.
terratown-is-obeyed = { $who } gives the order, { $total } to { $against }: { $other } surrenders.
terratown-is-defied = { $who } gives the order, { $total } to { $against }: { $other } will not surrender.
terratown-shot-hits = { $who } fires at { $other } and hits, { $total } to { $against }.
terratown-shot-misses = { $who } fires at { $other } and misses, { $total } to { $against }.

## Mistakes

terratown-not-a-modifier = “{ $key }” cannot be “{ $value }”: write dice as "+1D" and points as "-1", up to { $limit } either way.
terratown-has-no-firearm = { $who } has nothing to fire: only { $weapon }.
terratown-has-no-firearm-hint = Lend a firearm with who.weapon=service-pistol.

## The play aid

terratown-aid-t1 = tests
terratown-aid-t2 = characters
terratown-aid-t3 = noticing and reacting
terratown-aid-t4 = moving
terratown-aid-t5 = melee
terratown-aid-t6 = authority
terratown-aid-t7 = shooting
terratown-aid-t8 = endings
terratown-aid-head-skill = skill
terratown-aid-head-skills = skills
terratown-aid-head-tests = gives the dice of
terratown-aid-head-attribute = attribute
terratown-aid-head-attributes = attributes
terratown-aid-head-effect = effect
terratown-aid-head-weapon = weapon
terratown-aid-head-character = character
terratown-aid-head-level = level
terratown-aid-pool = Roll a pool of d{ $sides }, and add only the faces of { $highest } or less.
terratown-aid-flat-total = +1D changes the pool, which keeps one die at least. +1 changes the total, which stays at 0 or more.
terratown-aid-flat-dice = +1D and +1 both change the pool, which keeps one die at least.
terratown-aid-ranks = A skill gives { $ranks }. A test with no skill has { $unskilled }D.
terratown-aid-grades = A total of { $success } is a success, and one of { $best } is very good.
terratown-aid-levels = The wounds that put a character out: { $levels }. Until then they carry no penalty.
terratown-aid-only-with = only with: { $weapons }
terratown-aid-range = range { $range }
terratown-aid-vigilance = A suspect who first sees the police tests vigilance, and is alerted on a very good total. The police then test too, and on a success know that they were seen. Either is worth { $bonus } in the character’s next face-off.
terratown-aid-initiative-side = In each turn both sides test initiative, and the higher acts first, in the order that it likes.
terratown-aid-face-off = Opponents who come face to face both test, and the higher acts first, interrupting the turn.
terratown-aid-face-to-face = That means on foot, in sight and within { $range } squares, once a turn, unless one has finished acting or they are at grips. Ties are rolled again.
terratown-aid-initiative-individual = In each turn every character tests initiative, and they act from the highest total down, equals in the order of the cast. There are no face-offs: their bonus goes to the next initiative test.
terratown-aid-off-guard = In the first turn, a suspect who is not alerted acts last.
terratown-aid-reinforcements = At the start of a turn, those who are expected arrive if { $dice } shows the turn’s number or less.
terratown-aid-activation = A character may move, then take one action. A diagonal counts as one square, and a move stops next to an opponent who is standing.
terratown-aid-running = A character walks { $walk } squares, and runs further by the total of a running test.
terratown-aid-jumping = Crossing a car or a low obstacle takes a successful jumping test. A failure leaves the jumper on the ground before it, and getting up takes the next move.
terratown-aid-driving = A car covers { $drive } squares of road, with no diagonals, or { $speed } after a successful driving test. Getting out is free before moving, and is the action of one who has driven. Getting in is an action.
terratown-aid-engagement = Both fighters test engagement, once a turn for each pair. The higher attacks, whoever began. One against several fights them in turn.
terratown-aid-attack = Then comes attack against defence. Only a higher attack can wound.
terratown-aid-severity = The severity is the margin, plus modifiers. An endurance total under it takes a wound. A tied engagement brings no attack.
terratown-aid-riposte = An attack that does not beat the defence allows one counter-attack at once, with fresh rolls.
terratown-aid-subduing = The police may subdue instead: the same rolls, and what would wound pins the suspect.
terratown-aid-breaking-away = Those who have fought are at grips. To leave, test defence against each opponent’s attack: a higher attack holds you there, and the move is lost.
terratown-aid-order = To order a surrender, test authority against defiance. The order needs the strictly higher total.
terratown-aid-numbers = The police give it on foot, in sight and within { $range } squares, once a turn for each suspect. The side with more characters that close to the suspect, who counts, gets +1D for each extra one, up to +{ $most }D.
terratown-aid-shot = Test shooting against dodging, then severity against endurance as in melee. It takes a line of sight. Nobody fires after running or speeding, when next to an opponent, or at someone next to a friend.
terratown-aid-shot-modifiers = A weapon fires up to { $bands } times its range, at { $far } for each range after the first, and { $moved } after moving. The target gets { $cover } in a car, or just behind a car, a low obstacle or a corner.
terratown-aid-endings = A suspect who reaches an exit escapes. The game ends when the police are all out, or when no suspect is left: as an escape if any got away, and otherwise as the last one was taken.

terratown-reason-wounds = wounds
terratown-hook-wounds = what wounds do to tests
