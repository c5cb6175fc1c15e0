## The rulebook and its procedures

terratown-title = Terratown
    .also = flics et voyous
terratown-about = Flics et voyous : une escarmouche avec figurines. Adaptation non officielle d’un compte rendu de partie test publié par son auteur en janvier 2014.
terratown-procedure-test = test
terratown-procedure-skill = compétence
terratown-procedure-vigilance = vigilance
terratown-procedure-face-off = face à face
terratown-procedure-run = course
terratown-procedure-jump = saut
terratown-procedure-drive = conduite
terratown-procedure-reinforcements = renforts
terratown-procedure-exchange = assaut
    .also = corps à corps
terratown-procedure-brawl = bagarre
terratown-procedure-authority = autorité
terratown-procedure-shoot = tir
terratown-about-test = Le total d’un test à tant de dés.
terratown-about-skill = Un test sous l’une des compétences d’un personnage.
terratown-about-vigilance = Un personnage se doute-t-il de quelque chose ?
terratown-about-face-off = Qui réagit le premier, dans un face à face ou pour l’initiative.
terratown-about-run = Le nombre de cases qu’un personnage parcourt en courant.
terratown-about-jump = Un saut par-dessus un obstacle.
terratown-about-drive = Le nombre de cases que parcourt un conducteur pressé.
terratown-about-reinforcements = Le tour où arrivent les renforts.
terratown-about-exchange = Un engagement au corps à corps, et les coups qui s’ensuivent.
terratown-about-brawl = Un combat entre deux personnages, jusqu’à ce que l’un tombe.
terratown-about-authority = Une sommation de se rendre.
terratown-about-shoot = Un tir, et la blessure qu’il peut causer.
terratown-example-arrest = L’arrestation
terratown-example-arrest-about = Deux détectives viennent cueillir un dealer à son coin de rue. Une patrouille est en route.
terratown-example-hold-up = Le braquage
terratown-example-hold-up-about = Deux braqueurs sortent d’un supermarché. Deux agents leur barrent la route de leur voiture.
terratown-example-blank = À partir de rien
terratown-example-blank-about = Un plan vierge à peindre, sans personne dessus.
terratown-example-good = Une bonne compétence
terratown-example-good-about = Quatre dés, sans modificateur.
terratown-example-haggle = Skagg parlemente
terratown-example-haggle-about = Le dealer tente de négocier.
terratown-example-watchful = Starks fait le guet
terratown-example-watchful-about = Peu de choses lui échappent.
terratown-example-edge = Aux aguets
terratown-example-edge-about = Un camp a un dé de plus que l’autre.
terratown-example-bolt = Skagg détale
terratown-example-bolt-about = Voyez jusqu’où va le dealer.
terratown-example-clumsy = Par-dessus le capot
terratown-example-clumsy-about = Dalton, malgré sa maladresse, saute une voiture.
terratown-example-traffic = Dans la circulation
terratown-example-traffic-about = Starks accélère, avec un dé de moins.
terratown-example-tackle = Le plaquage
terratown-example-tackle-about = Dalton tente de maîtriser Skagg, qui a un couteau.
terratown-example-knife = Poings contre couteau
terratown-example-knife-about = Dalton et Skagg se battent jusqu’à ce que l’un tombe.
terratown-example-cornered = Cerné
terratown-example-cornered-about = Ford somme Skagg de se rendre, avec l’avantage du nombre.
terratown-example-long = Un tir de loin
terratown-example-long-about = Ford tire sur une cible à couvert, à huit cases.

## Other ways to type a key

terratown-key-first = premier
terratown-key-second = second
    .also = deuxième
terratown-key-who = qui
terratown-key-target = cible
terratown-key-dice = dés
terratown-key-skill = compétence
terratown-key-skills = compétences
terratown-key-wounds = blessures
terratown-key-aim = but
terratown-key-repeat = répéter
terratown-key-cover = couvert
terratown-key-moved = déplacé
terratown-key-name = nom
terratown-key-level = niveau
terratown-key-levels = niveaux
terratown-key-weapon = arme
terratown-key-weapons = armes
terratown-key-attributes = attributs
terratown-key-characters = personnages
terratown-key-range = portée
terratown-key-severity = gravité
terratown-key-shot-severity = gravité du tir
terratown-key-flat-modifier = modificateur fixe
terratown-key-attribute-limit = limite d’attributs
terratown-key-face-offs = tests de face à face
terratown-key-alert = alerte
terratown-key-against = contre
terratown-key-firearms = armes à feu
terratown-key-brawling = bagarre
terratown-key-fencing = escrime
terratown-key-negotiation = négociation
terratown-key-face-off = face à face
terratown-key-running = course
terratown-key-jumping = saut
terratown-key-driving = conduite
terratown-key-attack = attaque
terratown-key-defence = défense
terratown-key-authority = autorité
terratown-key-defiance = aplomb
terratown-key-shooting = tir
terratown-key-dodging = esquive

