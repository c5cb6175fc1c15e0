## The rulebook and its procedures

sru-title = Équipement pour SRU
sru-about = Le matériel, l’argent, le karma et les implants d’un runner, sur une fiche avec son registre. Adaptation non officielle du chapitre d’équipement de SRU, la refonte de Shadowrun 4 par Blade.
sru-procedure-invest = investissement
    .also = investir
sru-procedure-upkeep = frais
    .also = entretien
sru-procedure-starting-cash = argent de départ
sru-procedure-overload = surcharge
    .also = encombrement
sru-procedure-option-price = prix d’une option
    .also = prix option
sru-procedure-kit = kit
sru-procedure-implant-price = prix d’un implant
    .also = prix implant
sru-about-invest = Le karma qui fait d’un équipement un investissement.
sru-about-upkeep = Le forfait qui rend tous les consommables après une run.
sru-about-starting-cash = L’argent que donne un niveau de vie en début de partie.
sru-about-overload = De combien l’encombrement dépasse le maximum.
sru-about-option-price = Ce que coûte une option.
sru-about-kit = Un kit contient-il l’outil qu’il faut ?
sru-about-implant-price = Ce que coûte un implant générique de plus.

## Other ways to type a key

sru-key-price = prix
    .also = coût
sru-key-credit = crédit
sru-key-consumables = consommables
sru-key-lifestyle = niveau de vie
sru-key-lifestyles = niveaux de vie
sru-key-armor = armure
sru-key-items = objets
    .also = objet
sru-key-rating = indice
sru-key-undefined = indéfinie
    .also = indéfini
sru-key-single-use = usage unique
sru-key-need = besoin
sru-key-draw = tirage
sru-key-kind = sorte
    .also = genre
sru-key-nth = rang
    .page = rang
sru-key-setting = ambiance
sru-key-payday = paye
    .also = paie
sru-key-karma-slice = tranche
sru-key-upkeep = frais
    .also = entretien
sru-key-armor-load = encombrement des armures
sru-key-useful-armor = armure utile
sru-key-melee-armor-percent = armure au contact
sru-key-oversized-weapons = armes surdimensionnées
sru-key-presets = variantes
sru-key-weird-punks = Des punks zarbis
    .also = punks zarbis, punks
sru-key-useless-bullets = Nos balles sont sans effets !
    .also = balles sans effets, balles
sru-key-two-spines = Deux colonnes vertébrales
    .also = deux colonnes
sru-key-weapons = armes

## What each input and setting means

sru-help-price = Le prix à l’unité, en nuyens.
sru-help-credit = Le karma déjà compté : dépensé pour garder sa paye, ou pour lier ce focus.
sru-help-consumables = La valeur totale des investissements consommables.
sru-help-run = Comment le MJ juge les dépenses de la run.
sru-help-lifestyle = Le niveau de vie du runner.
sru-help-physique = L’attribut Physique.
sru-help-armor = L’indice de l’armure portée.
sru-help-items = Les objets concernés : ceux de la fiche ou, pour un encombrement, la catégorie de chacun.
sru-help-rating = Son indice.
sru-help-undefined = Si elle n’est précisée qu’au moment voulu.
sru-help-single-use = Si elle ne sert qu’une fois.
sru-help-need = À quel point l’outil sort de l’ordinaire.
sru-help-draw = Ce qui tranche, quand la présence de l’outil n’est pas acquise.
sru-help-kind = Ce que l’implant améliore.
sru-help-nth = Son rang parmi les implants d’une même compétence, réserve ou d’un même attribut.
sru-help-setting = Ce que les implants représentent dans cet univers, et donc ce qu’ils coûtent.
sru-help-payday = Si garder sa paye coûte du karma, ou si l’argent se conserve librement.
sru-help-karma-slice = Si une tranche de nuyens entamée coûte un point de karma.
sru-help-upkeep = Si les consommables reviennent au forfait, un par un, ou seulement quand on les remplace.
sru-help-armor-load = Ce que pèse une armure, au regard de son indice.
sru-help-useful-armor = Le plus petit indice d’armure qui arrête quelque chose.
sru-help-melee-armor-percent = La part de son indice qu’une armure garde au contact, en pour cent.
sru-help-oversized-weapons = Si l’on joue avec la variante des armes surdimensionnées.
sru-help-weird-punks = Les munitions l’emportent sur les protections : une armure encombre du double de son indice, et les runners s’en passent. Pour aller plus loin, seuls les indices 6 et plus protègent.
sru-help-useless-bullets = L’armure a gagné : elle n’encombre que de la moitié de son indice. Comme le conseille l’auteur, elle ne vaut que moitié au contact, et les armes surdimensionnées entrent en jeu. Les sorts de combat y gagnent beaucoup.
sru-help-two-spines = Toute arme existe en version surdimensionnée, pour les trolls et les implantés : elle frappe bien plus fort, encombre d’autant, et demande un Physique hors norme.

## Words

sru-kind-nuyen = un nombre entier de nuyens, comme 2000 ou 2 000 ¥, jusqu’à { $max }
sru-kind-sparks = un nombre d’étincelles en quarts, comme 0,25 ou 1,5
sru-kind-essence = un coût en Essence, comme 0,3 ou 2
sru-nuyen = { $amount } ¥
sru-times = × { $factor }
sru-setting-cyberpunk = cyberpunk
sru-setting-technothriller = technothriller
sru-setting-post-cyberpunk = post-cyberpunk
sru-payday-one-shot = one-shot
sru-payday-campaign = campagne
sru-slice-started = entamée
sru-slice-whole = entière
sru-upkeep-flat = forfait
sru-upkeep-itemized = détail
    .also = détaillé
sru-expense-thrifty = économe
sru-expense-normal = normale
sru-expense-costly = coûteuse
sru-armor-load-normal = normal
sru-armor-load-double = double
sru-armor-load-half = moitié
sru-lifestyle-street = rue
sru-lifestyle-squatter = squatteur
sru-lifestyle-low = bas
sru-lifestyle-middle = moyen
sru-lifestyle-high = élevé
sru-lifestyle-luxury = luxueux
    .also = luxe
sru-class-armor = armure
sru-class-small = petit équipement
    .also = petit
sru-class-trivial = trivial
    .also = équipement trivial
sru-class-belt = ceinture
    .also = kit d’équipement
sru-class-large = grand équipement
    .also = grand
sru-class-bulky = encombrant
    .also = équipement encombrant
sru-class-light-pistol = pistolet léger
sru-class-knife = couteau
sru-class-smg = SMG
    .also = mitraillette
sru-class-short-sword = épée courte
sru-class-rifle = fusil
sru-class-grenade-launcher = lance-grenade
    .also = lance-grenades
sru-class-light-missile-launcher = lance-missile léger
    .also = lance-missiles léger
sru-class-katana = katana
sru-class-heavy-pistol = pistolet lourd
sru-class-light-machine-gun = mitrailleuse légère
sru-class-heavy-missile-launcher = lance-missile lourd
    .also = lance-missiles lourd
sru-class-halberd = hallebarde
sru-class-heavy-machine-gun = mitrailleuse lourde
sru-class-assault-cannon = canon d’assaut
sru-class-oversized = { $weapon } { $name ->
    [short-sword] surdimensionnée
    [halberd] surdimensionnée
    [light-machine-gun] surdimensionnée
    [heavy-machine-gun] surdimensionnée
   *[other] surdimensionné
    }
