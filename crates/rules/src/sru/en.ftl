## The rulebook and its procedures

sru-title = SRU equipment
sru-about = A runner’s gear, money, karma and implants, on a sheet with a ledger. An unofficial rendering of the equipment chapter of SRU, Blade’s rewrite of Shadowrun 4.
sru-procedure-invest = investment
sru-procedure-upkeep = upkeep
sru-procedure-starting-cash = starting cash
sru-procedure-overload = overload
sru-procedure-option-price = option price
sru-procedure-kit = kit
sru-procedure-implant-price = implant price
sru-about-invest = The karma that makes gear an investment.
sru-about-upkeep = The flat fee that brings every consumable back after a run.
sru-about-starting-cash = The cash that a lifestyle gives at the start of a game.
sru-about-overload = How far a load goes over the limit.
sru-about-option-price = What an option costs.
sru-about-kit = Whether a kit holds the tool that is needed.
sru-about-implant-price = What one more generic implant costs.

## Other ways to type a key

sru-key-price = price
    .also = cost
sru-key-credit = credit
sru-key-consumables = consumables
sru-key-lifestyle = lifestyle
sru-key-lifestyles = lifestyles
sru-key-armor = armour
sru-key-items = items
    .also = item
sru-key-rating = rating
sru-key-undefined = undefined
sru-key-single-use = single use
sru-key-need = need
sru-key-draw = draw
sru-key-kind = kind
    .also = type
sru-key-nth = nth
    .page = rank
sru-key-setting = setting
sru-key-payday = payday
sru-key-karma-slice = karma slice
sru-key-upkeep = upkeep
sru-key-armor-load = armour load
sru-key-useful-armor = useful armour
sru-key-melee-armor-percent = melee armour percent
sru-key-oversized-weapons = oversized weapons
sru-key-presets = presets
sru-key-weird-punks = Weird punks
    .also = punks
sru-key-useless-bullets = Our bullets do nothing!
    .also = bullets
sru-key-two-spines = Two spines
sru-key-weapons = weapons

## What each input and setting means

sru-help-price = The price of one, in nuyen.
sru-help-credit = Karma that already counts: spent to keep pay, or to bind this focus.
sru-help-consumables = What all the consumable investments are worth together.
sru-help-run = How the GM judges the run’s expenses.
sru-help-lifestyle = The runner’s lifestyle.
sru-help-physique = The Physique attribute.
sru-help-armor = The rating of the armour worn.
sru-help-items = What is concerned: items of the sheet, or for a load the class of each.
sru-help-rating = Its rating.
sru-help-undefined = Whether it is named only when needed.
sru-help-single-use = Whether it works only once.
sru-help-need = How unusual the tool is.
sru-help-draw = What decides, when the tool is not sure to be there.
sru-help-kind = What the implant improves.
sru-help-nth = Its place among the implants on the same skill, pool or attribute.
sru-help-setting = What implants mean in this world, and so what they cost.
sru-help-payday = Whether keeping pay costs karma, or money is simply kept.
sru-help-karma-slice = Whether part of a slice of nuyen costs a point of karma.
sru-help-upkeep = Whether consumables come back for a flat fee, one by one, or only when you replace them.
sru-help-armor-load = What armour weighs, against its rating.
sru-help-useful-armor = The lowest rating of armour that stops anything.
sru-help-melee-armor-percent = How much of its rating armour keeps in melee, in percent.
sru-help-oversized-weapons = Whether weapons are made for trolls and the augmented.
sru-help-weird-punks = Ammunition has outrun protection: armour weighs twice its rating, so runners go without. To go further, let only ratings of 6 and up stop anything.
sru-help-useless-bullets = Armour has won: it weighs half its rating. As the author advises, it counts for half in melee, and oversized weapons come in. Combat spells gain a lot.
sru-help-two-spines = Any weapon can be had oversized, for trolls and the heavily implanted: it hits much harder, weighs as much more, and takes a great Physique.

## Words

sru-kind-nuyen = a whole number of nuyen, such as 2000 or 2,000¥, up to { $max }
sru-kind-sparks = a number of sparks in quarters, such as 0.25 or 1.5
sru-kind-essence = a cost in Essence, such as 0.3 or 2
sru-nuyen = { $amount }¥
sru-times = × { $factor }
sru-setting-cyberpunk = cyberpunk
sru-setting-technothriller = technothriller
sru-setting-post-cyberpunk = post-cyberpunk
sru-payday-one-shot = one-shot
sru-payday-campaign = campaign
sru-slice-started = started
sru-slice-whole = whole
sru-upkeep-flat = flat
sru-upkeep-itemized = itemized
    .also = itemised
sru-expense-thrifty = thrifty
sru-expense-normal = normal
sru-expense-costly = costly
sru-armor-load-normal = normal
sru-armor-load-double = double
sru-armor-load-half = half
sru-lifestyle-street = street
sru-lifestyle-squatter = squatter
sru-lifestyle-low = low
sru-lifestyle-middle = middle
sru-lifestyle-high = high
sru-lifestyle-luxury = luxury
sru-class-armor = armour
sru-class-small = small
sru-class-trivial = trivial
sru-class-belt = belt
sru-class-large = large
sru-class-bulky = bulky
sru-class-light-pistol = light pistol
sru-class-knife = knife
sru-class-smg = SMG
    .also = submachine gun
sru-class-short-sword = short sword
sru-class-rifle = rifle
sru-class-grenade-launcher = grenade launcher
sru-class-light-missile-launcher = light missile launcher
sru-class-katana = katana
sru-class-heavy-pistol = heavy pistol
sru-class-light-machine-gun = light machine gun
sru-class-heavy-missile-launcher = heavy missile launcher
sru-class-halberd = halberd
sru-class-heavy-machine-gun = heavy machine gun
sru-class-assault-cannon = assault cannon
sru-class-oversized = { $name ->
   *[other] oversized
    } { $weapon }