## What each input and setting means

terratown-help-dice = Le nombre de dés lancés.
terratown-help-bonus = S’ajoute au total.
terratown-help-who = Le personnage qui agit.
terratown-help-target = Le personnage visé.
terratown-help-first = L’un des combattants.
terratown-help-second = L’autre combattant.
terratown-help-skill = La compétence testée.
terratown-help-situation = Les dés que la situation ajoute, ou retire.
terratown-help-weapon = L’arme en main.
terratown-help-wounds = Les blessures déjà subies.
terratown-help-aim = Ce que cherchent les coups de ce combattant.
terratown-help-repeat = Continuer jusqu’à ce que quelqu’un tombe, comme « play » le fait par défaut.
    .page = Continuer jusqu’à ce que quelqu’un tombe.
terratown-help-distance = La distance de la cible, en cases.
terratown-help-cover = La cible est-elle à couvert ?
terratown-help-moved = Le tireur s’est-il déplacé pendant ce tour ?
terratown-help-flat-modifier = Un modificateur comme +1 change-t-il le total ou le nombre de dés ?
terratown-help-attribute-limit = Combien d’attributs comptent par personnage, à partir du premier ; « aucun » pour ne pas limiter.
    .page = Combien d’attributs comptent par personnage, à partir du premier. Laissez vide pour ne pas limiter.
terratown-help-initiative = Par camp : un test par camp, que les face à face interrompent. Individuelle : un test par personnage.
terratown-help-face-offs = Des adversaires qui se rencontrent font-ils un face à face toujours, seulement si aucun ne se bat déjà, ou jamais ?
terratown-help-alert = Le dé d’alerte se garde-t-il jusqu’à ce qu’il serve, ou se perd-il après le tour de la première rencontre ?
terratown-help-against = Un adversaire ; à défaut, tous.
terratown-help-riposte = Une attaque ratée permet-elle une riposte ?
terratown-new-cast = Nom d’un personnage
terratown-new-characters = Nom d’un personnage
terratown-new-cars = Nom d’une voiture
terratown-new-weapons = Nom d’une nouvelle arme
terratown-new-attributes = Nom d’un nouvel attribut
terratown-new-skills = Nom d’une nouvelle compétence

## Terms

terratown-flat-modifier-total = total
terratown-flat-modifier-dice = dés
terratown-initiative-side = par camp
    .also = camp
terratown-initiative-individual = individuelle
terratown-face-offs-always = toujours
terratown-face-offs-outside-fights = hors combat
terratown-face-offs-never = jamais
terratown-alert-until-used = jusqu’à usage
terratown-alert-first-contact = première rencontre
terratown-act-waive = sans face à face
    .also = dispenser
terratown-act-waive-help = Dispenser un personnage de face à face jusqu’à la fin du tour : dispenser Ford, ou dispenser Ford Skagg pour ce seul adversaire.
    .page = Dispenser un personnage de ses face à face jusqu’à la fin de ce tour.
terratown-test-plain = test
terratown-test-vigilance = vigilance
terratown-test-initiative = initiative
terratown-test-face-off = face à face
terratown-test-running = course
terratown-test-jumping = saut
terratown-test-driving = conduite
terratown-test-engagement = engagement
terratown-test-attack = attaque
terratown-test-defence = défense
terratown-test-endurance = endurance
terratown-test-authority = autorité
terratown-test-defiance = aplomb
terratown-test-shooting = tir
terratown-test-dodging = esquive
terratown-grade-failure = échec
terratown-grade-success = réussite
terratown-grade-very-good = très bonne réussite
terratown-rank-untrained = non maîtrisée
terratown-rank-basic = base
terratown-rank-good = bon
    .also = bonne
terratown-rank-expert = expert
terratown-skill-usual = habituelle
terratown-skill-firearms = armes à feu
terratown-skill-driving = conduite
terratown-skill-brawling = bagarre
terratown-skill-fencing = escrime
terratown-skill-negotiation = négociation
terratown-level-novice = novice
terratown-level-experienced = expérimenté
    .also = expérimentée
terratown-level-veteran = vétéran
terratown-weapon-fists = poings
    .also = mains nues
terratown-weapon-knife = couteau
terratown-weapon-service-pistol = arme de service
    .also = pistolet
terratown-attribute-distracted = distrait
    .also = distraite
terratown-attribute-poor-sight = mauvaise vue
terratown-attribute-puny = gringalet
terratown-attribute-sixth-sense = sixième sens
terratown-attribute-clumsy = maladroit
    .also = maladroite