sru-armor-1 = armure de fortune
sru-armor-2 = vêtements blindés ordinaires
sru-armor-3 = vêtements blindés renforcés
sru-armor-4 = veste pare-balles ou manteau blindé
sru-armor-5 = combinaison blindée
sru-armor-6 = armure de force d’intervention
sru-need-basic = basique
    .also = courant
sru-need-uncommon = peu courant
    .also = rare
sru-need-other = autre
sru-need-too-large = trop grand
sru-draw-die = dé
sru-draw-token = jeton
sru-tool-found = trouvé
sru-tool-missing = absent
sru-generic-skill = compétence
sru-generic-combat-pool = réserve de combat
sru-generic-pool = réserve
sru-generic-attribute = attribut
sru-generic-option = option
sru-generic-undefined-option = option indéfinie

## What the rules say

sru-breaks = { $reason } [{ $clause }]
sru-invest-costs = Investir dans { $price } ¥ de matériel coûte { $karma } de karma.
sru-invest-working = { $worth } de karma, à 1 par tranche { $rounding ->
    [whole] entière
   *[started] entamée
    } de { $slice } ¥{ $credit ->
    [0] { "" }
   *[other] , moins un crédit de { $credit }
    }
sru-upkeep-costs = Les frais s’élèvent à { $fee } ¥, et tous les consommables reviennent.
sru-upkeep-working = { $consumables } ¥ de consommables ÷ { $divisor }, × { $factor } pour une run { $run }
sru-cash-request = l’argent du niveau de vie « { $lifestyle } »
sru-cash = Le niveau de vie « { $lifestyle } » donne { $cash } ¥ pour la prochaine partie.
sru-cash-foretold = L’argent du niveau de vie « { $lifestyle } » est tiré ensuite : { $dice } × { $factor } ¥, en plus des montants indiqués.
sru-load = Encombrement de { $load }, pour un maximum de { $limit }.
sru-overloaded = Un encombrement de { $load } dépasse de { $over } le maximum de { $limit } : les réserves physiques et de combat perdent { $refill } { $refill ->
    [one] jeton
   *[other] jetons
    } à chaque recharge et { $top_up } à chaque complément. Le runner est plus lent et se fatigue plus vite.
sru-oversized-off = Les armes surdimensionnées relèvent de la variante « Deux colonnes vertébrales », que les réglages n’activent pas.
sru-too-weak-for-oversized = Cette arme surdimensionnée demande { $needed } en Physique pour être bien maniée, et non { $physique }.
sru-too-weak-for-heavy-pistol = Un pistolet lourd demande { $needed } en Physique pour tirer d’une main, et non { $physique }.
sru-half-armor-advice = Avec des armures si légères, l’auteur conseille de n’en compter que la moitié au contact et d’admettre les armes surdimensionnées ; il prévient que les sorts de combat y gagnent beaucoup.
sru-option-grade = option { $undefined ->
    [yes] indéfinie{ " " }
   *[no] { "" }
    }d’indice { $rating }{ $once ->
    [yes] { " " }à usage unique
   *[no] { "" }
    }
sru-option-costs = Une { $grade } coûte { $price } ¥.
sru-tool-too-large = L’outil est trop grand pour tenir dans un kit.
sru-tool-sure = Un kit d’indice { $rating } contient toujours cet outil.
sru-tool-foretold = Le hasard décide ensuite si l’outil s’y trouve.
sru-tool-request = l’outil, sur { $target } ou moins
sru-tool-drawn = { $found ->
    [yes] L’outil est dans le kit.
   *[no] L’outil n’est pas dans le kit.
    }
sru-tool-target = { $target } ou moins, pour un kit d’indice { $rating }
sru-implant-costs = Cet implant coûte { $price } ¥ et { $sparks } étincelle.
sru-implant-working = { $kind }{ $nth ->
    [1] { "" }
   *[other] , rang { $nth } sur sa cible
    }, en ambiance { $setting }
sru-limit-skill = Une compétence reçoit +{ $limit } au plus, toutes sources comprises : +{ $total }, c’est { $over } de trop.
sru-limit-pool = Une réserve reçoit { $limit } implants génériques au plus : { $total }, c’est { $over } de trop.
sru-limit-attribute = Cet attribut peut être augmenté jusqu’à { $limit } : { $total }, c’est { $over } de trop.
sru-limit-amount = Aucun montant ni solde ne peut dépasser { $limit } : celui-ci le ferait, d’au moins { $over }.

## The play aid

sru-head-lifestyle = Niveau de vie
sru-head-month = Par mois
sru-head-cash = Argent
sru-head-class = Catégorie
sru-head-load = Encombrement
sru-head-rating = Indice
sru-head-armor = Armure
sru-head-shots = Contre les tirs
sru-head-melee = Au contact
sru-head-price = Prix
sru-head-prices = Prix du premier, du deuxième…
sru-head-undefined = Indéfinie
sru-head-single-use = Usage unique
sru-head-both = Les deux
sru-head-sure = Besoins toujours couverts
sru-head-implant = Implant
sru-head-sparks = Étincelles
sru-head-limit = Limite
sru-aid-u1 = Investissements
sru-aid-u2 = Paye et niveau de vie
sru-aid-u3 = Encombrement
sru-aid-u4 = Armes et armures
sru-aid-u5 = Options
sru-aid-u6 = Kits
sru-aid-u7 = Raccourcis
sru-aid-u8 = Implants
sru-aid-invest = Pour 1 de karma par { $slice } ¥ de son prix, un équipement devient un investissement : on peut toujours le remplacer, pour son prix ÷ { $divisor }.
sru-aid-rounding = { $rounding ->
    [whole] Une tranche entamée ne coûte pas de karma.
   *[started] Une tranche entamée coûte un point de karma entier.
    } Les prix sont arrondis au nuyen supérieur.
sru-aid-creation = Ce qui est acheté à la création est un investissement d’office. Le karma qui lie un focus compte dans son investissement.
sru-aid-flat-fee = Après une run, un forfait rend tous les consommables : leur total ÷ { $divisor }, puis × { $normal } pour une run normale, × { $costly } si elle est coûteuse, × { $thrifty } si elle est économe.
sru-aid-itemized = Après une run, chaque consommable utilisé est remplacé à l’unité.
sru-aid-permanent = Un investissement permanent ne coûte rien tant qu’il n’est pas perdu. Un consommable coûteux peut être traité de même.
sru-aid-one-shot = À la paye, chaque tranche de { $slice } ¥ gardée coûte 1 de karma, à valoir sur les investissements suivants. Le reste part aussitôt en dépenses personnelles, en consommables ou en niveau de vie, et c’est le niveau de vie qui donne l’argent de la partie suivante.
sru-aid-savings = L’argent déjà gardé ne se repaie pas. Passer à un niveau de vie plus cher en coûte un mois.
sru-aid-keeping-up = Chaque paye consomme un mois de niveau de vie : un mois payé d’avance, sinon un mois pris sur ce qui n’est pas gardé. Si cela ne suffit pas, le runner descend au meilleur niveau qu’il peut s’offrir.
sru-aid-campaign = L’argent se conserve librement, et le niveau de vie se paie au mois. L’argent de départ n’est tiré qu’une fois, après la création.
sru-aid-cash = { $dice } × { $times } ¥
sru-aid-limit = Un runner porte sans gêne { $factor } × Physique. Au-delà, ses réserves physiques et de combat perdent un jeton à chaque recharge par { $refill ->
    [one] point
   *[other] tranche entière de { $refill } points
    }, et un jeton à chaque complément par { $top_up ->
    [one] point
   *[other] tranche entière de { $top_up } points
    }. Il est aussi plus lent et se fatigue plus vite.