sru-armor-1 = makeshift
sru-armor-2 = armoured clothes
sru-armor-3 = reinforced clothes
sru-armor-4 = vest or armoured coat
sru-armor-5 = armoured suit
sru-armor-6 = assault armour
sru-need-basic = basic
sru-need-uncommon = uncommon
sru-need-other = other
sru-need-too-large = too large
sru-draw-die = die
sru-draw-token = token
sru-tool-found = found
sru-tool-missing = missing
sru-generic-skill = skill
sru-generic-combat-pool = combat pool
sru-generic-pool = pool
sru-generic-attribute = attribute
sru-generic-option = option
sru-generic-undefined-option = undefined option

## What the rules say

sru-breaks = { $reason } [{ $clause }]
sru-invest-costs = Investing in { $price }¥ of gear costs { $karma } karma.
sru-invest-working = { $worth } karma, at 1 for each { $rounding ->
    [whole] whole
   *[started] started
    } { $slice }¥{ $credit ->
    [0] { "" }
   *[other] , less a credit of { $credit }
    }
sru-upkeep-costs = Upkeep costs { $fee }¥, and every consumable comes back.
sru-upkeep-working = { $consumables }¥ of consumables ÷ { $divisor }, × { $factor } for a { $run } run
sru-cash-request = the cash of a { $lifestyle } lifestyle
sru-cash = A { $lifestyle } lifestyle gives { $cash }¥ for the next game.
sru-cash-foretold = Then the cash of a { $lifestyle } lifestyle is rolled: { $dice } × { $factor }¥, on top of the figures here.
sru-load = A load of { $load }, within the limit of { $limit }.
sru-overloaded = A load of { $load } is { $over } over the limit of { $limit }: the physical and combat pools lose { $refill } { $refill ->
    [one] token
   *[other] tokens
    } at each refill and { $top_up } at each top-up. The runner is slower, and tires sooner.
sru-oversized-off = Oversized weapons belong to the preset “Two spines”, which the settings have not turned on.
sru-too-weak-for-oversized = This oversized weapon needs Physique { $needed } to be used properly, not { $physique }.
sru-too-weak-for-heavy-pistol = A heavy pistol needs Physique { $needed } to be fired one-handed, not { $physique }.
sru-half-armor-advice = With armour this light, the author advises halving it in melee and allowing oversized weapons, and warns that combat spells gain a lot.
sru-option-grade = { $once ->
    [yes] single-use{ " " }
   *[no] { "" }
    }{ $undefined ->
    [yes] undefined{ " " }
   *[no] { "" }
    }option of rating { $rating }
sru-option-costs = One { $grade } costs { $price }¥.
sru-tool-too-large = The tool is too large for any kit.
sru-tool-sure = A kit of rating { $rating } always has that tool.
sru-tool-foretold = Chance then decides whether the tool is there.
sru-tool-request = the tool, on { $target } or less
sru-tool-drawn = { $found ->
    [yes] The tool is in the kit.
   *[no] The tool is not in the kit.
    }
sru-tool-target = { $target } or less, for a kit of rating { $rating }
sru-implant-costs = This implant costs { $price }¥ and { $sparks } spark.
sru-implant-working = { $kind }{ $nth ->
    [1] { "" }
   *[other] , number { $nth } on its target
    }, in a { $setting } setting
sru-limit-skill = A skill takes +{ $limit } at most from all sources: +{ $total } is { $over } too many.
sru-limit-pool = A pool takes { $limit } generic implants at most: { $total } is { $over } too many.
sru-limit-attribute = This attribute can be augmented to { $limit } at most: { $total } is { $over } too many.
sru-limit-amount = No amount or balance may pass { $limit }: this one would, by at least { $over }.

## The play aid

sru-head-lifestyle = Lifestyle
sru-head-month = A month
sru-head-cash = Cash
sru-head-class = Class
sru-head-load = Load
sru-head-rating = Rating
sru-head-armor = Armour
sru-head-shots = Against shots
sru-head-melee = In melee
sru-head-price = Price
sru-head-prices = Price of the first, the second…
sru-head-undefined = Undefined
sru-head-single-use = Single use
sru-head-both = Both
sru-head-sure = Needs always met
sru-head-implant = Implant
sru-head-sparks = Sparks
sru-head-limit = Limit
sru-aid-u1 = Investments
sru-aid-u2 = Payday and lifestyle
sru-aid-u3 = Encumbrance
sru-aid-u4 = Weapons and armour
sru-aid-u5 = Options
sru-aid-u6 = Kits
sru-aid-u7 = Shortcuts
sru-aid-u8 = Implants
sru-aid-invest = Pay 1 karma for each { $slice }¥ of its price, and gear becomes an investment: you can always get it back, for its price ÷ { $divisor }.
sru-aid-rounding = { $rounding ->
    [whole] Part of a slice costs no karma.
   *[started] Part of a slice costs a whole point of karma.
    } Prices are rounded up to the nuyen.
sru-aid-creation = What is bought at creation is an investment for free. Karma that binds a focus counts toward investing in it.
sru-aid-flat-fee = After a run, one fee brings every consumable back: their total ÷ { $divisor }, then × { $normal } for a normal run, × { $costly } for a costly one, × { $thrifty } for a thrifty one.
sru-aid-itemized = After a run, each consumable that was used is replaced on its own.
sru-aid-permanent = A permanent investment costs nothing until it is lost. A dear consumable can be kept as one.
sru-aid-one-shot = On payday, each { $slice }¥ kept costs 1 karma, which is a credit against later investments. The rest goes at once on personal matters, consumables or lifestyle, and the lifestyle gives the next game’s cash.
sru-aid-savings = Money kept once is not charged again. Moving to a dearer lifestyle costs a month of it.
sru-aid-keeping-up = Each payday uses a month of lifestyle: one paid ahead, or else one paid from what is not kept. If that is too little, the lifestyle falls to the best that it buys.
sru-aid-campaign = Money is simply kept, and lifestyle is paid by the month. Cash is rolled once, after creation.
sru-aid-cash = { $dice } × { $times }¥
sru-aid-limit = A runner carries { $factor } × Physique freely. Beyond that, the physical and combat pools lose a token at each refill for every { $refill ->
    [one] point
   *[other] { $refill } full points
    }, and a token at each top-up for every { $top_up ->
    [one] point
   *[other] { $top_up } full points
    }. The runner is also slower, and tires sooner.
