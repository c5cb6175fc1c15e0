## Paramètres

table-key-modifier = modificateur
    .also = mod
table-key-draws = tirages
    .also = nombre
table-key-replacement = remise
    .also = avec remise
    .page = tirer avec remise

## Tirages

table-title = { $table } ({ $dice })
table-roll = un jet sur la table « { $table } »
table-roll-in-text = { $dice }, dans le texte
table-rolled = { $table } : { $text }
table-rolled-gap = { $table } : aucune ligne n’a ce total, on relance.
table-rolled-again = { $table } : on relance.
table-rolled-spent = { $table } : déjà tiré, on relance.
table-nothing = (rien)

## Lecture d’une table

table-dice-named = { $rows } { $rows ->
    [one] entrée
   *[other] entrées
    }, à tirer avec { $dice }, comme l’indique le fichier.
table-dice-from-keys = { $rows } { $rows ->
    [one] entrée
   *[other] entrées
    }, à tirer avec { $dice } : le fichier ne nomme aucun dé, et celui-ci correspond aux plages.
table-dice-from-weights = { $rows } { $rows ->
    [one] entrée
   *[other] entrées
    }, à tirer avec { $dice } : chacune occupe autant de faces que son poids.
table-dice-from-rows = { $rows } { $rows ->
    [one] entrée
   *[other] entrées équiprobables
    }, à tirer avec { $dice }.

## Les en-têtes d’une table à corriger, en des mots que la lecture reconnaît

table-head-roll = Jet
table-head-weight = Poids
table-head-result = Résultat

## Avertissements

table-warning = { $file }, ligne { $line } : { $message }
table-bell-assumed = Aucun dé n’est indiqué et les plages vont de { $low } à { $high } : on lance donc { $dice }. Pour des chances égales, écrivez { $flat } au-dessus des plages.
table-flat-assumed = Aucun dé n’est indiqué et les plages vont de { $low } à { $high } : tous ces totaux ont donc la même chance ({ $flat }). Si c’est faux, écrivez les dés au-dessus des plages.
table-gap-between = Aucune entrée ne couvre { $totals }, entre la ligne { $other } et celle-ci. Sur un tel total, on relance.
table-gap-before = Aucune entrée ne couvre { $totals }, avant cette ligne. Sur un tel total, on relance.
table-gap-after = Aucune entrée ne couvre { $totals }, après cette ligne. Sur un tel total, on relance.
table-overlap = Cette entrée et celle de la ligne { $other } couvrent toutes deux { $totals }. La première l’emporte.
table-out-of-reach = { $dice } ne donne jamais { $key } : cette entrée { $others ->
    [0] ne sort
    [one] et une autre ne sortent
   *[other] et { $others } autres ne sortent
    } qu’avec un modificateur.
table-dice-unused = { $rows ->
    [one] Il n’y a qu’une entrée, sans plage, ce qui ne correspond pas à { $dice }. Elle sort à chaque fois.
   *[other] Les entrées n’ont pas de plage et sont au nombre de { $rows }, ce qui ne correspond pas à { $dice }. Elles sont tenues pour équiprobables.
    }