sru-aid-loadout = Seul compte ce qui est emporté pour la run.
sru-aid-tokens = Sur la fiche, une recharge remplit la réserve, et un complément s’y ajoute sans dépasser ce plein. Une réserve réduite contient d’autant moins jusqu’à la fin de la run.
sru-aid-rent = Un mois qui passe a été payé d’avance, ou se paie alors. Le runner qui n’en a pas les moyens descend au meilleur niveau qu’il peut s’offrir.
sru-aid-small = 1 pour { $count }, arrondi au-dessus
sru-aid-armor-load = { $variant ->
    [double] le double de son indice
    [half] la moitié de son indice, arrondie au-dessus
   *[normal] son indice
    }
sru-aid-classes = Un commlink, un patch, un senseur ou un micro-drone est trivial ; une grenade, un accessoire ou un minidrone est petit ; un drone moyen est grand, un grand drone encombrant. Une arme a deux chargeurs ; un chargeur de plus est petit, ou va à la ceinture pour un très gros calibre.
sru-aid-heavy-pistol = Un pistolet lourd tire au coup par coup, avec environ VD { $damage } et PA { $piercing }. Il faut { $physique } en Physique pour tirer d’une main.
sru-aid-oversized = Une arme surdimensionnée a { $damage } × les dégâts, +{ $piercing } en PA et { $load } × l’encombrement. Elle demande un Physique de { $physique } × l’encombrement de l’arme ordinaire.
sru-aid-other-weapons = Les autres armes gardent leurs valeurs de Shadowrun 4, à saisir lors de l’achat.
sru-aid-layers = Les armures ne se cumulent pas : plusieurs couches valent une seule armure d’indice supérieur.
sru-aid-armor-rating = { $rating }{ $open ->
    [yes] +
   *[no] { "" }
    }
sru-aid-options = Une option donne un adjectif à un objet ou à un personnage. Quand il entre en jeu, cet adjectif vaut un bonus, ou annule un malus, à hauteur de son indice. Une option indéfinie est liée à un objet ou à une réserve, et se précise au moment voulu si le MJ l’accepte.
sru-aid-kits = Un kit sert un seul objectif et s’épuise avec sa réserve. On peut l’emporter à un indice inférieur. Il ne contient jamais un outil trop grand pour lui.
sru-aid-kit-draw = Tout autre outil s’y trouve sur un dé ({ $die }) inférieur ou égal à { $on_die } × l’indice, ou sur un jeton ({ $token }) inférieur ou égal à { $on_token } × l’indice.
sru-aid-shortcuts = Un raccourci coûte { $price } ¥ le point et s’achète pour une réserve. Il se précise quand on le dépense, et chaque point donne { $tokens } { $tokens ->
    [one] jeton
   *[other] jetons
    } de préparation.
sru-aid-sparks = Un personnage a { $limit } étincelles, chacune avec son label, et jamais plus de { $limit } actives. Les implants les consomment.
sru-aid-technothriller = Technothriller : un implant se paie aussi en karma, comme un investissement propre à ce type d’implant. Les étincelles ne reviennent jamais.
sru-aid-cyberpunk = Cyberpunk : les implants ne coûtent pas de karma. Après la création, la nième étincelle récupérée coûte { $karma } × n de karma ; mise dans un implant, elle perd son label pour toujours. Un corps reçoit { $points } points d’implants au plus.
sru-aid-post-cyberpunk = Post-cyberpunk : les implants coûtent leur prix ÷ { $divisor }. Ils se logent dans des points d’implant : en tirer un d’une étincelle coûte { $point } de karma, même à la création, et change son label en un thème, dans lequel on le remanie à volonté. Après la création, une nouvelle étincelle de la même veine coûte { $spark } de karma. À qui trahit un thème, le MJ peut infliger une panne ou la perte d’un point.
sru-aid-gives-skill = +1 à une compétence, ou à plusieurs sous une condition
sru-aid-gives-combat-pool = +1 jeton à chaque recharge et complément d’une réserve complétée en combat
sru-aid-gives-pool = de même pour toute autre réserve
sru-aid-gives-attribute = +1 à un attribut
sru-aid-gives-option = option : +1 à une action précise, un adjectif ou un effet mineur
sru-aid-gives-undefined-option = option précisée à l’usage
sru-aid-most-skill = +{ $limit }, tout compris
sru-aid-most-pool = { $limit } par réserve
sru-aid-most-attribute = { $percent } % du maximum naturel ({ $limit } pour un humain)
sru-aid-most-option = pas de bonus quasi général
sru-aid-imported = Le bonus d’un implant de Shadowrun 4 devient, au choix : ce bonus ÷ { $skill } à une compétence, ou à plusieurs dans une situation ; pour une réserve, ce bonus ÷ { $refill } en jetons à chaque recharge et ÷ { $top_up } à chaque complément ; ou un effet à décrire.
sru-aid-imported-costs = Il garde son prix, et son Essence se paie en étincelles, arrondie au quart supérieur. Les bonus sont arrondis au-dessous, après addition pour ceux d’une réserve.

## The sheet’s actions

sru-act-new = créer
sru-act-buy = acheter
sru-act-option = option
sru-act-kit = kit
sru-act-shortcut = raccourci
sru-act-import = importer
sru-act-finish = terminer
    .also = finir
sru-act-invest = investir
    .also = convertir
sru-act-bind = lier
sru-act-track = classer
sru-act-pack = emporter
sru-act-unpack = laisser
sru-act-use = utiliser
sru-act-name = préciser
sru-act-tool = outil
sru-act-spend = dépenser
sru-act-top-up = compléter
    .also = complément
sru-act-refill = recharger
    .also = recharge
sru-act-drain = réduire
    .also = épuiser
sru-act-time = temps
sru-act-lose = perdre
sru-act-replace = remplacer
sru-act-end-run = fin-de-run
    .also = paye
sru-act-implant = implanter
sru-act-adapt = adapter
sru-act-remove = retirer
sru-act-reject = rejet
    .also = rejeter
sru-act-mend = réparer
sru-act-spark = étincelle
    .also = récupérer
sru-act-rewrite = réécrire
sru-act-label = label
sru-act-receive = recevoir
sru-act-pay = payer
sru-act-sell = vendre
sru-act-transfer = donner
    .also = transférer