terratown-attribute-vigilant = vigilant
    .also = vigilante
terratown-attribute-combat-sense = sens du combat
terratown-attribute-heavy-hitter = coups puissants
terratown-attribute-charismatic = charismatique
terratown-attribute-knife-expert = as du couteau
terratown-aim-wound = blesser
terratown-aim-subdue = maîtriser
    .also = plaquer

## Outcomes

terratown-winner-first = le premier
terratown-winner-second = le second
terratown-landing-clears = franchi
terratown-landing-falls = chute
terratown-answer-obeys = obtempère
terratown-answer-refuses = refuse
terratown-toll-nothing = personne n’est blessé
terratown-toll-first-wounded = le premier est blessé
terratown-toll-first-out = le premier est hors de combat
terratown-toll-first-held = le premier est maîtrisé
terratown-toll-second-wounded = le second est blessé
terratown-toll-second-out = le second est hors de combat
terratown-toll-second-held = le second est maîtrisé
terratown-hit-missed = manqué
terratown-hit-grazed = éraflure
terratown-hit-wounded = blessure
terratown-hit-out = hors de combat

## The working of a test

terratown-the-character = le personnage
terratown-the-backup = le renfort
terratown-dash = –
terratown-explained = { $what } ({ $why })
terratown-pool = { $dice }D
terratown-amount-dice = { SIGNED($dice) }D
terratown-amount-points = { SIGNED($points) }
terratown-amount-both = { SIGNED($dice) }D { SIGNED($points) }
terratown-effect = { $amount } en { $what }
terratown-severity = gravité au corps à corps
terratown-shot-severity = gravité des tirs
terratown-working = { $who } : { $terms }
terratown-workings = { $first } · { $second }
terratown-endurance-working = endurance { $terms } · écart de { $gap }{ $added ->
    [0] {""}
   *[other] , { SIGNED($added) } en gravité
    }
terratown-reason-situation = situation
terratown-reason-far = portée
terratown-reason-moved = déplacement
terratown-reason-cover = couvert
terratown-roll = { $who }, { $test }
terratown-roll-reinforcements = renforts ({ $who }), sur { $turn } ou moins
terratown-fact-wounds = blessures { $wounds }/{ $limit }

## What happens

terratown-totals = Le total est de { $total } : { $grade }.
terratown-tested = { $who } fait un test ({ $test }) : { $grade }.
terratown-tied = { $who } et { $other } font jeu égal à { $total }, et relancent.
terratown-wins-face-off = { $who } remporte le face à face contre { $other }, { $total } à { $against }.
terratown-can-run = { $who } peut courir sur { $squares } cases : { $walk } + { $extra }.
terratown-jumps = { $who } franchit l’obstacle.
terratown-falls = { $who } rate son saut et tombe.
terratown-speeds = { $who } accélère, et peut rouler sur { $squares } cases.
terratown-cannot-speed = { $who } doit freiner, et ne peut rouler que sur { $squares } cases.
terratown-arrives = { $who } arrive.
terratown-still-expected = { $who } se fait attendre.
terratown-arrival-needs = il faut { $turn } ou moins
terratown-engages = { $who } remporte l’engagement contre { $other }, { $total } à { $against }, et attaque.
terratown-no-opening = { $who } et { $other } font { $total } à l’engagement : personne n’attaque.
terratown-hits = { $who } déborde { $other }, { $total } à { $against }.
terratown-is-parried = { $other } repousse { $who }, { $against } à { $total }.
terratown-ripostes = { $who } riposte.
terratown-endures = { $who } encaisse une gravité de { $severity }.
terratown-does-not-endure = Avec une gravité de { $severity }, { $who } n’encaisse pas.
terratown-is-wounded = { $who } subit une blessure ({ $wounds } sur { $limit }).
terratown-is-out = { $who } subit une blessure et tombe, hors de combat.
terratown-pins = { $who } plaque { $other } au sol.
terratown-is-obeyed = { $who } lance la sommation, { $total } à { $against } : { $other } se rend.
terratown-is-defied = { $who } lance la sommation, { $total } à { $against } : { $other } refuse de se rendre.
terratown-shot-hits = { $who } tire sur { $other } et touche, { $total } à { $against }.
terratown-shot-misses = { $who } tire sur { $other } et manque, { $total } à { $against }.

## Mistakes

terratown-not-a-modifier = « { $key } » ne peut pas valoir « { $value } » : écrivez "+1D" pour des dés et "-1" pour des points, jusqu’à { $limit } dans chaque sens.
terratown-has-no-firearm = { $who } n’a pas de quoi tirer : son arme est « { $weapon } ».
terratown-has-no-firearm-hint = Prêtez-lui une arme à feu avec qui.arme=pistolet.
    .page = {""}