sru-aid-loadout = Only what is packed for the run counts.
sru-aid-tokens = On the sheet, a refill fills a pool, and a top-up adds to it without passing that. A drained pool holds that much less until the run ends.
sru-aid-rent = A month that passes is one paid ahead, or is paid then. A runner who cannot pay falls to the best lifestyle that they can.
sru-aid-small = 1 for every { $count }, rounded up
sru-aid-armor-load = { $variant ->
    [double] twice its rating
    [half] half its rating, rounded up
   *[normal] its rating
    }
sru-aid-classes = A commlink, a patch, a sensor or a micro-drone is trivial; a grenade, an accessory or a minidrone is small; a medium drone is large, and a large one bulky. A weapon comes with two magazines; a spare one is small, or belt for a very large calibre.
sru-aid-heavy-pistol = A heavy pistol fires single shots, for about { $damage } damage and { $piercing } armour piercing. Firing it one-handed takes Physique { $physique }.
sru-aid-oversized = An oversized weapon has { $damage } × the damage, +{ $piercing } armour piercing and { $load } × the load. It takes a Physique of { $physique } × the ordinary weapon’s load.
sru-aid-other-weapons = Other weapons keep their Shadowrun 4 figures, which you enter when you buy them.
sru-aid-layers = Armours never add up: layers count as one armour of a higher rating.
sru-aid-armor-rating = { $rating }{ $open ->
    [yes] +
   *[no] { "" }
    }
sru-aid-options = An option gives an item or a character an adjective. Where it matters, that adjective is worth a bonus, or cancels a penalty, of up to its rating. An undefined one is tied to an item or a pool, and named when needed if the GM agrees.
sru-aid-kits = A kit serves one purpose, and runs down with its pool. It can be carried at a lower rating. It never holds a tool that is too large for it.
sru-aid-kit-draw = Any other tool is there on a die ({ $die }) at or under { $on_die } × rating, or a token ({ $token }) at or under { $on_token } × rating.
sru-aid-shortcuts = A shortcut costs { $price }¥ a point and is bought for one pool. It is named when spent, and each point gives { $tokens } preparation { $tokens ->
    [one] token
   *[other] tokens
    }.
sru-aid-sparks = A character has { $limit } sparks, each with a label, and never more than { $limit } active. Implants use them up.
sru-aid-technothriller = Technothriller: an implant must also be paid in karma, as an investment in that type of implant. Sparks never come back.
sru-aid-cyberpunk = Cyberpunk: implants cost no karma. After creation, the nth spark won back costs { $karma } × n karma; put it into an implant and its label is lost for good. A body takes { $points } points of implants at most.
sru-aid-post-cyberpunk = Post-cyberpunk: implants cost their price ÷ { $divisor }. They go in implant points: turning a spark into one costs { $point } karma, even at creation, and rewrites its label as a theme, within which it can be refitted at will. After creation a new spark in the same vein costs { $spark } karma. Against a character who betrays a theme, the GM may rule a malfunction or the loss of a point.
sru-aid-gives-skill = +1 to a skill, or to several under one condition
sru-aid-gives-combat-pool = +1 token at each refill and top-up of a pool that tops up in combat
sru-aid-gives-pool = the same for any other pool
sru-aid-gives-attribute = +1 to an attribute
sru-aid-gives-option = option: +1 on a narrow action, an adjective or a small effect
sru-aid-gives-undefined-option = option named when used
sru-aid-most-skill = +{ $limit } from all sources
sru-aid-most-pool = { $limit } a pool
sru-aid-most-attribute = { $percent }% of the natural maximum ({ $limit } for a human)
sru-aid-most-option = no near-general bonus
sru-aid-imported = A Shadowrun 4 implant’s bonus becomes one of: that bonus ÷ { $skill } on a skill, or on several in one situation; on a pool, that bonus ÷ { $refill } in tokens at each refill and ÷ { $top_up } at each top-up; or an effect that you state.
sru-aid-imported-costs = It keeps its price, and its Essence is paid in sparks, rounded up to a quarter. Bonuses are rounded down, a pool’s after adding them together.

## The sheet’s actions

sru-act-new = new
sru-act-buy = buy
sru-act-option = option
sru-act-kit = kit
sru-act-shortcut = shortcut
sru-act-import = import
sru-act-finish = finish
    .also = finish creation
sru-act-invest = invest
    .also = convert
sru-act-bind = bind
sru-act-track = track
sru-act-pack = pack
sru-act-unpack = unpack
sru-act-use = use
    .also = spend
sru-act-name = name
sru-act-tool = tool
sru-act-spend = spend
sru-act-top-up = top-up
sru-act-refill = refill
sru-act-drain = drain
sru-act-time = time
sru-act-lose = lose
sru-act-replace = replace
sru-act-end-run = end-run
    .also = payday
sru-act-implant = implant
    .also = fit, refit
sru-act-adapt = adapt
sru-act-remove = remove
    .also = drop
sru-act-reject = reject
sru-act-mend = mend
sru-act-spark = spark
    .also = win back
sru-act-rewrite = rewrite
sru-act-label = label
sru-act-receive = receive
sru-act-pay = pay
sru-act-sell = sell
sru-act-transfer = transfer
    .also = give
