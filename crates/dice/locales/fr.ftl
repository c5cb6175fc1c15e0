## Lectures

expression-result = { $working } = { $total }
dice-face-range = { $low } à { $high }
dice-read-numbered =
    { $count } { $count ->
        [one] dé
       *[other] dés
    } à { $sides ->
        [1] une face
        [2] deux faces
        [3] trois faces
        [4] quatre faces
        [6] six faces
        [8] huit faces
        [10] dix faces
        [12] douze faces
        [20] vingt faces
        [100] cent faces
       *[other] { $sides } faces
    }
dice-read-fate =
    { $count } { $count ->
        [one] dé
       *[other] dés
    } Fate
dice-read-tens-and-units =
    { $count } { $count ->
        [one] paire
       *[other] paires
    } de dés à six faces lus en dizaines et unités
dice-read-listed =
    { $count } { $count ->
        [one] dé marqué
       *[other] dés marqués
    } { $faces }
dice-read-merged = une poignée de { $pools }
dice-read-totals = les totaux de { $totals }
dice-read-keep-highest =
    garder { $number ->
        [1] le plus haut
       *[other] les { $number } plus hauts
    }
dice-read-keep-lowest =
    garder { $number ->
        [1] le plus bas
       *[other] les { $number } plus bas
    }
dice-read-drop-highest =
    écarter { $number ->
        [1] le plus haut
       *[other] les { $number } plus hauts
    }
dice-read-drop-lowest =
    écarter { $number ->
        [1] le plus bas
       *[other] les { $number } plus bas
    }
dice-read-at-least = chaque dé vaut au moins { $bound }
dice-read-at-most = chaque dé vaut au plus { $bound }
dice-read-reroll = relancer tant que le dé fait { $test }
dice-read-reroll-once = relancer une fois sur { $test }
dice-read-explode = exploser sur { $test }
dice-read-explode-once = exploser une fois sur { $test }
dice-read-compound = exploser sur { $test } en cumulant sur le même dé
dice-read-penetrate = exploser sur { $test } en ôtant 1 à chaque dé ajouté
dice-read-successes = compter un succès sur { $test }
dice-read-failures = en retirer un sur { $test }
dice-read-test =
    { $comparison ->
        [less] moins de { $target }
        [at-most] { $target } ou moins
        [unequal] tout sauf { $target }
        [at-least] { $target } ou plus
        [greater] plus de { $target }
       *[equal] { $target }
    }
dice-read-total-test =
    1 si le total de { $total } { $comparison ->
        [less] est inférieur à
        [at-most] vaut au plus
        [unequal] ne vaut pas
        [at-least] vaut au moins
        [greater] dépasse
       *[equal] vaut exactement
    } { $target }, sinon 0
dice-read-largest-set = le plus grand nombre de dés identiques parmi { $pool }
dice-read-straight = la plus longue suite de faces consécutives parmi { $pool }
dice-read-pairs-won = { $first } contre { $second }, appariés en partant des plus hauts : les paires gagnées
dice-read-opposed = { $first } contre { $second }, appariés en partant des plus hauts : les paires gagnées moins les paires perdues
dice-read-negate = moins { $value }
dice-read-floor = { $value } arrondi à l’entier inférieur
dice-read-ceil = { $value } arrondi à l’entier supérieur
dice-read-round = { $value } arrondi à l’entier le plus proche
dice-read-abs = la valeur absolue de { $value }
dice-read-min = le plus bas entre { $values }
dice-read-max = le plus haut entre { $values }
dice-read-plus = plus { $value }
dice-read-minus = moins { $value }
dice-read-times = fois { $value }
dice-read-divided = divisé par { $value }
dice-read-divided-down = divisé par { $value } et arrondi à l’entier inférieur
dice-read-row = { $left } { $right }
dice-read-parentheses = ({ $value })
dice-read-label = { $value } « { $label } »

## Limites