terratown-lend-weapon = Lui prêter une arme : { $weapon }

## The play aid

terratown-aid-t1 = tests
terratown-aid-t2 = personnages
terratown-aid-t3 = vigilance et réactions
terratown-aid-t4 = déplacements
terratown-aid-t5 = corps à corps
terratown-aid-t6 = autorité
terratown-aid-t7 = tir
terratown-aid-t8 = fins de partie
terratown-aid-head-skill = compétence
terratown-aid-head-skills = compétences
terratown-aid-head-tests = donne les dés de
terratown-aid-head-attribute = attribut
terratown-aid-head-attributes = attributs
terratown-aid-head-effect = effet
terratown-aid-head-weapon = arme
terratown-aid-head-character = personnage
terratown-aid-head-level = niveau
terratown-aid-pool = Lancez des d{ $sides }, et n’additionnez que les faces de { $highest } ou moins.
terratown-aid-flat-total = +1D change le nombre de dés, qui reste d’au moins un. +1 change le total, qui ne descend pas sous 0.
terratown-aid-flat-dice = +1D et +1 changent tous deux le nombre de dés, qui reste d’au moins un.
terratown-aid-ranks = Une compétence donne { $ranks }.
terratown-aid-unskilled = Tout test sans compétence se fait à { $dice }D. L’auteur ne donne de chiffre que pour la vigilance et le face à face.
terratown-aid-very-good = Un total supérieur à { $over } est une très bonne réussite.
terratown-aid-grades = Un total de { $success } suffit pour réussir.
terratown-aid-levels = Blessures qui mettent hors de combat : { $levels }. D’ici là, elles ne donnent aucun malus.
terratown-aid-only-with = seulement avec : { $weapons }
terratown-aid-range = portée { $range }
terratown-aid-vigilance = Un suspect qui aperçoit la police teste sa vigilance : une très bonne réussite l’alerte. Les policiers testent alors la leur, et une réussite leur apprend qu’ils sont repérés. Dans les deux cas, le personnage gagne { $bonus } à son prochain face à face.
terratown-aid-initiative-side = À chaque tour, un camp a l’initiative : il agit d’abord, dans l’ordre qu’il veut.
terratown-aid-initiative-test = Les deux camps font un test, et le meilleur la prend.
terratown-aid-face-off = Deux adversaires qui se retrouvent face à face font chacun un test : le meilleur agit d’abord, quitte à interrompre le tour.
terratown-aid-face-to-face = Il faut être à pied, en vue, à { $range } cases au plus ; une fois par tour, sauf si l’un a fini d’agir ou s’ils sont déjà aux prises. Les égalités se relancent. L’initiative d’un camp est celle de son membre le plus vif sur le plan, sans compter ceux qui sont pris au dépourvu.
terratown-aid-face-offs-always = Qui survient pendant un corps à corps fait aussi son face à face. Le MJ peut toujours en dispenser.
terratown-aid-face-offs-outside-fights = Il n’y a pas de face à face avec qui se bat déjà. Le MJ peut dispenser de tout autre.
terratown-aid-face-offs-never = À cette table, on se passe de face à face : le camp qui a l’initiative agit d’abord.
terratown-aid-alert-until-used = Qui est aux aguets garde son bonus jusqu’à son propre premier face à face.
terratown-aid-alert-first-contact = Ceux qui sont aux aguets perdent leur bonus à la fin du tour où les deux camps se rencontrent.
terratown-aid-initiative-individual = À chaque tour, chaque personnage teste son initiative, et l’on agit du plus haut total au plus bas, les ex æquo dans l’ordre de la distribution. Il n’y a pas de face à face : son bonus va au prochain test d’initiative.
terratown-aid-off-guard = Au premier tour, un suspect qui n’est pas alerté agit en dernier.
terratown-aid-reinforcements = Au début d’un tour, les renforts attendus arrivent si { $dice } ne dépasse pas le numéro du tour.
terratown-aid-activation = Un personnage peut se déplacer, puis faire une action. Une diagonale compte pour une case, et l’on s’arrête au contact d’un adversaire debout.
terratown-aid-running = Un personnage marche sur { $walk } cases ; en courant, il y ajoute le total d’un test de course.
terratown-aid-jumping = Franchir une voiture ou un obstacle bas demande de réussir un test de saut. En cas d’échec, on tombe devant l’obstacle, et se relever prend le déplacement suivant.
terratown-aid-driving = Une voiture parcourt { $drive } cases de chaussée, sans diagonale, ou { $speed } sur un test de conduite réussi. En descendre ne coûte rien, mais qui vient de conduire reste au volant. Y monter est une action.
terratown-aid-engagement = Les deux combattants testent l’engagement, une fois par tour et par paire. Le meilleur attaque, peu importe qui a commencé. Seul contre plusieurs, on les affronte l’un après l’autre.
terratown-aid-attack = Vient ensuite l’attaque contre la défense. Seule une attaque supérieure peut blesser.
terratown-aid-severity = La gravité est l’écart, plus les modificateurs. Une endurance inférieure vaut une blessure. À égalité d’engagement, personne n’attaque.
terratown-aid-riposte = Une attaque qui ne dépasse pas la défense permet aussitôt une riposte, une seule, avec de nouveaux jets.
terratown-aid-subduing = La police peut chercher à maîtriser : mêmes jets, et ce qui aurait blessé plaque le suspect au sol.
terratown-aid-breaking-away = Ceux qui se sont battus sont aux prises. Pour se dégager, on teste sa défense contre l’attaque de chaque adversaire : une attaque supérieure retient sur place, et le déplacement est perdu.
terratown-aid-order = Pour sommer quelqu’un de se rendre, testez l’autorité contre son aplomb. Il faut un total strictement supérieur.
terratown-aid-numbers = La police la lance à pied, en vue et à { $range } cases au plus, une fois par tour et par suspect. Le camp le plus nombreux à cette distance du suspect, lui compris, gagne +1D par personnage d’écart, jusqu’à +{ $most }D.
terratown-aid-shot = Testez le tir contre l’esquive, puis la gravité contre l’endurance comme au corps à corps. Il faut une ligne de vue. On ne tire ni après avoir couru ou accéléré, ni au contact d’un adversaire, ni sur quelqu’un au contact d’un ami.
terratown-aid-shot-modifiers = Une arme tire jusqu’à { $bands } fois sa portée, à { $far } par portée au-delà de la première, et à { $moved } après un déplacement. La cible gagne { $cover } dans une voiture, ou juste derrière une voiture, un obstacle bas ou un angle de mur.
terratown-aid-endings = Un suspect qui atteint une sortie s’échappe. La partie s’arrête quand tous les policiers sont hors de combat, ou qu’il ne reste aucun suspect : c’est une fuite si l’un d’eux s’est échappé ; sinon, le sort du dernier décide.
terratown-aid-character = Un personnage a un niveau d’expérience, qui fixe ce qu’il peut encaisser, deux attributs et des compétences. Un seul attribut suffit à un personnage secondaire.
terratown-aid-moving = Un test de course donne de la distance en plus, et franchir un obstacle demande un test de saut. Les voitures amènent des personnages, et barrent la route.
terratown-aid-weapons = Ces tests se font en bagarre. Une arme peut modifier l’engagement, l’attaque, la défense ou les blessures.
terratown-aid-order-modifiers = La situation et certains attributs modifient ces tests.