sru-act-lifestyle = lifestyle
sru-act-attribute = attribute
sru-act-skill = skill
sru-act-pool = pool
sru-title-act-buy = Buy gear
sru-title-act-option = Buy an option
sru-title-act-kit = Buy a kit
sru-title-act-shortcut = Buy shortcuts
sru-title-act-import = Load a catalogue
sru-title-act-finish = Finish creation
sru-title-act-invest = Invest karma
sru-title-act-bind = Bind a focus
sru-title-act-track = Consumable or permanent
sru-title-act-pack = Pack for the run
sru-title-act-unpack = Unpack
sru-title-act-use = Use
sru-title-act-name = Say what it is
sru-title-act-tool = Look for a tool
sru-title-act-spend = Spend tokens
sru-title-act-top-up = Top up the pools
sru-title-act-refill = Refill the pools
sru-title-act-drain = Drain
sru-title-act-time = Let months pass
sru-title-act-lose = Lost or destroyed
sru-title-act-replace = Replace what is missing
sru-title-act-end-run = End the run
sru-title-act-implant = Fit an implant
sru-title-act-adapt = Adapt an implant
sru-title-act-remove = Remove for good
sru-title-act-reject = Implant rejection
sru-title-act-mend = End its malfunction
sru-title-act-spark = Gain a spark
sru-title-act-rewrite = Make it an implant point
sru-title-act-label = Label a spark
sru-title-act-receive = Receive
sru-title-act-pay = Pay
sru-title-act-sell = Sell
sru-title-act-transfer = Give to a runner
sru-title-act-lifestyle = Lifestyle
sru-title-act-attribute = Enter an attribute
sru-title-act-skill = Enter a skill bonus
sru-title-act-pool = Enter a pool’s size
sru-title-one-pack = Pack it
sru-title-one-unpack = Leave it behind
sru-title-one-option = Improve with an option
sru-title-one-implant = Refit it
sru-title-one-replace = Replace it
sru-title-one-buy = Buy more
sru-title-one-transfer = Give it
sru-title-one-top-up = Top it up
sru-title-one-refill = Refill it
sru-group-shop = Shopping
sru-group-run = The run
sru-group-money = Money and karma
sru-group-runner = The runner
sru-about-act-new = Create a runner, with the nuyen and karma to spend at creation.
sru-about-act-buy = Buy gear from the catalogue, or anything else by giving its price and class.
sru-about-act-option = Buy an option for an item, a pool or the runner.
sru-about-act-kit = Buy a kit.
sru-about-act-shortcut = Buy points of shortcuts for a pool.
sru-about-act-import = Add the rows of a CSV file to the catalogue.
sru-about-act-finish = End creation, and roll the starting cash.
sru-about-act-invest = Pay karma to make gear an investment.
sru-about-act-bind = Bind a focus. That karma counts when you then invest in it.
sru-about-act-track = Class an item as a consumable or as a permanent.
sru-about-act-pack = Put items in the loadout; with none named, everything.
sru-about-act-unpack = Take items out of the loadout; with none named, everything.
sru-about-act-use = Use up gear or a single-use option, or spend a shortcut.
sru-about-act-name = Say what an undefined option turns out to be.
sru-about-act-tool = Ask a kit for a tool.
sru-about-act-spend = Spend tokens from a pool.
sru-about-act-top-up = Top up a pool; with none named, all of them.
sru-about-act-refill = Refill a pool; with none named, all of them.
sru-about-act-drain = Make a pool smaller until the run ends, as when its kit runs down.
sru-about-act-time = Let months pass, for one runner or a team, and pay their rent.
sru-about-act-lose = Note that something is lost or destroyed.
sru-about-act-replace = Get missing investments back; with none named, all of them.
sru-about-act-end-run = Split the fee, award karma, pay upkeep, spend all the pay that is not kept, and roll the next cash. In a team, a value holds for everyone, unless a runner has their own under their name.
sru-about-act-implant = Fit a generic implant, or refit the one that it replaces.
    .page = Fit a generic implant, or refit one in place of another.
sru-about-act-adapt = Fit an implant brought over from Shadowrun 4.
sru-about-act-remove = Take out an implant, or give up an item and its investment.
sru-about-act-reject = Post-cyberpunk: an implant fails, or a spark’s implant point is lost.
    .page = Post-cyberpunk: an implant fails, or a point is lost.
sru-about-act-mend = End an implant’s malfunction.
sru-about-act-spark = Pay karma to win a spark back or, in post-cyberpunk, for a new one.
sru-about-act-rewrite = Post-cyberpunk: turn a spark into an implant point, with a theme.
sru-about-act-label = Give a spark its label.
sru-about-act-receive = Enter nuyen or karma that come in, such as an opening balance.
sru-about-act-pay = Enter nuyen or karma that go out, such as a bribe or a skill.
sru-about-act-sell = Sell gear. Its options and its investment go with it.
sru-about-act-transfer = Hand nuyen, or gear with its options, from this runner to a second one.
sru-about-act-lifestyle = Pay for months of a lifestyle, or move to another.
sru-about-act-attribute = Enter or raise an attribute’s natural rating.
sru-about-act-skill = Enter a skill’s bonus from other sources than implants.
sru-about-act-pool = Enter a pool’s size, and what affects it.

## The keys of the sheet and its actions

sru-key-name = name
    .also = item
sru-key-class = class
    .also = load class, category
sru-key-damage = damage
    .also = DV
sru-key-piercing = piercing
    .also = AP, armour piercing, armor piercing
sru-key-consumable = consumable
sru-key-count = count
    .also = quantity, points
sru-key-paid = paid
sru-key-invest = invest
sru-key-file = file
sru-key-adjective = adjective
sru-key-on = on
    .page = item
sru-key-pool = pool
sru-key-purpose = purpose
sru-key-cash = cash
    .page = starting cash
sru-key-only = only
    .page = nothing else
sru-key-as = as
    .page = what it is
sru-key-for = for
    .also = note, reason
    .page = note
sru-key-fee = fee
sru-key-share = share
sru-key-replace = replace
sru-key-buy = buy
sru-key-months = months
sru-key-keep = keep
sru-key-kept = kept
    .page = as savings
sru-key-nuyen = nuyen
    .also = amount, price
sru-key-target = target
sru-key-effect = effect
sru-key-spark = spark
sru-key-sparks = sparks
sru-key-replaces = replaces
sru-key-refill = refill
sru-key-top-up = top-up
sru-key-encumbered = encumbered
    .page = slowed by load
sru-key-in-combat = in combat
    .page = tops up in a fight