table-no-header = « { $text } » est lu comme une entrée. Si c’est un en-tête, nommez-le « Résultat » ou « Nom », ou supprimez-le.
table-numbers-as-text = Les nombres de la colonne { $column } sont lus comme du texte. Si ce sont des poids, intitulez cette colonne « Poids ».
table-row-continued = Cette ligne n’a pas de plage : son texte s’ajoute à l’entrée précédente.
table-row-empty = Cette entrée n’a pas de texte, et peut pourtant sortir.
table-line-skipped = « { $text } » n’est pas une entrée, et n’est pas pris en compte.
table-number-split = « { $text } » ressemble à un nombre coupé en deux, et se lit { $key }.
table-number-as-text = « { $text } » commence par un nombre qui ne suit pas les plages, et s’ajoute donc à l’entrée précédente.
table-no-range = Ce résultat n’a pas de plage, et ne sort donc jamais.
table-dice-as-text = « { $dice } » ne peut pas être lancé, et reste du texte.
table-link-as-text = Aucune table ne correspond à « { $link } », qui reste du texte.
table-link-outside-as-text = Le lien « { $link } » sort du dossier de la table, et reste donc du texte.
table-again-as-text = Cette entrée demande de relancer, mais n’est que du texte : rien de plus n’est tiré. Pour relancer, écrivez [[#]] à sa place. Pour tirer deux fois, écrivez [[#]], [[#]].
table-duplicates-kept = Cette entrée fait plusieurs jets et rejette les doublons. Ici, un résultat peut sortir deux fois.
table-unfolded = Chaque ligne est lue comme plusieurs entrées côte à côte, car leurs plages se suivent. Si c’est faux, écrivez le dé au-dessus des plages.
table-maybe-folded = Certaines lignes semblent contenir une seconde entrée, mais n’en font qu’une. Si la table est sur plusieurs colonnes, écrivez son dé au-dessus des plages.
table-maybe-columns = Ces lignes semblent contenir une colonne de plages, qui est lue comme du texte. Si c’est le cas, séparez les colonnes par des tabulations ou des |, sous un en-tête.
table-cut-unsure = Cette ligne peut se découper en colonnes de plusieurs façons. Vérifiez ses entrées, ou séparez les colonnes par des tabulations ou des |.
table-rows-on-a-line = Cette ligne est lue comme plusieurs entrées, car ses nombres se suivent. Vérifiez les entrées, ou mettez chacune sur sa propre ligne.
table-row-after-id = Cette ligne vient après « ^{ $id } », qui termine la table : elle n’en fait donc pas partie. Pour l’ajouter, écrivez-la comme les autres entrées, juste sous la dernière.
table-wrapped-in-fold = Une entrée semble se poursuivre ici, et ses mots ont pu passer dans la mauvaise colonne. Vérifiez les entrées, ou mettez chacune sur sa propre ligne.
table-numbered-header = Les nombres qui suivent « { $text } » sont lus comme des titres de colonnes, et chaque ligne en dessous comme une entrée. Si ce sont des plages, écrivez le dé à la place de « { $text } ».
table-digits-assumed = Les plages demandent un dé par chiffre : on lance donc { $digits }. Dans l’outil dont c’est la notation, { $dice } est un seul dé, qui donne d’autres probabilités.
table-own-dice-unrolled = Cette entrée tire sur un oracle avec ses propres dés ({ $dice }). Ce jet n’est pas fait : il vous revient.
table-template-as-text = Une partie du gabarit de cette entrée n’est pas comprise, et reste du texte.
table-left-out = La table « { $name } » est laissée de côté : { $cause }

## Erreurs dans un fichier

table-none-found = Aucune table n’a été trouvée dans { $file }.
table-none-found-hint = Une table a une entrée par ligne, comme « 1-3 Gobelins », ou des colonnes. Depuis Foundry, exportez une table aléatoire.
table-several = { $file } contient plusieurs tables.
table-unknown = { $file } n’a pas de table nommée « { $name } ».
table-pick-hint = Choisissez-en une avec { $file }#nom. Les noms sont : { $names }.
    .page = Ses tables sont : { $names }.
table-no-column = La table n’a pas de colonne nommée « { $name } ».
table-no-column-hint = Ses colonnes sont : { $names }.
table-no-rows = Cette table n’a aucune entrée.
table-no-row-rolled = { $dice } ne donne jamais un total prévu par cette table.
table-dice-not-whole = Une table demande des dés aux totaux entiers, et ceux de { $dice } ne le sont pas.
table-bad-key = « { $text } » figure parmi les plages, mais n’est ni un nombre ni une plage.
table-bad-key-hint = Une plage s’écrit 3, 01-05, 2 à 4, 1,2 ou 12+.
table-key-is-date = « { $text } » est une date, là où il faut une plage.
table-key-is-date-hint = Les tableurs changent une plage comme 5-10 en date. Mettez la colonne au format texte et saisissez la plage à nouveau, ou écrivez 5 à 10.
table-bad-weight = « { $text } » n’est pas un poids : il faut un nombre positif ou nul, ou une case vide pour 1.
table-weight-ambiguous = Dans le poids « { $text } », la virgule peut marquer les milliers ou les décimales. Supprimez-la, ou écrivez un point.
table-weights-unfit = La somme des poids doit être supérieure à 0, sans dépasser { $limit }.
table-quote-unclosed = Un guillemet s’ouvre sur cette ligne et n’est jamais refermé, si bien que les entrées suivantes sont perdues. Refermez-le, ou supprimez-le.
table-roller-unread = « { $text } » n’est pas compris après « dice: ». Écrivez des dés, ou un lien comme [[Note^id]].
table-link-broken = Aucune table ne correspond au lien « { $link } ».
table-upload-hint = Une table collée ou téléversée ne peut appeler que les tables qui l’accompagnent.
table-link-outside = Le lien « { $link } » sort du dossier de la table.
table-link-outside-hint = Une table ne peut appeler que des fichiers de son dossier, ou de son coffre Obsidian. Déplacez-y le fichier.
table-not-text = Ce fichier n’est pas du texte.
table-formats-hint = Les tables se lisent en Markdown, CSV, TSV, xlsx, ods, texte brut, JSON de Foundry ou de Datasworn, et commandes d’import de Roll20.
table-format-unread = Les fichiers { $format } ne sont pas lus.
table-generator = Ceci est un générateur pour { $tool }, dont le langage n’est pas lu.
table-generator-hint = Faites de chaque liste une table : un résultat par ligne, précédé d’une plage ou avec une colonne « Poids ».
table-not-json = Ce n’est pas du JSON valide.
table-not-foundry = Ce n’est pas le contenu d’une table aléatoire de Foundry.
table-not-datasworn = Ce n’est pas le contenu d’un oracle de Datasworn.
table-foundry-hint = Dans Foundry, faites un clic droit sur la table aléatoire et exportez ses données.
table-workbook-unreadable = Ce classeur est illisible ({ $cause }).
table-workbook-hint = Enregistrez-le à nouveau en xlsx, ods ou CSV, sans mot de passe.
table-stored-unreadable = Cette version de Paravent ne sait pas lire la table conservée dans cette partie.

## Erreurs dans une demande

table-modifier-misses = Avec ce modificateur, tous les totaux tombent entre les entrées.
table-too-few-results = { $results ->
    [one] Un seul résultat peut
   *[other] Seuls { $results } résultats peuvent
    } sortir : impossible de faire { $draws } tirages sans remise.
table-odds-too-many = Les textes de cette table se combinent de trop de façons pour être énumérés à temps.
table-odds-not-exact = Les textes de cette table ne peuvent pas tous être énumérés : il n’y a donc pas de fractions exactes.
table-odds-not-exact-hint = Sans --exact, vous obtenez les plus probables.
    .page = {""}
table-export-dice = { $dice } ne peut pas s’écrire avec les mêmes probabilités dans ce format.

## Limites

table-too-deep = L’imbrication des tables dépasse la limite de { $limit } niveaux.
table-too-deep-hint = Une table qui s’appelle elle-même doit avoir des entrées qui ne le font pas, et qui sortent assez souvent.
table-too-many-rows = Ce fichier dépasse la limite de { $rows } lignes ou de { $cells } cases.
table-workbook-too-large = Une fois décompressé, ce classeur dépasse la limite de { $limit } Mio.
table-links-too-large = Réunis, les fichiers que cette table appelle dépassent la limite de { $limit } Mio.
table-columns-too-long = Ensemble, les colonnes sur lesquelles on tire dépassent la limite de { $limit } entrées.
table-too-many-rolls = Ce tirage dépasse la limite de { $limit } jets.
table-result-too-long = Le résultat dépasse la limite de { $limit } Mio de texte.
table-bad-times = Une entrée peut appeler une table un nombre entier de fois, dans la limite de { $limit }.

## Help

table-help-modifier = S’ajoute au jet.
table-help-draws = Le nombre de résultats.
table-help-replacement = Si un résultat peut sortir deux fois.
table-row-not-text = Pour remplacer la table d’un livret, chaque entrée doit être du texte simple, sans dés à lancer ni autre table.