terratown-reason-wounds = blessures
terratown-hook-wounds = l’effet des blessures sur les tests

## The skirmish: its inputs

terratown-procedure-skirmish = escarmouche
terratown-about-skirmish = La partie entière sur un plan : à deux, contre la machine, ou avec la machine des deux côtés.
terratown-key-scenario = scénario
terratown-key-suspect = suspect
    .also = voyous
terratown-key-unmarked = banalisée
terratown-key-patrol = patrouille
terratown-key-tactic = tactique
terratown-key-limit = limite
    .page = limite de tours
terratown-key-map = plan
    .also = carte
terratown-key-cars = voitures
terratown-key-cast = distribution
    .page = personnages
terratown-key-removed = retiré
terratown-key-side = camp
terratown-key-at = case
    .also = position
    .page = emplacement
terratown-key-facing = direction
terratown-key-expected = attendu
    .also = attendue
    .page = arrive plus tard
terratown-key-on-map = sur le plan
terratown-key-prone = à terre
terratown-key-fate = sort
terratown-help-scenario = L’un de ceux du jeu, ou le vôtre, qui demande alors un plan et une distribution.
    .page = En changer remplace le plan et les personnages.
terratown-help-tactic = Qui joue ce camp : la machine, une autre plus forte (anticiper), une personne (demander) ou le hasard.
    .page = Qui joue ce camp.
terratown-help-limit = Le nombre maximal de tours.
terratown-help-map = « . » est la chaussée, « : » un trottoir ou un sol, « # » un mur, « = » un obstacle bas et « > » une sortie.
    .page = {""}
terratown-help-name = Le nom à afficher.
terratown-help-side = Le camp.
    .page = {""}
terratown-help-at = La case de départ, comme C12. Pour un personnage, ce peut être une voiture.
    .page = {""}