sru-act-lifestyle = niveau-de-vie
sru-act-attribute = attribut
sru-act-skill = compétence
sru-act-pool = réserve
sru-title-act-buy = Acheter du matériel
sru-title-act-option = Acheter une option
sru-title-act-kit = Acheter un kit
sru-title-act-shortcut = Acheter des raccourcis
sru-title-act-import = Charger un catalogue
sru-title-act-finish = Terminer la création
sru-title-act-invest = Investir du karma
sru-title-act-bind = Lier un focus
sru-title-act-track = Consommable ou permanent
sru-title-act-pack = Préparer le paquetage
sru-title-act-unpack = Défaire le paquetage
sru-title-act-use = Utiliser
sru-title-act-name = Préciser l’option
sru-title-act-tool = Chercher un outil
sru-title-act-spend = Dépenser des jetons
sru-title-act-top-up = Compléter les réserves
sru-title-act-refill = Recharger les réserves
sru-title-act-drain = Réduire la réserve
sru-title-act-time = Laisser passer des mois
sru-title-act-lose = Perdu ou détruit
sru-title-act-replace = Remplacer ce qui manque
sru-title-act-end-run = Terminer la run
sru-title-act-implant = Poser un implant
sru-title-act-adapt = Adapter un implant
sru-title-act-remove = Retirer pour de bon
sru-title-act-reject = Rejet d’implant
sru-title-act-mend = Mettre fin à la panne
sru-title-act-spark = Gagner une étincelle
sru-title-act-rewrite = En faire un point d’implant
sru-title-act-label = Donner un label
sru-title-act-receive = Recevoir
sru-title-act-pay = Payer
sru-title-act-sell = Vendre
sru-title-act-transfer = Donner à un runner
sru-title-act-lifestyle = Niveau de vie
sru-title-act-attribute = Saisir un attribut
sru-title-act-skill = Saisir un bonus de compétence
sru-title-act-pool = Saisir une réserve
sru-title-one-pack = L’emporter
sru-title-one-unpack = Laisser à la planque
sru-title-one-option = Améliorer par une option
sru-title-one-implant = Le remanier
sru-title-one-replace = Le remplacer
sru-title-one-buy = En racheter
sru-title-one-transfer = Le donner
sru-title-one-top-up = La compléter
sru-title-one-refill = La recharger
sru-group-shop = Achats
sru-group-run = La run
sru-group-money = Argent et karma
sru-group-runner = Le runner
sru-about-act-new = Créer un runner, avec les nuyens et le karma à dépenser à la création.
sru-about-act-buy = Acheter du matériel du catalogue, ou tout autre objet en donnant son prix et sa catégorie.
sru-about-act-option = Acheter une option pour un objet, une réserve ou le runner.
sru-about-act-kit = Acheter un kit.
sru-about-act-shortcut = Acheter des points de raccourci pour une réserve.
sru-about-act-import = Ajouter au catalogue les lignes d’un fichier CSV.
sru-about-act-finish = Clore la création et tirer l’argent de départ.
sru-about-act-invest = Payer du karma pour faire d’un équipement un investissement.
sru-about-act-bind = Lier un focus. Ce karma compte si l’on y investit ensuite.
sru-about-act-track = Classer un objet parmi les consommables ou les permanents.
sru-about-act-pack = Emporter des objets ; sans précision, tout.
sru-about-act-unpack = Laisser des objets à la planque ; sans précision, tout.
sru-about-act-use = Consommer du matériel ou une option à usage unique, ou dépenser un raccourci.
sru-about-act-name = Dire ce qu’était une option indéfinie.
sru-about-act-tool = Chercher un outil dans un kit.
sru-about-act-spend = Dépenser des jetons d’une réserve.
sru-about-act-top-up = Compléter une réserve ; sans précision, toutes.
sru-about-act-refill = Recharger une réserve ; sans précision, toutes.
sru-about-act-drain = Réduire une réserve jusqu’à la fin de la run, comme quand son kit s’épuise.
sru-about-act-time = Laisser passer des mois, pour un runner ou une équipe, et en payer le loyer.
sru-about-act-lose = Noter qu’un objet est perdu ou détruit.
sru-about-act-replace = Remplacer des investissements manquants ; sans précision, tous.
sru-about-act-end-run = Partager la paye, donner le karma, payer les frais, dépenser tout ce qui n’est pas gardé et tirer l’argent suivant. Dans une équipe, une valeur vaut pour tous, sauf si un runner a la sienne sous son nom.
sru-about-act-implant = Poser un implant générique, ou remanier celui qu’il remplace.
    .page = Poser un implant générique, ou en remanier un à la place d’un autre.
sru-about-act-adapt = Poser un implant repris de Shadowrun 4.
sru-about-act-remove = Retirer un implant, ou renoncer à un objet et à son investissement.
sru-about-act-reject = Post-cyberpunk : un implant tombe en panne, ou le point d’implant d’une étincelle est perdu.
    .page = Post-cyberpunk : un implant tombe en panne, ou un point est perdu.
sru-about-act-mend = Mettre fin à la panne d’un implant.
sru-about-act-spark = Payer du karma pour récupérer une étincelle ou, en post-cyberpunk, en gagner une.
sru-about-act-rewrite = Post-cyberpunk : changer une étincelle en point d’implant, avec un thème.
sru-about-act-label = Donner son label à une étincelle.
sru-about-act-receive = Inscrire une rentrée de nuyens ou de karma, comme un solde de départ.
sru-about-act-pay = Inscrire une dépense de nuyens ou de karma, comme un pot-de-vin ou une compétence.
sru-about-act-sell = Vendre du matériel. Ses options et son investissement partent avec lui.
sru-about-act-transfer = Faire passer des nuyens, ou du matériel avec ses options, de ce runner à un second.
sru-about-act-lifestyle = Payer des mois d’un niveau de vie, ou en changer.
sru-about-act-attribute = Saisir ou augmenter la valeur naturelle d’un attribut.
sru-about-act-skill = Saisir le bonus qu’une compétence tient d’autre chose que des implants.
sru-about-act-pool = Saisir la taille d’une réserve et ce qui la touche.

## The keys of the sheet and its actions

sru-key-name = nom
    .also = objet, article, désignation
sru-key-class = catégorie
    .also = classe, encombrement
sru-key-damage = dégâts
    .also = VD
sru-key-piercing = PA
    .also = pénétration
sru-key-consumable = consommable
sru-key-count = nombre
    .also = quantité
sru-key-paid = payé
sru-key-invest = investir
sru-key-file = fichier
sru-key-adjective = adjectif
sru-key-on = sur
    .page = objet concerné
sru-key-pool = réserve
sru-key-purpose = objectif
sru-key-cash = argent
    .page = argent de départ
sru-key-only = seulement
    .page = rien d’autre
sru-key-as = comme
    .page = ce que c’est
sru-key-for = pour
    .also = motif
    .page = précision
sru-key-fee = paye
    .also = paie
sru-key-share = part
sru-key-replace = remplacer
sru-key-buy = acheter
sru-key-months = mois
sru-key-keep = garder
sru-key-kept = gardé
    .page = en économies
sru-key-nuyen = nuyens
    .also = montant, prix
sru-key-target = cible
sru-key-effect = effet
sru-key-spark = étincelle
sru-key-sparks = étincelles
sru-key-replaces = remplace
sru-key-refill = recharge
sru-key-top-up = complément
sru-key-encumbered = encombrée
    .page = sujette à l’encombrement
sru-key-in-combat = en combat
    .page = se complète en combat