sru-help-name = Its name. For what is on the sheet, one word of it is enough.
sru-help-maximum = The natural maximum, if not a human’s.
sru-help-nuyen = An amount of money.
sru-help-karma = Points of karma.
sru-help-sparks = The labels of the sparks, separated by commas.
sru-help-class = Its row in the encumbrance table.
sru-help-damage = A weapon’s damage, before any oversizing.
sru-help-piercing = A weapon’s armour piercing, before any oversizing.
sru-help-consumable = Whether upkeep covers it, once it is an investment.
sru-help-count = How many.
sru-help-paid = What is really paid for the lot, if not its price: 0 for loot.
sru-help-invest = Whether to make it an investment at once.
sru-help-file = The file to read.
sru-help-adjective = What it makes its bearer: silenced, disguised.
sru-help-on = The item that it is for.
sru-help-pool = The pool that it goes with.
sru-help-purpose = What it is for: intrusion, sensors, medical.
sru-help-cash = Whether to roll the starting cash.
sru-help-only = Whether to leave everything else behind.
sru-help-as = What it turns out to be, or becomes.
sru-help-for = A few words for the ledger.
sru-help-fee = What the run pays the whole team.
sru-help-share = This runner’s part of the fee, if not an equal one.
sru-help-replace = Whether to get lost permanents back now.
sru-help-buy = Consumables to buy with the pay.
sru-help-months = The months of lifestyle to pay for.
sru-help-keep = How much of the pay to keep, for karma.
sru-help-kept = Whether it is savings, which no payday will charge for.
sru-help-target = The skills, pool or attribute that it improves.
sru-help-condition = When its bonus to skills applies.
sru-help-effect = What it does, in your words.
sru-help-spark = A spark or an implant point, by its label or number.
sru-help-replaces = The implant to take out first.
sru-help-essence = Its Essence cost in Shadowrun 4.
sru-help-bonus = The bonus. For an implant, the one that Shadowrun 4 gives it.
sru-help-label = The spark’s label.
sru-help-refill = Its tokens at each refill, before implants and load.
sru-help-top-up = Its tokens at each top-up, before implants and load.
sru-help-encumbered = Whether it is a physical or combat pool, which a heavy load drains.
sru-help-in-combat = Whether it tops up during a fight, which makes its implants dearer.
sru-kind-name = a name with a letter or digit in it, of { $max } characters at most
sru-kind-names = up to { $max } names, with commas
sru-kind-items = a list such as “rifle, 3 x grenade”
sru-kind-csv = a CSV file with the columns name, price and class
sru-kind-keep = a whole number of nuyen, or “all”
sru-keep-all = all
sru-upkeep-manual = manual
sru-aid-manual = After a run, consumables come back only when you replace them.

## The sheet as it is shown

sru-sheet-note = A runner of SRU. Change it with “paravent sheet”, or by hand: comments are kept.
    .page = A runner of SRU.
sru-account-nuyen = Nuyen
sru-account-karma = Karma
sru-account-spark-quarters = Sparks
sru-panel-runner = Runner
sru-panel-pools = Pools
sru-panel-gear = Gear
sru-panel-implants = Implants
sru-panel-bonuses = Attributes and skills
sru-panel-sparks = Sparks
sru-head-pool = Pool
sru-head-refill = Refill
sru-head-top-up = Top-up
sru-head-tokens = Tokens
sru-drained = drained by { $count }
sru-key-drained = drained
sru-head-item = Item
sru-head-what = Details
sru-head-held = Has
sru-head-packed = Packed
sru-head-investment = Investment
sru-head-gives = Gives
sru-row-career = Career
sru-row-setting = Setting
sru-row-lifestyle = Lifestyle
sru-row-months = Months paid
sru-row-savings = Savings
sru-row-credit = Credit
sru-row-upkeep = Upkeep
sru-row-load = Load
sru-row-training = Training
sru-view-creation = in creation: all that is bought is an investment
sru-view-runs = { $runs } { $runs ->
    [one] run
   *[other] runs
    }
sru-view-technothriller = technothriller: implants also cost karma, and no spark comes back
sru-view-cyberpunk = cyberpunk: the next spark won back costs { $karma } karma
sru-view-post-cyberpunk = post-cyberpunk: implants at their price ÷ { $divisor }, { $karma } karma a point
sru-view-one-shot = { $lifestyle }: { $dice } × { $times }¥ for each game
sru-view-months = { $months ->
    [0] none ahead: the next payday owes { $month }¥
   *[other] { $months } ahead
    }
sru-view-no-spark-left = cyberpunk: no spark is left to win back
sru-implant-type = { $gives } { $target }
sru-view-campaign = { $lifestyle }: { $month }¥ a month
sru-view-upkeep = { $fee }¥ a run
sru-view-load = { $load } of { $limit }{ $over ->
    [0] { "" }
   *[other] { " " }({ $over } over)
    }
sru-view-training = { $karma } karma toward “{ $type }”
sru-view-attribute = { $total } ({ $bonus ->
    [0] { "" }
   *[other] +{ $bonus } from implants,{ " " }
    }at most { $most })
sru-karma = { $amount } karma
sru-sparks = { $amount } in sparks
sru-signed = { SIGNED($amount) }
sru-with-parts = { $total } ({ $parts })
sru-tokens-implants = implants { SIGNED($amount) }
sru-tokens-load = load { SIGNED($amount) }
sru-bonus-if = { SIGNED($bonus) } ({ $condition })
sru-counted = { $count } × { $item }
sru-out-of = { $count }/{ $whole }
sru-pool-physical = physical
sru-pool-combat = combat
sru-the-pool = { $pool } pool
sru-nature-gear = gear
sru-nature-kit = kit
sru-nature-option = option
sru-nature-shortcut = shortcut
sru-nature-implant = implant
sru-shortcut-name = shortcut ({ $pool })
sru-preparation = { $tokens } preparation { $tokens ->
    [one] token
   *[other] tokens
    }
sru-armor = armour { $rating } ({ $name })
sru-armor-worth = counts as { $shots } against shots and { $melee } in melee
sru-rated = rating { $rating }
sru-figures = damage { $damage }, AP { $piercing }
sru-single-shots = single shots
sru-packed-at = packed at { $rating }
sru-runs-down = runs down with the { $name } pool
sru-named-as = named “{ $name }”
sru-bound = bound for { $karma } karma
sru-invested-consumable = consumable
sru-invested-permanent = { $price }¥ if lost
sru-uninvested = { $some ->
    [yes] { $count } more for { $karma } karma
   *[no] no ({ $karma } karma)
    }
sru-destroyed = destroyed
sru-faulty = out of order
sru-gives-skill = skill
sru-gives-pool = pool
sru-gives-attribute = attribute
sru-gives-option = option
sru-gives-undefined-option = undefined option
sru-gives-effect = effect
sru-gives-bonus = { SIGNED($bonus) } { $targets }
sru-gives-token = +1 token to { $targets }
sru-gives-imported = Shadowrun 4’s +{ $bonus } to { $targets }
sru-fate-own = own
sru-fate-won-back = won back
sru-fate-lost = label lost for good
sru-fate-point = implant point
sru-fate-rejected = rejected
sru-spark-number = spark { $number }
sru-spark-active = active
sru-spark-spent = spent
sru-spark-left = { $left } left
sru-spark-room = { $room ->
    [0] full
   *[other] room for { $room }
    }