terratown-help-facing = Vers où pointe l’avant de la voiture.
terratown-help-expected = Arrive plus tard, en renfort.
terratown-help-level = L’expérience, qui fixe les blessures supportées.
terratown-help-attributes = Les attributs.
    .page = {""}
terratown-help-firearms = Le degré de maîtrise.
    .page = {""}
terratown-help-driving = { terratown-help-firearms }
    .page = {""}
terratown-help-brawling = { terratown-help-firearms }
    .page = {""}
terratown-help-fencing = { terratown-help-firearms }
    .page = {""}
terratown-help-negotiation = { terratown-help-firearms }
    .page = {""}
terratown-scenario-arrest = arrestation
terratown-scenario-hold-up = braquage
terratown-scenario-own = personnel
    .page = le vôtre, sur un plan vierge
terratown-tactic-machine = machine
    .page = la machine
terratown-the-police = la police
terratown-side-police = police
    .also = flics, flic, policier
terratown-side-suspect = suspect
    .also = voyou, voyous
terratown-facing-east = est
    .also = droite
terratown-facing-south = sud
    .also = bas
terratown-facing-west = ouest
    .also = gauche
terratown-facing-north = nord
    .also = haut
terratown-weapon-revolver = revolver
terratown-weapon-shotgun = fusil à pompe
    .also = fusil
terratown-car-unmarked = la voiture banalisée
    .also = banalisée
terratown-car-patrol = la voiture de patrouille
    .also = patrouille
terratown-car-getaway = la voiture des braqueurs
terratown-the-suspect = les suspects
terratown-ending-surrendered = le suspect se rend
terratown-ending-subdued = le suspect est maîtrisé
terratown-ending-suspect-down = le suspect est hors de combat
terratown-ending-police-down = les policiers sont tous hors de combat
terratown-ending-escaped = un suspect s’échappe
terratown-ending-time-up = le temps est écoulé
terratown-fate-none = aucun
terratown-fate-surrendered = reddition
terratown-fate-held = menottes aux poignets
    .also = menottes
terratown-fate-down = hors de combat
terratown-fate-escaped = en fuite

## The skirmish: the position

terratown-ground-road = chaussée
terratown-ground-floor = à pied seulement
terratown-ground-wall = mur
terratown-ground-low = obstacle bas
terratown-ground-car = voiture
terratown-ground-exit = sortie
terratown-fact-expected = en route vers { $square }
terratown-fact-expected-aboard = en route
terratown-fact-driving = conduit { $car }
terratown-fact-aboard = dans { $car }
terratown-fact-prone = à terre
terratown-fact-at-grips = aux prises
terratown-fact-forewarned = aux aguets
terratown-hint-walk = Ou tapez une case, comme { $square } : • s’atteint en marchant, et une course va jusqu’à { $furthest } cases.{ $round ->
    [yes] {" "}Ajoutez « détour » pour éviter un saut.
   *[no] {""}
    }
terratown-hint-drive = Ou tapez une case de chaussée, comme { $square } : • s’atteint sans test, et accélérer porte jusqu’à { $furthest } cases.

## The skirmish: choices

terratown-ask-move = Que fait { $who } ?
terratown-ask-action = Que fait ensuite { $who } ?
terratown-stake-success = réussite
terratown-stake-mishap = risque
terratown-do-get-out = descendre
terratown-do-get-in = monter dans { $car }
terratown-do-get-up = se relever
terratown-do-subdue = maîtriser { $who }
terratown-do-strike = frapper { $who }
terratown-do-order = sommer { $who } de se rendre
terratown-do-shoot = tirer sur { $who }
terratown-do-wait = attendre
terratown-do-pass = passer
terratown-do-flee = fuir vers { $square }
terratown-do-go-for = foncer sur { $who }
terratown-do-drive-to = rouler vers { $who }
terratown-do-cut-off = couper la route à { $who }
terratown-do-block = barrer la route à { $who }
terratown-do-go-to = rejoindre { $car }
terratown-do-take-cover = se mettre à couvert
terratown-do-no-jump = { $move }, sans sauter
terratown-do-walking = { $move }, en marchant
terratown-do-round = { $square } détour
terratown-detail-door = en { $square }
terratown-detail-wait = agir après le reste du camp
terratown-detail-shot = { $squares ->
    [one] { $squares } case
   *[other] { $squares } cases
    }{ $cover ->
    [yes] , à couvert
   *[no] {""}
    }
terratown-detail-squares = { $squares ->
    [one] { $squares } case
   *[other] { $squares } cases
    }
terratown-detail-break-away = après s’être dégagé
terratown-detail-jump = un saut en { $square }
terratown-detail-stopped = arrêt forcé en { $square }

## The skirmish: what happens