sru-help-name = Son nom. Pour ce qui est sur la fiche, un seul de ses mots suffit.
sru-help-maximum = Le maximum naturel, s’il n’est pas celui d’un humain.
sru-help-nuyen = Une somme d’argent.
sru-help-karma = Des points de karma.
sru-help-sparks = Les labels des étincelles, séparés par des virgules.
sru-help-class = Sa ligne dans la table d’encombrement.
sru-help-damage = La VD d’une arme, avant tout surdimensionnement.
sru-help-piercing = La PA d’une arme, avant tout surdimensionnement.
sru-help-consumable = Si les frais de fin de run le couvrent, une fois devenu investissement.
sru-help-count = Combien.
sru-help-paid = Ce qui est vraiment payé pour le lot, si ce n’est pas son prix : 0 pour du butin.
sru-help-invest = S’il faut en faire aussitôt un investissement.
sru-help-file = Le fichier à lire.
sru-help-adjective = Ce qu’elle rend son porteur : silencieux, déguisé.
sru-help-on = L’objet qu’elle concerne.
sru-help-pool = La réserve associée.
sru-help-purpose = À quoi il sert : intrusion, senseurs, soins.
sru-help-cash = S’il faut tirer l’argent de départ.
sru-help-only = S’il faut laisser tout le reste.
sru-help-as = Ce qu’il se révèle être, ou devient.
sru-help-for = Quelques mots pour le registre.
sru-help-fee = Ce que la run rapporte à toute l’équipe.
sru-help-share = La part de ce runner, si elle n’est pas égale aux autres.
sru-help-replace = S’il faut remplacer tout de suite les permanents perdus.
sru-help-buy = Des consommables à acheter sur la paye.
sru-help-months = Les mois de niveau de vie à payer.
sru-help-keep = La part de la paye à garder, contre du karma.
sru-help-kept = S’il s’agit d’économies, qu’aucune paye ne fera repayer.
sru-help-target = Les compétences, la réserve ou l’attribut qu’il améliore.
sru-help-condition = Quand son bonus aux compétences s’applique.
sru-help-effect = Ce qu’il fait, avec vos mots.
sru-help-spark = Une étincelle ou un point d’implant, par son label ou son numéro.
sru-help-replaces = L’implant à retirer d’abord.
sru-help-essence = Son coût en Essence dans Shadowrun 4.
sru-help-bonus = Le bonus. Pour un implant, celui que lui donne Shadowrun 4.
sru-help-label = Le label de l’étincelle.
sru-help-refill = Ses jetons à chaque recharge, hors implants et encombrement.
sru-help-top-up = Ses jetons à chaque complément, hors implants et encombrement.
sru-help-encumbered = Si c’est une réserve physique ou de combat, que l’encombrement entame.
sru-help-in-combat = Si elle se complète en combat, ce qui renchérit ses implants.
sru-kind-name = un nom avec au moins une lettre ou un chiffre, de { $max } caractères au plus
sru-kind-names = jusqu’à { $max } noms, séparés par des virgules
sru-kind-items = une liste comme « fusil, 3 x grenade »
sru-kind-csv = un fichier CSV avec les colonnes nom, prix et catégorie
sru-kind-keep = un nombre entier de nuyens, ou « tout »
sru-keep-all = tout
sru-upkeep-manual = manuel
sru-aid-manual = Après une run, les consommables ne reviennent que si on les remplace.

## The sheet as it is shown

sru-sheet-note = Un runner de SRU. Se modifie avec « paravent sheet », ou à la main : les commentaires sont conservés.
    .page = Un runner de SRU.
sru-account-nuyen = Nuyens
sru-account-karma = Karma
sru-account-spark-quarters = Étincelles
sru-panel-runner = Runner
sru-panel-pools = Réserves
sru-panel-gear = Matériel
sru-panel-implants = Implants
sru-panel-bonuses = Attributs et compétences
sru-panel-sparks = Étincelles
sru-head-pool = Réserve
sru-head-refill = Recharge
sru-head-top-up = Complément
sru-head-tokens = Jetons
sru-drained = réduite de { $count }
sru-key-drained = réduite
sru-head-item = Objet
sru-head-what = Détails
sru-head-held = Stock
sru-head-packed = Emporté
sru-head-investment = Investissement
sru-head-gives = Effet
sru-row-career = Carrière
sru-row-setting = Ambiance
sru-row-lifestyle = Niveau de vie
sru-row-months = Mois payés
sru-row-savings = Économies
sru-row-credit = Karma à valoir
sru-row-upkeep = Frais
sru-row-load = Encombrement
sru-row-training = Maîtrise
sru-view-creation = en création : tout achat est un investissement
sru-view-runs = { $runs } { $runs ->
    [one] run
   *[other] runs
    }
sru-view-technothriller = technothriller : les implants coûtent aussi du karma, aucune étincelle ne revient
sru-view-cyberpunk = cyberpunk : la prochaine étincelle récupérée coûte { $karma } de karma
sru-view-post-cyberpunk = post-cyberpunk : implants à leur prix ÷ { $divisor }, { $karma } de karma le point
sru-view-one-shot = { $lifestyle } : { $dice } × { $times } ¥ par partie
sru-view-months = { $months ->
    [0] aucun d’avance : { $month } ¥ à prendre sur la prochaine paye
   *[other] { $months } d’avance
    }
sru-view-no-spark-left = cyberpunk : plus aucune étincelle à récupérer
sru-implant-type = { $gives } { $target }
sru-view-campaign = { $lifestyle } : { $month } ¥ par mois
sru-view-upkeep = { $fee } ¥ par run
sru-view-load = { $load } sur { $limit }{ $over ->
    [0] { "" }
   *[other] { " " }({ $over } de trop)
    }
sru-view-training = { $karma } de karma pour « { $type } »
sru-view-attribute = { $total } ({ $bonus ->
    [0] { "" }
   *[other] dont +{ $bonus } d’implants,{ " " }
    }au plus { $most })
sru-karma = { $amount } de karma
sru-sparks = { $amount } en étincelles
sru-signed = { SIGNED($amount) }
sru-with-parts = { $total } ({ $parts })
sru-tokens-implants = implants { SIGNED($amount) }
sru-tokens-load = encombrement { SIGNED($amount) }
sru-bonus-if = { SIGNED($bonus) } ({ $condition })
sru-counted = { $count } × { $item }
sru-out-of = { $count }/{ $whole }
sru-pool-physical = physique
sru-pool-combat = combat
sru-the-pool = réserve « { $pool } »
sru-nature-gear = matériel
sru-nature-kit = kit
sru-nature-option = option
sru-nature-shortcut = raccourci
sru-nature-implant = implant
sru-shortcut-name = raccourci ({ $pool })
sru-preparation = { $tokens } { $tokens ->
    [one] jeton
   *[other] jetons
    } de préparation
sru-armor = armure { $rating } ({ $name })
sru-armor-worth = vaut { $shots } contre les tirs et { $melee } au contact
sru-rated = indice { $rating }
sru-figures = VD { $damage }, PA { $piercing }
sru-single-shots = coup par coup
sru-packed-at = emporté à l’indice { $rating }
sru-runs-down = s’épuise avec la réserve « { $name } »
sru-named-as = précisée : « { $name } »
sru-bound = lié pour { $karma } de karma
sru-invested-consumable = consommable
sru-invested-permanent = { $price } ¥ si perdu
sru-uninvested = { $some ->
    [yes] { $count } de plus pour { $karma } de karma
   *[no] non ({ $karma } de karma)
    }
sru-destroyed = détruit
sru-faulty = en panne
sru-gives-skill = compétence
sru-gives-pool = réserve
sru-gives-attribute = attribut
sru-gives-option = option
sru-gives-undefined-option = option indéfinie
sru-gives-effect = effet
sru-gives-bonus = { SIGNED($bonus) } en { $targets }
sru-gives-token = +1 jeton en { $targets }
sru-gives-imported = +{ $bonus } de Shadowrun 4 en { $targets }
sru-fate-own = d’origine
sru-fate-won-back = récupérée
sru-fate-lost = label perdu pour toujours
sru-fate-point = point d’implant
sru-fate-rejected = rejeté
sru-spark-number = étincelle { $number }
sru-spark-active = active
sru-spark-spent = consommée
sru-spark-left = reste { $left }
sru-spark-room = { $room ->
    [0] plein
   *[other] place pour { $room }
    }