## Entries of the ledger

sru-created = { $name } is created.
sru-first-sparks = A character starts with { $count } sparks.
sru-finished = Creation is over: from now on, an investment costs karma.
sru-attribute-set = Natural { $name } is now { $rating }.
sru-skill-set = { $name } has { SIGNED($bonus) } from other sources than implants.
sru-pool-set = The { $pool } pool is entered. It { $in_combat ->
    [yes] tops up
   *[no] does not top up
    } in combat, and a heavy load { $encumbered ->
    [yes] drains it
   *[no] spares it
    }.
sru-buys = Buys { $items }.
sru-buys-at-creation = Buys { $items }, as an investment.
sru-could-replace = some of this investment was missing, which “replace” brings back for less
    .page = some of this investment was missing, and replacing it costs less
sru-imported = { $count } { $count ->
    [one] item is
   *[other] items are
    } read into { $file }: { $added } new, { $changed } changed.
    .page = The catalogue takes in { $count } { $count ->
        [one] item
       *[other] items
        }: { $added } new, { $changed } changed.
sru-invests = Invests in { $items }, worth { $price }¥.
sru-invested-at-creation = Invests in { $items }, for free at creation.
sru-binds = Binds { $item }.
sru-tracks = { $item } now counts as a { $consumable ->
    [yes] consumable
   *[no] permanent
    }.
sru-replaces = Replaces { $items }.
sru-replace-working = { $price }¥ ÷ { $divisor }
sru-packs = Packs { $items }{ $only ->
    [yes] , and nothing else
   *[no] { "" }
    }.
sru-unpacks = Leaves behind { $items }.
sru-uses = Uses { $items }.
sru-uses-option = Uses up { $item }: a bonus, or a penalty cancelled, of up to { $rating }.
sru-spends-shortcut = A shortcut for { $pool } turns out to be “{ $name }”: { $tokens } preparation { $tokens ->
    [one] token
   *[other] tokens
    }.
sru-names = { $item } turns out to be “{ $name }”, if the GM agrees.
sru-option-worth = a bonus, or a penalty cancelled, of up to { $rating }{ $once ->
    [yes] , this once
   *[no] { "" }
    }
sru-implant-option-worth = +1 on a narrow action, an adjective or a small effect
sru-searches = Looks in { $item } for { $stated ->
    [yes] { $tool }
   *[no] a tool
    }.
sru-loses = Loses { $items }.
sru-can-replace = what is missing can be replaced for { $price }¥
sru-gone-for-good = not an investment, so gone for good
sru-receives = { $stated ->
    [yes] Received: { $reason }.
   *[no] Received.
    }
sru-pays = { $stated ->
    [yes] Paid: { $reason }.
   *[no] Paid.
    }
sru-sells = Sells { $items }.
sru-gives = Gives { $what } to { $name }.
sru-is-given = Gets { $what } from { $name }.
sru-gives-up = Gives up { $item }.
sru-is-paid = Run { $number } is over: { $runners ->
    [1] a fee of { $fee }¥
   *[other] a share of the { $fee }¥ that { $runners } runners split
    }.
sru-pays-upkeep = Pays upkeep, and has every consumable back.
sru-keeps = Keeps { $amount }¥. That karma is a credit against later investments.
sru-spends-the-rest = Spends the rest on { $stated ->
    [yes] { $reason }
   *[no] personal matters
    }.
sru-lives = { $months ->
    [0] Lives a { $lifestyle } lifestyle.
    [one] Pays a month of { $lifestyle } lifestyle.
   *[other] Pays { $months } months of { $lifestyle } lifestyle.
    }
sru-time-passes = { $months ->
    [one] A month passes.
   *[other] { $months } months pass.
    }
sru-spends-tokens = Spends { $count } { $count ->
    [one] token
   *[other] tokens
    } from the { $pool } pool, which has { $left } left.
sru-drains = The { $pool } pool is drained by { $count }, and holds { $left }.
sru-refills = Refills the { $pool } pool, to { $left }.
sru-tops-up = Tops up the { $pool } pool, to { $left }.
sru-short-of-tokens = Not enough tokens in the { $pool } pool: it takes { $count } and holds { $held }.
sru-no-pool-size = The chapter gives no pool sizes: first enter this one’s refill, with the action “pool”.
    .page = The chapter gives no pool sizes: first enter this pool’s refill on the sheet.
sru-lifestyle-falls = The “{ $from }” lifestyle takes { $month }¥ and { $rest }¥ is left: it falls to “{ $to }”.
sru-fits = Is fitted with { $item }: { $gives }.
sru-adapted-working = { $price }¥ in Shadowrun 4, with its Essence rounded up to a quarter of a spark, in a { $setting } setting
sru-spark-taken = { $amount } from “{ $spark }”{ $lost ->
    [yes] { " " }(its label is lost for good)
   *[no] { "" }
    }
sru-takes-out = { $item } is taken out, { $lodged ->
    [yes] and leaves its implant points
   *[no] and gives no spark back
    }.
sru-rejects = The body rejects an implant point of “{ $spark }”, and all that it holds.
sru-fault = { $item } { $faulty ->
    [yes] malfunctions, and gives nothing until it is mended
   *[no] works again
    }.
sru-wins-back = Wins back “{ $spark }”, for a total of { $nth } won back.
sru-is-given-spark = Is given “{ $spark }”, outside the rules.
sru-gains-spark = Gains “{ $spark }”, which must be in the same vein as the others.
sru-rewrites = “{ $spark }” becomes an implant point, with the theme “{ $theme }”.
sru-labels = “{ $spark }” is now labelled “{ $label }”.

## Rules that an action breaks, which the GM can set aside