dice-too-long = l’expression dépasse la limite de { $limit } Kio
dice-too-deep = les parenthèses s’imbriquent au-delà de la limite de { $limit } niveaux
dice-too-many = ce jet dépasse la limite de { $limit } dés
dice-bad-sides = il faut à un dé un nombre de faces fixe et entier, de 1 à { $limit }
dice-face-too-large = une face ne peut pas s’éloigner de 0 au-delà de la limite de { $limit }
dice-odds-too-long = le calcul exact dépasserait la limite d’environ { $limit } secondes
dice-odds-too-large = le calcul exact dépasserait la limite de { $limit } Gio de mémoire

## Refus

dice-unexpected = « { $text } » n’a pas de sens ici
dice-ends-early = il manque un nombre ou des dés à la fin
dice-unclosed = ce « { $bracket } » n’est jamais refermé
dice-split = les dés s’écrivent sans espace
dice-unknown-function = aucune fonction ne s’appelle « { $name } »
dice-wrong-arguments = « { $name } » ne reçoit pas le bon nombre de valeurs
dice-not-a-pool = « { $name } » regarde chaque dé : il ne lui faut que des dés
dice-not-on-group = « { $modifier } » se place sur des dés, à l’intérieur des accolades
dice-keep-one-total = ces accolades ne contiennent qu’un total : il n’y a rien à choisir
dice-drops-too-many = il y a plus de dés écartés que de dés lancés
dice-explodes-twice = ces dés explosent déjà
dice-counted-twice = ces dés sont déjà comptés
dice-compared-twice = une comparaison ne peut pas en suivre une autre
dice-failures-alone = les échecs se retirent des succès, et aucun succès n’est compté ici
dice-count-target = les succès se comptent contre un nombre fixe et entier
dice-count-then-arithmetic = cette opération peut porter sur le nombre de succès comme sur leur seuil
dice-count-never = les dés sont comptés un par un, et aucune face ne satisfait « { $test } »
dice-count-always = les dés sont comptés un par un, et toutes les faces satisfont « { $test } »
dice-no-such-face = « { $modifier } » n’arrive jamais : un { $die } donne { $faces }
dice-endless-explosion = toutes les faces de ce { $die } explosent : le jet ne finirait jamais
dice-endless-reroll = toutes les faces de ce { $die } sont relancées : le jet ne finirait jamais
dice-division-by-zero = ce diviseur peut valoir zéro
dice-bad-count = le nombre de dés peut valoir { $count }, alors qu’il doit être un entier positif ou nul

## Conseils

dice-hint-meant = vouliez-vous dire { $spelling } ?
dice-hint-example = par exemple : { $spelling }
dice-hint-examples = des dés s’écrivent comme 3d6+2, 4d6kh3 ou 6d10>=8
dice-hint-functions = les fonctions sont { $names }
dice-hint-label = une étiquette se place après une espace, ou entre crochets : 2d6 feu, 2d6[feu]
dice-hint-multiply = pour multiplier, écrivez { $spelling }
dice-hint-total = pour tester le total, écrivez { $spelling }
dice-hint-count-first = pour modifier le nombre de succès, écrivez { $spelling }
dice-hint-count-after = une comparaison appartient au modificateur qui la précède ; pour compter les succès, écrivez { $spelling }
dice-hint-cs = mettez chacune entre parenthèses, ou comptez les succès avec cs : 3d6cs>4 + 2d8cs>4
dice-hint-divisor = pour diviser au moins par 1, écrivez { $spelling }
dice-hint-once = écrivez xo pour n’exploser qu’une fois, ou ro pour ne relancer qu’une fois
dice-hint-simulate = « paravent simulate » estime ces chances en lançant les dés un grand nombre de fois
dice-hint-depth = une valeur plus basse de --depth suit les explosions moins loin
dice-hint-inexact = sans --exact, le calcul est à portée, à douze décimales près