## Entries of the ledger

sru-created = Création du runner { $name }.
sru-first-sparks = Un personnage commence avec { $count } étincelles.
sru-finished = La création est close : un investissement coûte désormais du karma.
sru-attribute-set = { $name } passe à { $rating }, hors implants.
sru-skill-set = { $name } reçoit { SIGNED($bonus) } d’autres sources que les implants.
sru-pool-set = La réserve « { $pool } » est notée. Elle { $in_combat ->
    [yes] se complète
   *[no] ne se complète pas
    } en combat, et l’encombrement { $encumbered ->
    [yes] l’entame
   *[no] l’épargne
    }.
sru-buys = Achat : { $items }.
sru-buys-at-creation = Achat, en investissement : { $items }.
sru-could-replace = il en manquait à l’investissement, que « remplacer » rend à moindre prix
    .page = il en manquait à l’investissement, et le remplacer coûte moins cher
sru-imported = { $count } { $count ->
    [one] article lu
   *[other] articles lus
    } pour { $file } : { $added } en plus, { $changed } à jour.
    .page = Le catalogue reçoit { $count } { $count ->
        [one] objet
       *[other] objets
        }. Nouveaux : { $added }. Modifiés : { $changed }.
sru-invests = Investissement : { $items }, pour une valeur de { $price } ¥.
sru-invested-at-creation = Investissement, gratuit à la création : { $items }.
sru-binds = Lien d’un focus : { $item }.
sru-tracks = { $item } compte désormais parmi les { $consumable ->
    [yes] consommables
   *[no] permanents
    }.
sru-replaces = Remplacement : { $items }.
sru-replace-working = { $price } ¥ ÷ { $divisor }
sru-packs = Emporte { $items }{ $only ->
    [yes] , et rien d’autre
   *[no] { "" }
    }.
sru-unpacks = Laisse { $items }.
sru-uses = Utilise { $items }.
sru-uses-option = Consomme { $item } : un bonus, ou un malus annulé, jusqu’à { $rating }.
sru-spends-shortcut = Un raccourci ({ $pool }) se révèle être « { $name } » : { $tokens } { $tokens ->
    [one] jeton
   *[other] jetons
    } de préparation.
sru-names = { $item } se révèle être « { $name } », si le MJ l’accepte.
sru-option-worth = un bonus, ou un malus annulé, jusqu’à { $rating }{ $once ->
    [yes] , pour cette fois
   *[no] { "" }
    }
sru-implant-option-worth = +1 à une action précise, un adjectif ou un effet mineur
sru-searches = Cherche { $stated ->
    [yes] { $tool }
   *[no] un outil
    } dans son { $item }.
sru-loses = Perd { $items }.
sru-can-replace = ce qui manque se remplace pour { $price } ¥
sru-gone-for-good = hors investissement, la perte est définitive
sru-receives = { $stated ->
    [yes] Rentrée : { $reason }.
   *[no] Rentrée.
    }
sru-pays = { $stated ->
    [yes] Dépense : { $reason }.
   *[no] Dépense.
    }
sru-sells = Vente : { $items }.
sru-gives = Donne { $what } à { $name }.
sru-is-given = Reçoit { $what } de { $name }.
sru-gives-up = Renonce à { $item }.
sru-is-paid = Fin de la run { $number } : { $runners ->
    [1] une paye de { $fee } ¥
   *[other] sa part des { $fee } ¥ que se partagent { $runners } runners
    }.
sru-pays-upkeep = Paie ses frais et retrouve tous ses consommables.
sru-keeps = Garde { $amount } ¥. Ce karma est à valoir sur les investissements à venir.
sru-spends-the-rest = Le reste part aussitôt : { $stated ->
    [yes] { $reason }
   *[no] dépenses personnelles
    }.
sru-lives = { $months ->
    [0] Niveau de vie : { $lifestyle }.
    [one] Paie un mois de niveau de vie « { $lifestyle } ».
   *[other] Paie { $months } mois de niveau de vie « { $lifestyle } ».
    }
sru-time-passes = { $months ->
    [one] Un mois passe.
   *[other] { $months } mois passent.
    }
sru-spends-tokens = Dépense { $count } { $count ->
    [one] jeton
   *[other] jetons
    } de la réserve « { $pool } » : il en reste { $left }.
sru-drains = La réserve « { $pool } » est réduite de { $count }, et passe à { $left }.
sru-refills = Recharge la réserve « { $pool } », qui passe à { $left }.
sru-tops-up = Complète la réserve « { $pool } », qui passe à { $left }.
sru-short-of-tokens = Pas assez de jetons dans la réserve « { $pool } » : il en faut { $count } et il y en a { $held }.
sru-no-pool-size = Le chapitre ne donne pas la taille des réserves : saisissez d’abord la recharge de celle-ci, avec l’action « réserve ».
    .page = Le chapitre ne donne pas la taille des réserves : saisissez d’abord la recharge de celle-ci sur la fiche.
sru-lifestyle-falls = Le niveau de vie « { $from } » demande { $month } ¥ et il reste { $rest } ¥ : il tombe à « { $to } ».
sru-fits = Pose de l’implant { $item } : { $gives }.
sru-adapted-working = { $price } ¥ dans Shadowrun 4, Essence arrondie au quart d’étincelle supérieur, en ambiance { $setting }
sru-spark-taken = { $amount } pris sur « { $spark } »{ $lost ->
    [yes] { " " }(son label est perdu pour toujours)
   *[no] { "" }
    }
sru-takes-out = Retrait de l’implant { $item }, { $lodged ->
    [yes] qui quitte ses points d’implant
   *[no] qui ne rend aucune étincelle
    }.
sru-rejects = Le corps rejette un point d’implant « { $spark } », et tout ce qu’il loge.
sru-fault = { $item } { $faulty ->
    [yes] tombe en panne, et ne donne plus rien jusqu’à réparation
   *[no] fonctionne de nouveau
    }.
sru-wins-back = Récupère l’étincelle « { $spark } » (récupération nº { $nth }).
sru-is-given-spark = Reçoit « { $spark } », hors des règles.
sru-gains-spark = Gagne « { $spark } », qui doit être de la même veine que les autres.
sru-rewrites = « { $spark } » devient un point d’implant, de thème « { $theme } ».
sru-labels = « { $spark } » a désormais pour label « { $label } ».

## Rules that an action breaks, which the GM can set aside