sru-about-subject = { $subject }: { $text }
sru-example-gear = A piece of gear
sru-example-gear-about = What 2,500¥ of it costs in karma.
sru-example-focus = A bound focus
sru-example-focus-about = The karma that bound it already counts.
sru-example-costly = A costly run
sru-example-costly-about = The team has burnt through its supplies.
sru-example-low = Just getting by
sru-example-low-about = What is in the pockets of a runner with a low lifestyle.
sru-example-street-kit = Dressed for the street
sru-example-street-kit-about = Armour, a pistol, a knife and two small things.
sru-example-trick = A trick up the sleeve
sru-example-trick-about = An option that is named only when it is needed.
sru-example-odd-tool = An unusual tool
sru-example-odd-tool-about = See whether a good kit has it.
sru-example-third = More chrome
sru-example-third-about = A third implant on the combat pool.
sru-short-of-nuyen = Not enough money: this takes { $due } and there is { $balance }, so { $short } is missing. ({ $act })
sru-short-of-karma = Not enough karma: this takes { $due } and there is { $balance }, so { $short } is missing. ({ $act })
sru-short-of-sparks = Not enough sparks: this takes { $due } and there is { $balance }, so { $short } is missing. ({ $act })
sru-short-of-points = Not enough room in implant points: this takes { $due } and there is { $room }, so { $short } is missing. “rewrite” turns a spark into a point, for { $karma } karma.
    .page = Not enough room in implant points: this takes { $due } and there is { $room }, so { $short } is missing. Rewriting a spark turns it into a point, for { $karma } karma.
sru-limit-natural = Its natural maximum is { $limit }: this is { $over } too many. Give maximum=… if the runner is not human.
    .page = Its natural maximum is { $limit }: this is { $over } too many. Fill in the maximum if the runner is not human.
sru-limit-points = A body takes { $limit } points of implants at most: this is { $over } too many.
sru-limit-sparks = No more than { $limit } sparks are ever active: { $total } is { $over } too many.
sru-limit-armor = Only one counts, and the loadout has { $items }. Pack just one, or enter the layers as one armour of a higher rating.
sru-in-debt = The runner owes { $amount }.
sru-oversized-ordinary = It counts as an ordinary weapon, since the preset “Two spines” is not in play.
sru-option-untied = An undefined option must be tied to an item or a pool: give on=… or pool=….
    .page = An undefined option must be tied to something: choose its item or its pool.
sru-kit-not-packed = { $item } is not in the loadout: “pack” it first.
    .page = { $item } is not in the loadout: pack it first.
sru-still-in-creation = The runner is still in creation: “finish” ends it.
    .page = The runner is still in creation: finish that first.
sru-not-a-consumable = Pay that is not kept buys consumables only, and { $item } is not one.
sru-keeps-too-much = There is { $left }¥ left of the pay, which is { $short }¥ short of the { $wanted }¥ to keep.
sru-month-first = A dearer lifestyle takes at least a month’s payment: { $price }¥.
sru-needs-condition = A bonus to several skills holds under one condition: give condition=….
    .page = A bonus to several skills holds under one condition: say which.
sru-sparks-never-return = In a technothriller, sparks never come back.
sru-sparks-after-creation = A spark can only be gained after creation.
sru-no-spark-to-win-back = No spark is left to win back: one must be wholly spent, and comes back once only, which is why implants stop at { $limit } points.
sru-post-cyberpunk-only = Implant points, and their rejection, belong to the post-cyberpunk setting.

## Mistakes

sru-no-physique = The sheet lacks Physique: add [attributes.Physique], with its rating.
sru-armor-needs-rating = Armour needs its rating: give rating=….
    .page = Armour needs its rating.
sru-already-finished = Creation is already over.
sru-no-such-item = The sheet has no item called “{ $name }” that this can be done to.
sru-no-such-spark = The sheet has no spark called “{ $name }” that this can be done to.
sru-no-such-attribute = The limit depends on the natural rating of “{ $name }”, which the sheet lacks. Enter it first: attribute { $name } rating=….
    .page = The limit depends on the natural rating of “{ $name }”, which the sheet lacks. Enter that attribute first.
sru-no-such-lifestyle = The settings of { $runner } have no lifestyle called “{ $name }”.
sru-ambiguous = “{ $name }” could be { $items }.
sru-named-twice = { $item } is named twice. Name it once, with a count: “2 x { $item }”.
sru-lacks-held = The runner has { $available } × { $item }, which is { $short } too few.
sru-lacks-packed = The loadout has { $available } × { $item }, which is { $short } too few.
sru-lacks-uninvested = { $available ->
    [0] { $item } is already an investment.
   *[other] Only { $available } × { $item } can still be invested in, which is { $short } too few.
    }
sru-lacks-missing = { $available ->
    [0] No investment in { $item } is waiting to be replaced.
   *[other] The investment lacks only { $available } × { $item }: that is { $short } too many.
    }
sru-nothing-missing = No investment is waiting to be replaced.
sru-nothing-to-pack = The runner has nothing to pack.
sru-nothing-packed = Nothing is packed.
sru-nothing-undefined = The runner has no undefined option left.
sru-nothing-to-transfer = Say what changes hands: nuyen=…, items=…, or both.
    .page = Say what changes hands: nuyen, items, or both.
sru-no-amount = Give an amount: nuyen=…, karma=…, or both.
    .page = Give an amount: nuyen, karma, or both.
sru-not-in-catalogue = “{ $name }” is not in the catalogue. Give its price=… and class=…, and it will be.
    .page = “{ $name }” is not in the catalogue. Give its price and its class, and it will be.
sru-name-taken = The sheet already has { $item }, at { $price }¥, and this is not the same. Give it another name; for the same thing at another price, use paid=….
    .page = The sheet already has { $item }, at { $price }¥, and this is not the same. Give it another name; for the same thing at another price, say what is really paid.
sru-cannot-take = { $name } cannot take { $item }: their sheet has something else of that name, or is full.
sru-too-many-items = A sheet holds { $limit } different items at most.
sru-too-many-of = A sheet holds { $limit } × { $item } at most: this is { $over } too many.
sru-option-on-both = An option is for an item or for a pool: give on=… or pool=…, not both.
    .page = An option is for an item or for a pool, not both.
sru-option-named-or-not = An option either has its adjective, as in “option silenced”, or is undefined=true.
    .page = An option either has its adjective, such as “silenced”, or is undefined.