terratown-reason-forewarned = aux aguets
terratown-reason-numbers = surnombre
terratown-is-alerted = { $who } voit venir la police et flaire le danger (vigilance : { $grade }).
terratown-suspects-nothing = { $who } ne se doute de rien (vigilance : { $grade }, alors qu’il fallait une très bonne réussite).
terratown-knows-seen = { $who } comprend que la police est repérée (vigilance : { $grade }).
terratown-notices-nothing = { $who } ne s’en aperçoit pas (vigilance : { $grade }).
terratown-takes-initiative = Initiative pour { $who }, { $total } à { $against }.
terratown-has-initiative = { $who } a { $total } en initiative.
terratown-order-of-play = Ordre de jeu : { $names }.
terratown-gets-up = { $who } se relève.
terratown-gets-out = { $who } descend de voiture, en { $square }.
terratown-gets-in = { $who } monte dans { $car }.
terratown-gets-no-further = { $who } ne peut pas aller plus loin.
terratown-stays = { $who } ne bouge pas.
terratown-walks = { $who } marche de { $from } à { $to }.
terratown-runs = { $who } court de { $from } à { $to }.
terratown-drives = { $who } roule de { $from } à { $to }.
terratown-lies = { $who } est à terre en { $to }.
terratown-escapes = { $who } s’échappe.
terratown-breaks-away = { $who } échappe à { $other }, { $total } à { $against }.
terratown-is-held-back = { $other } retient { $who }, { $against } à { $total }.
terratown-tackles = { $who } tente de plaquer { $other }.
terratown-lashes-out = { $who } se jette sur { $other }.

## The skirmish: mistakes

terratown-map-too-large = Ce plan est trop grand : la limite est de { $rows } rangées de { $columns } cases.
terratown-map-symbol = « { $symbol } », en { $square }, ne veut rien dire sur un plan.
terratown-map-symbols = Dessinez « . » pour la chaussée, « : » pour un trottoir ou un sol, « # » pour un mur, « = » pour un obstacle bas et « > » pour une sortie. Les personnages et les voitures vont sous [distribution] et [voitures].
    .page = Peignez-en une là où un suspect pourrait s’enfuir.
terratown-map-ragged = La rangée { $row } du plan a une largeur de { $found }, et les autres de { $expected }.
terratown-map-ragged-hint = Donnez autant de cases à chaque rangée. Les espaces ne comptent pas : dessinez le terrain libre avec « . » ou « : ».
    .page = {""}
terratown-map-no-exit = Ce plan est sans issue : aucune de ses cases n’est une sortie.
terratown-no-way-out = { $who } n’a aucune issue depuis { $square }.
terratown-no-way-out-hint = Ouvrez un passage vers une sortie. Les murs le barrent, de même que les obstacles épais de deux cases, et aucune diagonale ne coupe l’angle d’un mur.
terratown-squares-hint = Une case se note par la lettre de sa rangée, A en haut, puis le numéro de sa colonne, 1 à gauche : C12.
    .page = {""}
terratown-or-a-car = Un personnage peut aussi commencer dans une voiture : { $cars }.
    .page = {""}
terratown-not-placed = Il manque une case pour { $who } : donnez-la sous « case ».
    .page = Il reste à placer { $who } sur le plan.
terratown-not-a-square = { $who } ne peut pas être en « { $value } » : ce n’est pas une case.
    .page = Il faut replacer { $who } sur le plan.
terratown-off-the-map = { $who } est hors du plan en { $value } : il s’arrête à { $last }.
terratown-inside-a-wall = { $who } est dans un mur, en { $square }.
terratown-on-an-obstacle = { $who } est sur un obstacle, en { $square }.
terratown-square-shared = { $who } et { $other } occupent la même case, { $square }.
terratown-square-taken = La case { $square } est occupée.
terratown-same-side = Ces deux-là sont du même camp : ils n’ont pas de face à face.
terratown-car-off-road = { $who } n’est pas sur la chaussée, en { $square }.
terratown-car-off-road-hint = Une voiture occupe deux cases de chaussée : celle indiquée, pour l’avant, et celle de derrière, qui dépend de « direction ».
    .page = Une voiture occupe deux cases de chaussée : l’avant, et celle de derrière.
terratown-car-of-other-side = { $who } est dans « { $car } », une voiture de l’autre camp : donnez-lui camp = "{ $side }".
    .page = { $who } est dans { $label }, qui appartient à l’autre camp.
terratown-car-gone = { $car } a quitté le plan.
terratown-side-empty = Il n’y a personne dans le camp « { $side } ».
    .page = Il n’y a encore personne dans le camp « { $label } ».
terratown-side-empty-hint = Ajoutez une ligne sous [distribution], comme : skagg = {"{"} camp = "{ $side }", case = "C12" {"}"}
    .page = Ajoutez-lui un personnage.