sru-about-subject = { $subject } : { $text }
sru-example-gear = Du matériel
sru-example-gear-about = Ce que 2 500 ¥ coûtent en karma.
sru-example-focus = Un focus lié
sru-example-focus-about = Le karma qui l’a lié compte déjà.
sru-example-costly = Une run coûteuse
sru-example-costly-about = L’équipe a brûlé munitions et grenades.
sru-example-low = Fins de mois difficiles
sru-example-low-about = Ce qu’a en poche un runner au niveau de vie bas.
sru-example-street-kit = En tenue de rue
sru-example-street-kit-about = Une armure, un pistolet, un couteau et deux petits objets.
sru-example-trick = Un atout dans la manche
sru-example-trick-about = Une option qu’on ne précise qu’au moment voulu.
sru-example-odd-tool = Un outil peu courant
sru-example-odd-tool-about = Voyez si un bon kit le contient.
sru-example-third = Toujours plus de chrome
sru-example-third-about = Un troisième implant sur la réserve de combat.
sru-short-of-nuyen = Pas assez d’argent : il faut { $due } et il y a { $balance }, il manque donc { $short }. ({ $act })
sru-short-of-karma = Pas assez de karma : il en faut { $due } et il y en a { $balance }, il en manque donc { $short }. ({ $act })
sru-short-of-sparks = Pas assez d’étincelles : il en faut { $due } et il y en a { $balance }, il en manque donc { $short }. ({ $act })
sru-short-of-points = Pas assez de place dans les points d’implant : il en faut { $due } et il y en a { $room }, il en manque donc { $short }. « réécrire » change une étincelle en point, pour { $karma } de karma.
    .page = Pas assez de place dans les points d’implant : il en faut { $due } et il y en a { $room }, il en manque donc { $short }. Une étincelle peut devenir un point d’implant, pour { $karma } de karma.
sru-limit-natural = Son maximum naturel est de { $limit } : c’est { $over } de trop. Indiquez maximum=… si le runner n’est pas humain.
    .page = Son maximum naturel est de { $limit } : c’est { $over } de trop. Remplissez le maximum si le runner n’est pas humain.
sru-limit-points = Un corps reçoit { $limit } points d’implants au plus : c’est { $over } de trop.
sru-limit-sparks = Il n’y a jamais plus de { $limit } étincelles actives : { $total }, c’est { $over } de trop.
sru-limit-armor = Une seule compte, et le runner emporte { $items }. N’en emportez qu’une, ou saisissez ces couches comme une seule armure d’indice supérieur.
sru-in-debt = Le runner doit { $amount }.
sru-oversized-ordinary = Elle compte pour une arme ordinaire, car la variante « Deux colonnes vertébrales » n’est pas en jeu.
sru-option-untied = Une option indéfinie doit concerner un objet ou une réserve : indiquez sur=… ou réserve=….
    .page = Une option indéfinie doit concerner quelque chose : choisissez son objet ou sa réserve.
sru-kit-not-packed = { $item } n’a pas été emporté : passez d’abord par « emporter ».
    .page = { $item } n’a pas été emporté : emportez-le d’abord.
sru-still-in-creation = Le runner est encore en création : « terminer » la clôt.
    .page = Le runner est encore en création : terminez-la d’abord.
sru-not-a-consumable = La paye non gardée n’achète que des consommables, et { $item } n’en est pas un.
sru-keeps-too-much = Il reste { $left } ¥ de la paye : il manque { $short } ¥ pour en garder { $wanted }.
sru-month-first = Un niveau de vie plus cher demande au moins un mois d’avance : { $price } ¥.
sru-needs-condition = Un bonus à plusieurs compétences tient à une condition : indiquez condition=….
    .page = Un bonus à plusieurs compétences tient à une condition : dites laquelle.
sru-sparks-never-return = En technothriller, les étincelles ne reviennent jamais.
sru-sparks-after-creation = Une étincelle ne se gagne qu’après la création.
sru-no-spark-to-win-back = Plus aucune étincelle à récupérer : il en faut une entièrement consommée, et chacune ne revient qu’une fois, d’où le maximum de { $limit } points d’implants.
sru-post-cyberpunk-only = Les points d’implant, et leur rejet, sont propres à l’ambiance post-cyberpunk.

## Mistakes

sru-no-physique = Il manque le Physique à la fiche : ajoutez [attributes.Physique], avec son « rating ».
sru-armor-needs-rating = Une armure a besoin de son indice : indiquez indice=….
    .page = Une armure a besoin de son indice.
sru-already-finished = La création est déjà close.
sru-no-such-item = La fiche n’a aucun objet « { $name } » qui se prête à cette action.
sru-no-such-spark = La fiche n’a aucune étincelle « { $name } » qui se prête à cette action.
sru-no-such-attribute = La limite dépend de la valeur naturelle de « { $name } », absente de la fiche. Saisissez-la d’abord : attribut { $name } indice=….
    .page = La limite dépend de la valeur naturelle de « { $name } », absente de la fiche. Saisissez d’abord cet attribut.
sru-no-such-lifestyle = Les réglages de { $runner } n’ont pas de niveau de vie « { $name } ».
sru-ambiguous = « { $name } » peut désigner { $items }.
sru-named-twice = { $item } figure deux fois. Ne le nommez qu’une fois, avec un nombre : « 2 x { $item } ».
sru-lacks-held = Le runner a { $available } × { $item } : il en manque { $short }.
sru-lacks-packed = Le runner emporte { $available } × { $item } : il en manque { $short }.
sru-lacks-uninvested = { $available ->
    [0] { $item } est déjà un investissement.
   *[other] Il ne reste que { $available } × { $item } hors investissement : il en manque { $short }.
    }
sru-lacks-missing = { $available ->
    [0] Aucun investissement en { $item } n’attend d’être remplacé.
   *[other] Il ne manque à l’investissement que { $available } × { $item } : c’est { $short } de trop.
    }
sru-nothing-missing = Aucun investissement n’attend d’être remplacé.
sru-nothing-to-pack = Le runner n’a rien à emporter.
sru-nothing-packed = Le runner n’emporte rien.
sru-nothing-undefined = Le runner n’a plus d’option indéfinie.
sru-nothing-to-transfer = Dites ce qui change de mains : nuyens=…, objets=…, ou les deux.
    .page = Dites ce qui change de mains : des nuyens, des objets, ou les deux.
sru-no-amount = Indiquez un montant : nuyens=…, karma=…, ou les deux.
    .page = Indiquez un montant : des nuyens, du karma, ou les deux.
sru-not-in-catalogue = « { $name } » n’est pas au catalogue. Indiquez prix=… et catégorie=…, et il y entrera.
    .page = « { $name } » n’est pas au catalogue. Indiquez son prix et sa catégorie, et il y entrera.
sru-name-taken = La fiche a déjà { $item }, à { $price } ¥, et ce n’est pas le même. Donnez-lui un autre nom ; pour le même objet à un autre prix, utilisez payé=….
    .page = La fiche a déjà { $item }, à { $price } ¥, et ce n’est pas le même. Donnez-lui un autre nom ; pour le même objet à un autre prix, indiquez ce qui est réellement payé.
sru-cannot-take = { $name } ne peut pas recevoir { $item } : sa fiche a autre chose de ce nom, ou elle est pleine.
sru-too-many-items = Une fiche contient { $limit } objets différents au plus.
sru-too-many-of = Une fiche contient { $limit } × { $item } au plus : c’est { $over } de trop.
sru-option-on-both = Une option concerne un objet ou une réserve : indiquez sur=… ou réserve=…, pas les deux.
    .page = Une option concerne un objet ou une réserve, pas les deux.
sru-option-named-or-not = Une option a soit son adjectif, comme dans « option silencieux », soit indéfinie=oui.
    .page = Une option a son adjectif, comme « silencieux », ou bien elle est indéfinie.
sru-rating-is-for-kits = Seul un kit s’emporte à un indice inférieur.
sru-kit-too-low = { $item } est d’indice { $rating } et ne s’emporte pas à un indice supérieur.
sru-weightless = { $item } ne pèse rien et reste toujours à portée : inutile de l’emporter.
sru-shortcut-unnamed = Un raccourci se précise quand on le dépense : dites ce que c’est, avec comme=….
    .page = Un raccourci se précise quand on le dépense : dites ce que c’est.