sru-rating-is-for-kits = Only a kit can be packed at a lower rating.
sru-kit-too-low = { $item } is of rating { $rating }, and cannot be packed at a higher one.
sru-weightless = { $item } weighs nothing and is always at hand: there is no need to pack it.
sru-shortcut-unnamed = A shortcut is named when it is spent: say what it is, with as=….
    .page = A shortcut is named when it is spent: say what it is.
sru-name-it-first = { $item } is undefined: “name” says what it is.
    .page = { $item } is undefined: first say what it is.
sru-never-used-up = { $item } is not used up by use. If it is gone, enter it with “lose”.
    .page = { $item } is not used up by use. If it is gone, note it as lost.
sru-implant-stays = { $item } is an implant: “remove” takes it out, and “receive” enters what it fetches.
    .page = { $item } is an implant: remove it, then enter what it fetches as money received.
sru-campaign-keeps-all = In a campaign all money is kept, for no karma: leave out keep=….
    .page = In a campaign all money is kept, for no karma: leave the amount to keep empty.
sru-shares-differ = The stated shares make { $stated }¥, which is { $gap }¥ away from the fee of { $fee }¥.
sru-one-target = This kind of implant has a single target.
sru-needs-target = Say what the implant improves, with target=….
    .page = Say what the implant improves.
sru-takes-no-target = This kind of implant has no target: describe it with effect=….
    .page = This kind of implant has no target: describe its effect instead.
sru-condition-is-for-skills = Only a bonus to skills has a condition: describe this implant with effect=….
    .page = Only a bonus to skills has a condition: describe this implant’s effect instead.
sru-undefined-has-no-effect = An undefined option gets its effect when it is named: leave out effect=….
    .page = An undefined option gets its effect when it is named: leave the effect empty.
sru-pool-not-in-combat = On this sheet the { $pool } pool does not top up in combat. Use kind=pool, or change that first: pool { $pool } in_combat=true.
    .page = On this sheet the { $pool } pool does not top up in combat. Choose a plain pool implant, or change that pool first.
sru-bonus-or-effect = An implant of Shadowrun 4 needs its bonus=… for a skill or a pool, or else kind=effect with effect=… and no bonus.
    .page = An implant of Shadowrun 4 needs its bonus, for a skill or a pool, or else an effect and no bonus.
sru-which-theme = Name the spark whose theme this implant belongs to: { $themes }.
    .page = Say which spark’s theme this implant belongs to: { $themes }.
sru-implant-or-point = Name the implant that fails, or the spark whose point is lost, but not both.
    .page = Choose the implant that fails, or the point that is lost, but not both.
sru-fault-unchanged = { $item } is { $faulty ->
    [yes] already
   *[no] not
    } out of order.
sru-catalogue-no-header = { $file } has no row that heads the columns name, price and class. It must be a CSV file; rating, damage, piercing and consumable may follow.
    .page = This file has no row that heads the columns name, price and class. It must be a CSV file; rating, damage, piercing and consumable may follow.
sru-catalogue-column-twice = Two columns stand for “{ $column }”: rename one of them.
sru-catalogue-row-too-long = This row has more cells than the header. Put quotes around a name or a price that holds the separator.
sru-catalogue-name-twice = “{ $name }” is already on line { $line }, with other figures: keep one, or rename one.
sru-catalogue-too-long = { $file } would hold more than { $limit } rows, which is the limit.
    .page = The catalogue would hold more than { $limit } rows, which is the limit.

## The words of the settings

sru-key-skill = skill
sru-key-factor = factor
sru-key-combat-pool = combat pool
sru-key-attribute = attribute
sru-key-undefined-option = undefined option
sru-key-limits = limits
sru-key-skill-bonus = skill bonus
sru-key-pool-implants = pool implants
sru-key-natural-maximum = natural maximum
sru-key-augmented-percent = augmented percent
sru-key-active-sparks = active sparks
sru-key-implant-points = implant points
sru-key-win-back-karma = win back karma
sru-key-price-divisor = price divisor
sru-key-point-karma = point karma
sru-key-spark-karma = spark karma
sru-key-imported = imported
sru-key-bonus-per-skill-point = bonus per skill point
sru-key-bonus-per-refill-token = bonus per refill token
sru-key-bonus-per-top-up-token = bonus per top up token
sru-key-investments = investments
sru-key-nuyen-per-karma = nuyen per karma
sru-key-replacement-divisor = replacement divisor
sru-key-upkeep-factor = upkeep factor
sru-key-thrifty = thrifty
sru-key-normal = normal
sru-key-costly = costly
sru-key-street = street
sru-key-month = month
sru-key-dice = dice
sru-key-times = times
sru-key-squatter = squatter
sru-key-low = low
sru-key-middle = middle
sru-key-high = high
sru-key-luxury = luxury
sru-key-light-pistol = light pistol
sru-key-knife = knife
sru-key-short-sword = short sword
sru-key-rifle = rifle
sru-key-grenade-launcher = grenade launcher
sru-key-light-missile-launcher = light missile launcher
sru-key-heavy-pistol = heavy pistol
sru-key-light-machine-gun = light machine gun
sru-key-heavy-missile-launcher = heavy missile launcher
sru-key-halberd = halberd
sru-key-heavy-machine-gun = heavy machine gun
sru-key-assault-cannon = assault cannon
sru-key-gear = gear
sru-key-belt = belt
sru-key-large = large
sru-key-bulky = bulky
sru-key-load-factor = load factor
sru-key-encumbrance = encumbrance
sru-key-limit-per-physique = limit per physique
sru-key-points-per-refill-token = points per refill token
sru-key-points-per-top-up-token = points per top up token
sru-key-small-per-point = small per point
sru-key-damage-factor = damage factor
sru-key-physique-per-load = physique per load
sru-key-prices = prices
sru-key-undefined-factor = undefined factor
sru-key-single-use-divisor = single use divisor
sru-key-sure-from = sure from
sru-key-basic = basic
sru-key-uncommon = uncommon
sru-key-other = other
sru-key-die = die
sru-key-per-rating = per rating
sru-key-token = token
sru-key-shortcuts = shortcuts
sru-key-tokens = tokens
sru-key-smg = smg
sru-key-oversized = oversized