terratown-aid-head-pool = dés

## The words of the settings

terratown-key-sides = faces
terratown-key-highest-face = face la plus haute
terratown-key-success = réussite
    .also = succès
terratown-key-very-good = très bonne réussite
    .also = très bon
terratown-key-unskilled = sans compétence
terratown-key-ranks = rangs
terratown-key-untrained = non maîtrisée
terratown-key-basic = base
terratown-key-good = bon
terratown-key-experienced = expérimenté
terratown-key-veteran = vétéran
terratown-key-fists = poings
terratown-key-knife = couteau
terratown-key-service-pistol = arme de service
terratown-key-shotgun = fusil à pompe
terratown-key-distracted = distrait
terratown-key-poor-sight = mauvaise vue
terratown-key-puny = gringalet
terratown-key-sixth-sense = sixième sens
terratown-key-clumsy = maladroit
terratown-key-combat-sense = sens du combat
terratown-key-heavy-hitter = coups puissants
terratown-key-charismatic = charismatique
terratown-key-knife-expert = as du couteau
terratown-key-forewarned = aux aguets
    .also = prévenu
terratown-key-moves = déplacements
terratown-key-walk = marche
terratown-key-drive = conduite
terratown-key-speed = vitesse
terratown-key-reinforcements = renforts
terratown-key-order = sommation
    .also = ordre
terratown-key-most-dice = dés au plus
terratown-key-shots = tirs
terratown-key-bands = portées
terratown-key-far = malus de portée

## The sheet

terratown-key-sheet = fiche
terratown-key-arrested = arrêté
    .page = en état d’arrestation
terratown-key-other-arrests = autres arrestations
terratown-key-effect = effet
terratown-key-modifier = modificateur
terratown-help-sheet = La fiche d’un personnage : elle le décrit, et garde ses blessures et son arrestation.
terratown-help-arrested = Un personnage en état d’arrestation ne prend part à aucun combat.
terratown-help-effect = Le test qu’il modifie, ou la gravité des blessures que le personnage inflige.
terratown-help-modifier = Des dés, comme +1D, ou des points, comme -1.
terratown-sheet-note = Un personnage de Terratown. Modifiez-le à votre guise : Paravent garde vos commentaires.
terratown-act-set = modifier
terratown-act-attribute = attribut
terratown-act-condition = état
terratown-title-act-set = Modifier le personnage
terratown-title-act-attribute = Créer un attribut
terratown-title-act-condition = Blessures et arrestation
terratown-title-heal = Soigner
terratown-title-release = Relâcher
terratown-about-act-new = Créer un personnage. Pour un personnage du livret, comme Skagg, le nom suffit.
terratown-about-act-set = Changer le nom, le niveau, les attributs, les compétences ou l’arme.
terratown-about-act-attribute = Pour le MJ : créer un attribut, et le donner à ce personnage. Reprenez son nom pour lui ajouter un effet.
terratown-about-act-condition = Noter les blessures, et si le personnage est en état d’arrestation.
terratown-panel-character = Personnage
terratown-group-between = Entre deux scènes
terratown-group-tests = Tests
terratown-state = état
terratown-under-arrest = en état d’arrestation
terratown-described = { $who } : { $level }, { $weapon }.
terratown-attribute-made = { $name } : { $effect }.
terratown-condition-is = { $arrested ->
    [yes] En état d’arrestation. Blessures : { $wounds } sur { $limit }.
   *[no] Blessures : { $wounds } sur { $limit }.
    }
terratown-changed = { $changes }.
terratown-game-changed = { $game } : { $changes }.
terratown-more-wounds = { $count } { $count ->
    [one] blessure
   *[other] blessures
    } de plus ({ $wounds } sur { $limit })
terratown-fewer-wounds = { $count } { $count ->
    [one] blessure
   *[other] blessures
    } de moins ({ $wounds } sur { $limit })
terratown-arrest-over = de nouveau en liberté
terratown-no-change = rien ne change
terratown-still-out = { $who } est encore hors de combat. Soignez d’abord une blessure sur sa fiche.
terratown-still-arrested = { $who } est en état d’arrestation. Relâchez ce personnage depuis sa fiche, ou jouez la scène sans lui.
terratown-leave-out = Jouer sans { $who }
terratown-named-and-described = Ce personnage est donné deux fois. Gardez soit le nom, soit la fiche.
terratown-attribute-name = Le nom d’un attribut demande une lettre ou un chiffre, et ne prend ni virgule, ni point-virgule, ni guillemet droit.
terratown-severity-in-points = La gravité se modifie en points, comme +1, et non en dés.
terratown-attributes-are-gms = Seul le MJ peut créer un attribut.