sru-name-it-first = { $item } est indéfinie : « préciser » dit ce qu’elle est.
    .page = { $item } est indéfinie : précisez d’abord ce qu’elle est.
sru-never-used-up = { $item } ne se consomme pas à l’usage. S’il a disparu, notez-le avec « perdre ».
    .page = { $item } ne se consomme pas à l’usage. S’il a disparu, notez-le comme perdu.
sru-implant-stays = { $item } est un implant : « retirer » l’enlève, et « recevoir » inscrit ce qu’il rapporte.
    .page = { $item } est un implant : retirez-le, puis inscrivez ce qu’il rapporte comme une somme reçue.
sru-campaign-keeps-all = En campagne, tout l’argent se garde sans karma : n’indiquez pas garder=….
    .page = En campagne, tout l’argent se garde sans karma : laissez vide la somme à garder.
sru-shares-differ = Les parts indiquées font { $stated } ¥, à { $gap } ¥ de la paye de { $fee } ¥.
sru-one-target = Cette sorte d’implant n’a qu’une cible.
sru-needs-target = Dites ce que l’implant améliore, avec cible=….
    .page = Dites ce que l’implant améliore.
sru-takes-no-target = Cette sorte d’implant n’a pas de cible : décrivez-le avec effet=….
    .page = Cette sorte d’implant n’a pas de cible : décrivez plutôt son effet.
sru-condition-is-for-skills = Seul un bonus aux compétences a une condition : décrivez cet implant avec effet=….
    .page = Seul un bonus aux compétences a une condition : décrivez plutôt l’effet de cet implant.
sru-undefined-has-no-effect = Une option indéfinie reçoit son effet quand on la précise : n’indiquez pas effet=….
    .page = Une option indéfinie reçoit son effet quand on la précise : laissez l’effet vide.
sru-pool-not-in-combat = Sur cette fiche, la réserve « { $pool } » ne se complète pas en combat. Utilisez sorte=réserve, ou changez d’abord cela : réserve { $pool } en_combat=oui.
    .page = Sur cette fiche, la réserve « { $pool } » ne se complète pas en combat. Choisissez un simple implant de réserve, ou modifiez d’abord cette réserve.
sru-bonus-or-effect = Un implant de Shadowrun 4 a besoin de son bonus=… pour une compétence ou une réserve, ou bien de sorte=effet avec effet=… et sans bonus.
    .page = Un implant de Shadowrun 4 a besoin de son bonus, pour une compétence ou une réserve, ou bien d’un effet, sans bonus.
sru-which-theme = Nommez l’étincelle dont cet implant suit le thème : { $themes }.
    .page = Dites de quel thème d’étincelle relève cet implant : { $themes }.
sru-implant-or-point = Nommez l’implant qui tombe en panne, ou l’étincelle dont le point est perdu, mais pas les deux.
    .page = Choisissez l’implant qui tombe en panne, ou le point perdu, mais pas les deux.
sru-fault-unchanged = { $item } { $faulty ->
    [yes] est déjà
   *[no] n’est pas
    } en panne.
sru-catalogue-no-header = Aucune ligne de { $file } ne titre les colonnes nom, prix et catégorie. Il faut un fichier CSV ; indice, dégâts, PA et consommable peuvent suivre.
    .page = Ce fichier n’a pas de ligne d’en-tête avec les colonnes nom, prix et catégorie. Il doit être au format CSV ; indice, dégâts, PA et consommable peuvent suivre.
sru-catalogue-column-twice = Deux colonnes valent pour « { $column } » : renommez-en une.
sru-catalogue-row-too-long = Cette ligne a plus de cases que l’en-tête. Mettez entre guillemets un nom ou un prix qui contient le séparateur.
sru-catalogue-name-twice = « { $name } » figure déjà ligne { $line }, avec d’autres valeurs : gardez-en un, ou renommez-en un.
sru-catalogue-too-long = { $file } contiendrait plus de { $limit } lignes, ce qui est la limite.
    .page = Le catalogue dépasserait { $limit } lignes, ce qui est la limite.

## The words of the settings

sru-key-skill = compétence
sru-key-factor = facteur
sru-key-combat-pool = réserve de combat
sru-key-attribute = attribut
sru-key-undefined-option = option indéfinie
sru-key-limits = limites
sru-key-skill-bonus = bonus de compétence
sru-key-pool-implants = implants de réserve
sru-key-natural-maximum = maximum naturel
sru-key-augmented-percent = pourcentage augmenté
sru-key-active-sparks = étincelles actives
sru-key-implant-points = points d’implants
sru-key-win-back-karma = karma de récupération
    .also = karma de rachat
sru-key-price-divisor = diviseur du prix
sru-key-point-karma = karma par point
sru-key-spark-karma = karma par étincelle
sru-key-imported = importé
sru-key-bonus-per-skill-point = bonus par point de compétence
sru-key-bonus-per-refill-token = bonus par jeton de recharge
sru-key-bonus-per-top-up-token = bonus par jeton de complément
sru-key-investments = investissements
sru-key-nuyen-per-karma = nuyens par karma
sru-key-replacement-divisor = diviseur de remplacement
sru-key-upkeep-factor = facteur des frais
    .also = facteur d’entretien
sru-key-thrifty = économe
sru-key-normal = normale
sru-key-costly = coûteuse
sru-key-street = rue
sru-key-month = mois
sru-key-dice = dés
sru-key-times = fois
sru-key-squatter = squatteur
sru-key-low = bas
sru-key-middle = moyen
sru-key-high = élevé
sru-key-luxury = luxueux
sru-key-light-pistol = pistolet léger
sru-key-knife = couteau
sru-key-short-sword = épée courte
sru-key-rifle = fusil
sru-key-grenade-launcher = lance-grenade
sru-key-light-missile-launcher = lance-missile léger
sru-key-heavy-pistol = pistolet lourd
sru-key-light-machine-gun = mitrailleuse légère
sru-key-heavy-missile-launcher = lance-missile lourd
sru-key-halberd = hallebarde
sru-key-heavy-machine-gun = mitrailleuse lourde
sru-key-assault-cannon = canon d’assaut
sru-key-gear = équipement
sru-key-belt = ceinture
sru-key-large = grand
sru-key-bulky = encombrant
sru-key-load-factor = facteur d’encombrement
    .also = facteur de charge
sru-key-encumbrance = encombrement
sru-key-limit-per-physique = limite par point de physique
sru-key-points-per-refill-token = points par jeton de recharge
sru-key-points-per-top-up-token = points par jeton de complément
sru-key-small-per-point = petits objets par point
sru-key-damage-factor = facteur de dégâts
sru-key-physique-per-load = physique par point d’encombrement
    .also = physique par charge
sru-key-prices = prix
sru-key-undefined-factor = facteur si indéfinie
sru-key-single-use-divisor = diviseur à usage unique
sru-key-sure-from = assuré à partir de
sru-key-basic = basique
sru-key-uncommon = peu courant
sru-key-other = autre
sru-key-die = dé
sru-key-per-rating = par indice
sru-key-token = jeton
sru-key-shortcuts = raccourcis
sru-key-tokens = jetons
sru-key-smg = SMG
    .also = pistolet-mitrailleur
sru-key-oversized = surdimensionné
    .also = hors gabarit
