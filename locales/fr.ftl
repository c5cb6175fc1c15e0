## Help

about = Joue des règles de jeu à la table, et en donne les probabilités exactes.
help-usage = Utilisation :
help-verbs = Commandes
help-arguments = Arguments
help-options = Options
help-examples = Exemples :
verb-roll = Lancer des dés, ou dérouler une procédure jusqu’au bout
verb-play = Jouer à la table, avec les chances de chaque choix
verb-odds = Calculer la probabilité de chaque issue
verb-simulate = Estimer les probabilités sur un grand nombre d’essais
verb-check = Auditer une règle, ou chercher les erreurs d’un fichier
verb-export = Écrire une table pour Obsidian ou Foundry
verb-rules = Lister les livrets, ou afficher l’aide de jeu de l’un d’eux

option-target = Un livret/procédure, un fichier ou des dés
option-inputs = Les paramètres de la procédure, que liste « paravent rules livret/procédure »
option-rulebook = Un livret, ou un livret/procédure pour ses paramètres
option-set = Changer un réglage du livret
option-with = Appliquer un fichier de réglages, ou une variante fournie avec le livret
option-dialect = Lire les dés à la manière de : { $dialects }
option-seed = Obtenir chaque fois les mêmes dés
option-dice = Utiliser d’abord ces faces, dans l’ordre
option-real-dice = Demander les faces de chaque jet
option-save = Enregistrer la partie dans ce fichier, plutôt que dans votre dossier de données
option-resume = Reprendre la dernière partie de votre dossier de données
option-recover = Reprendre, dans une copie, ce qui reste intact et jouable d’une sauvegarde
option-update = Reprendre une partie avec son livret scripté tel qu’il est maintenant dans ce dossier
value-of-update = DOSSIER
option-exact = Donner des fractions
option-csv = Écrire du CSV, pour un tableur
option-svg = Écrire un graphique en SVG
option-png = Écrire un graphique dans ce fichier PNG, ou à défaut sur la sortie
option-bbcode = Écrire du BBCode, pour un forum
value-of-png = FICHIER.png
png-which-file = Nommez le fichier de l’image, par exemple : --png graphique.png
no-picture = Cette réponse n’a pas de graphique.
option-path = Un fichier ; FICHIER#nom désigne l’une de ses tables
option-output = Le fichier à écrire : .md pour du Markdown, .json pour Foundry
option-budget = S’arrêter après ce délai, et donner ce qui est connu (30 par défaut, sauf pour simulate)
option-depth = Le nombre de relances accordées à un dé explosif
option-runs = Le nombre d’essais, en cas de simulation (100 000 par défaut)
option-lang = La langue (par défaut, celle de votre système)
option-json = Écrire du JSON, identique dans toutes les langues
option-help = Afficher cette aide
option-version = Afficher la version

value-of-verb = COMMANDE
value-of-target = CIBLE
value-of-inputs = NOM=VALEUR
value-of-rulebook = LIVRET
value-of-set = NOM=VALEUR
value-of-with = FICHIER
value-of-dialect = NOM
value-of-seed = N
value-of-dice = 3,5,1
value-of-save = FICHIER
value-of-path = FICHIER
value-of-output = NOUVEAU-FICHIER
value-of-budget = SECONDES
value-of-depth = N
value-of-runs = N
value-of-lang = en|fr

## completions and manual

verb-completions = Afficher le script qui complète les commandes dans un shell
option-shell = bash, zsh, fish, powershell ou elvish
expects-shell = bash, zsh, fish, powershell ou elvish
value-of-shell = SHELL
examples-completions = paravent completions fish > ~/.config/fish/completions/paravent.fish
verb-manual = Afficher la page de manuel
examples-manual = paravent manual > ~/.local/share/man/man1/paravent.1
manual-name = NOM
manual-environment = ENVIRONNEMENT
manual-environment-text = LC_ALL, LC_MESSAGES ou LANG fixe la langue. NO_COLOR supprime la couleur.
manual-files = FICHIERS
manual-files-text = Les parties et les tables sont gardées dans le dossier « paravent », sous $XDG_DATA_HOME ou ~/.local/share pour Linux, et sous ~/Library/Application Support pour macOS.
manual-status = CODE DE RETOUR
manual-status-text = 0 en cas de succès, 2 pour une saisie incorrecte, 1 pour tout le reste.
missing-argument = Il manque quelque chose : { $argument }.

## Mistakes on the command line

error-label = Erreur :
see-help = Ajoutez --help pour voir ce qu’accepte une commande.
unknown-verb = Aucune commande ne s’appelle « { $verb } ». Les commandes sont { $verbs }.
unknown-option = « { $option } » n’est pas attendu ici.
missing-target = Indiquez quoi lancer : une procédure comme car-chase/chase, un fichier, ou des dés comme 2d6.
options-conflict = { $option } et { $other } ne vont pas ensemble.
option-takes-nothing = { $option } ne prend pas de valeur.
option-needs-value = Il faut une valeur après { $option }.
unreadable-arguments = Cette commande est illisible. Son texte doit être en UTF-8.
expects-lang = en ou fr
expects-dialect = { $dialects }
expects-seed = un entier positif ou nul, de 19 chiffres au plus
expects-depth = un entier positif ou nul
expects-dice = des faces séparées par des virgules, comme 3,5,1
expects-budget = un nombre de secondes
expects-runs = un entier de 1 à { $max }
terminal-failed = Impossible de lire l’entrée ou d’écrire la sortie : { $cause }.
no-randomness = Le système ne fournit pas de hasard ({ $cause }). Donnez une graine avec --seed.
interrupted = Interruption : les chiffres ci-dessus sont ceux atteints jusque-là.

## roll

result = Résultat : { $outcome }.
roll-seed = Pour retrouver ce déroulement : --seed { $seed }
roll-rounds-left-out = { $count } tours sont omis ici. --json les donne tous.
faces-left-over = { $count ->
    [one] Une face n’a pas servi
   *[other] { $count } faces n’ont pas servi
    }.
faces-ran-out = Il manquait des faces : Paravent a lancé { $count ->
    [one] le dernier dé
   *[other] les { $count } derniers dés
    }.

## odds and simulate

chart-chance = chance
chart-at-least = au moins
chart-at-most = au plus
chart-mean = moyenne
chart-deviation = écart type
chart-median = médiane
chart-lowest = minimum
chart-highest = maximum
output-title = Sortie « { $name } »
output-empty = aucun résultat
outputs-title = { $count ->
    [one] 1 sortie
   *[other] { $count } sorties
    }
outputs-none = Le programme ne donne aucune sortie. Ajoutez une ligne comme : output 3d6
outputs-too-many-to-draw = un graphique contient { $limit } sorties au plus. Choisissez-en une avec FICHIER#NUMÉRO, ou utilisez --csv.
program-misnamed = { $file } contient un programme AnyDice. Renommez-le pour que son nom finisse par .anydice.
program-typed = c’est un programme AnyDice. Enregistrez-le dans un fichier dont le nom finit par .anydice, et donnez ce nom.
check-output-empty = « { $name } » n’a aucun résultat.
odds-mean = Moyenne : { $mean }. Écart type : { $deviation }.
odds-quantiles = Médiane : { $p50 }. Quartiles : { $p25 } et { $p75 }. 5e et 95e centiles : { $p5 } et { $p95 }.
odds-rows = Nombre moyen de sorties de chaque entrée, par tirage :
odds-likeliest = Méthode : encadrement. Seuls les textes les plus probables sont donnés, et il reste { $share } non résolu.
odds-value-unknown = La recherche du meilleur jeu est inachevée. Ces chances sont celles des meilleurs coups trouvés jusqu’ici, et peuvent être loin de celles du meilleur jeu.
odds-value = Au meilleur jeu, le score attendu pour { $side } est de { $value }.
value-so-far = Meilleur jeu, pour l’instant : { $value } (Ctrl-C pour s’arrêter là)
odds-length-margins = Soit { $rounds } tours, à { $rolls } jets chacun.
odds-length = Durée moyenne : { $rounds } tours, { $rolls } jets.
odds-exact = Méthode : exacte.
odds-bounded = Méthode : encadrement, sur { $states } positions. Il reste { $share } non résolu : chaque probabilité peut être sous-estimée d’autant.
odds-provisional = Méthode : encadrement, sur { $states } positions. Seule la fourchette du score est prouvée.
odds-proven = Le calcul a parcouru { $states } positions et laissé { $share } non résolu. Ses bornes prouvées sont entre crochets.
odds-only-simulated = Cette scène ne se calcule pas en un temps raisonnable : seule une simulation peut en donner les probabilités.
odds-simulated = Méthode : simulation, { $runs } { $runs ->
    [one] essai
   *[other] essais
    }, graine { $seed }. Les fourchettes sont des intervalles de confiance à 95 %.
odds-truncated = Les dés explosifs sont tronqués dans { $share } des jets ; --depth les suit plus loin.
odds-runs-unresolved = { $share } des essais ont été abandonnés, faute d’issue en vue.
odds-stopped-time = Le temps est écoulé. Un --budget plus grand irait plus loin.
odds-stopped-memory = La limite de mémoire est atteinte. « paravent simulate » peut estimer le reste.
odds-so-far = { $share } non résolu (Ctrl-C pour s’arrêter là) : { $bounds }
unresolved-so-far = { $share } non résolu (Ctrl-C s’arrête ici)
ctrl-c-stops = Ctrl-C s’arrête ici
glance-so-far = { $figures } · { $doing }
chance-so-far = { $outcome } { $chance }
runs-so-far = { $done } essais sur { $runs } (Ctrl-C pour s’arrêter là)

## check and export

check-table = { $name } ({ $file }, ligne { $line })
check-warnings = { $count ->
    [0] Rien ne semble faux.
    [one] Un avertissement.
   *[other] { $count } avertissements.
    }
rows-left-out = { $count ->
    [one] Une autre entrée suit.
   *[other] { $count } autres entrées suivent.
    } --json les donne toutes.
warnings-left-out = { $count ->
    [one] Il reste un avertissement.
   *[other] Il reste { $count } avertissements.
    } « paravent check » les donne tous.
export-which-format = Nommez le fichier à écrire : son extension est .md pour du Markdown, ou .json pour Foundry.
export-done = Écrit : { $files }

## rules

rules-more = « paravent rules livret » affiche une aide de jeu, et « paravent rules livret/procédure » les paramètres.
rules-inputs = Paramètres
rules-settings = Réglages
rules-examples = Exemples
rules-more-settings = Chaque nombre des tables est aussi un réglage. « paravent rules { $rulebook } --json » les nomme tous.
field-required = requis

## sheet

verb-sheet = Créer, afficher, vérifier ou modifier la fiche d’un personnage
option-words = Une ou plusieurs fiches, puis une action et ses valeurs. L’action « actions » liste les autres
option-preview = Montrer le prix et les effets, sans rien écrire
option-force = En tant que MJ, passer outre à une règle. Le registre le mentionne
option-as = Ne montrer que ce que peut voir la table, le joueur ou le MJ (par défaut)
value-of-words = FICHIER… ACTION NOM=VALEUR
value-of-as = table|joueur|mj
expects-as = table, joueur ou mj
sheet-action-show = afficher
    .also = voir, montrer
sheet-action-check = vérifier
sheet-action-ledger = registre
    .also = historique
sheet-action-undo = annuler
sheet-action-settings = réglages
sheet-action-actions = actions
    .also = aide
sheet-action-new = créer
    .also = nouvelle, nouveau
sheet-about-show = Afficher la fiche. C’est ce qui se passe quand aucune action n’est nommée.
sheet-about-check = Chercher les erreurs du fichier, et ce qui va contre les règles.
sheet-about-ledger = Lister tout ce qui a été fait, avec son prix et sa règle.
sheet-about-undo = Revenir sur la dernière action, autant de fois que voulu.
sheet-about-settings = Lister les réglages de la fiche ou, avec nom=valeur, les changer.
sheet-about-actions = Afficher cette liste.
sheet-about-new = Créer une fiche, du livret nommé ensuite.
sheet-actions-more = « paravent sheet { $file } actions NOM » dit ce que prend chacune. Ajoutez --preview pour l’essayer d’abord.
sheet-no-action = Nommez une action avant ses valeurs. « paravent sheet { $file } actions » en donne la liste.
sheet-takes-nothing = « { $act } » ne prend aucune valeur.
sheet-new-usage = Pour créer une fiche : paravent sheet FICHIER.toml créer LIVRET nom=…, où le livret est { $rulebooks }.
sheet-warnings = À examiner
sheet-panel-private = { $title } (joueur et MJ)
sheet-panel-gm = { $title } (MJ seulement)
sheet-checked = { $count ->
    [0] La fiche est en règle.
    [one] Le fichier est correct, avec un point à examiner.
   *[other] Le fichier est correct, avec { $count } points à examiner.
    }
sheet-ledger-empty = Le registre est vide.
sheet-balance = Solde
sheet-forced = Forcé par le MJ : { $rule }
sheet-undone = Ceci est annulé :
sheet-previewed = Simple aperçu : rien n’a été écrit.
sheet-saved = Enregistré dans { $files }.
sheet-action-export = exporter
sheet-about-export = Imprimer le fichier. Avec --as, en imprimer une copie réduite à ce que ce lecteur peut voir.
sheet-written-back = Reporté sur la fiche { $file }.
sheet-not-written = Le résultat n’a pas pu être reporté sur la fiche.
ask-withheld = La partie attend le MJ. Entrée pour continuer.
examples-sheet =
    paravent sheet ana.toml créer ice-company nom=Ana métier=conducteur
    paravent sheet ana.toml --as joueur
    paravent sheet ana.toml actions

## play

game-begins = Tapez un numéro ou un nom ; Entrée prend le choix marqué ›. « aide » liste les commandes.
game-resumed = La partie reprend où vous l’aviez laissée. « journal » la raconte en entier, et « aide » liste les commandes.
game-to-resume = Partie enregistrée. Pour reprendre : paravent play { $file }
game-kept = La partie est conservée dans { $file }
ask-roll = { $purpose }. Lancez { $dice }.
ask-pool-faces = Tapez { $count ->
    [one] la face du { $die }
   *[other] les { $count } faces
    }, ou Entrée pour laisser Paravent lancer.
ask-faces = Tapez { $count ->
    [one] la face du prochain { $die }
   *[other] les { $count } faces, ou = et leur total
    }, ou Entrée pour laisser Paravent lancer.
ask-round = Entrée joue le tour { $number } ; « avancer » continue jusqu’à ce qu’il se passe quelque chose.
ask-over = Entrée quitte la partie ; « annuler » y revient.
values-state = La position

command-undo = annuler
    .also = retour
command-run = avancer
    .also = continuer
command-dice = dés
    .also = vrais dés
command-set = fixer
    .also = régler, modifier
command-add = ajouter
command-end = terminer
    .also = fin
command-look = voir
    .also = état
command-log = journal
command-help = aide
command-quit = quitter
type-choice = 2, un nom
type-enter = Entrée
type-faces = 3 5, =8
type-choice-help = Faire un choix. Le début de son nom suffit. Ses chances valent pour ce tour, si les autres font leur choix habituel ; la dernière colonne est l’issue qui en dépend le plus.
type-enter-help = Prendre le choix marqué ›, lancer les dés demandés ou jouer le tour suivant.
type-faces-help = Donner les faces de vrais dés, ou leur total, quand ils sont demandés.
command-undo-help = Revenir sur la dernière action, autant de fois que nécessaire.
command-run-help = Répéter les mêmes choix jusqu’à ce qu’il se passe quelque chose.
command-dice-help = Passer des vrais dés à ceux de Paravent, et inversement.
command-advice = conseil
    .also = conseils
command-advice-help = Afficher ou masquer ce que vaut chaque choix, si chacun joue ensuite au mieux.
advice-heading = valeur
advice-on = La « valeur » est le score attendu de celui qui choisit, à un point près, si chacun joue ensuite au mieux.
advice-sampled = La « valeur » est le score moyen de celui qui choisit, dans des parties d’essai où chacun joue ensuite comme d’habitude. ± donne un intervalle de confiance à 95 %.
no-advice = Pas de conseil ici : cette scène ne compte pas de score, ou vous cache quelque chose.
option-advice = Afficher ce que vaut chaque choix au meilleur jeu
command-set-help = Changer n’importe quelle valeur : fixer { $pair }. Seul, il en donne la liste.
command-add-help = Faire entrer un participant de plus, comme un poursuivant : ajouter véhicule=moto distance=4.
command-end-help = Mettre fin à la partie, avec une raison si vous voulez : terminer le pont est coupé.
command-look-help = Revoir la position et la question.
command-log-help = Raconter toute la partie, avec les numéros de ses étapes.
command-help-help = Afficher cette liste.
command-quit-help = Sortir. Chaque action est déjà enregistrée.
act-help = Le provoquer maintenant. À faire suivre de : { $values }
bare-act-help = Le provoquer maintenant.
act-field = { $key } ({ $expected }).

unknown-command = « { $text } » n’est ni un choix possible maintenant, ni une commande.
no-such-offer = Choisissez un numéro de 1 à { $count }. Pour donner les faces de vrais dés, tapez d’abord « dés ».
no-faces-wanted = Aucun jet n’est attendu. Entrée joue le tour suivant ; pour lancer de vrais dés, tapez d’abord « dés ».
nothing-to-add = Il n’y a rien à ajouter dans cette partie.
lines-refused = { $count ->
    [one] Une ligne a été refusée
   *[other] { $count } lignes ont été refusées
    } ; les autres ont été jouées.
resume-takes-nothing = Une partie enregistrée garde ses paramètres et ses réglages. Ouvrez-la telle quelle et utilisez « fixer », ou ajoutez --save NOUVEAU-FICHIER pour continuer dans une copie avec ces changements.
resumed-as-saved = Ce fichier contient déjà une partie, avec d’autres valeurs que celles indiquées. Elle reprend avec les siennes.
save-taken = { $file } contient déjà autre chose, et n’a pas été modifié. Donnez un autre nom à --save.
recovered = La partie intacte ({ $entries } { $entries ->
    [one] étape
   *[other] étapes
    }) est copiée dans { $file }. Le jeu y reprend.
no-data-folder = Ce système ne vous donne pas de dossier de données. Indiquez un fichier avec --save.
save-elsewhere = --save enregistre la partie dans le fichier de votre choix.
nothing-to-resume = Aucune partie n’est enregistrée dans { $folder }. Pour une partie rangée ailleurs : paravent play FICHIER

## Examples

examples =
    paravent serve
    paravent play car-chase/chase poursuivi.véhicule=camionnette
    paravent odds car-chase/chase
    paravent roll 4d6kh3
examples-roll =
    paravent roll 2d6+3
    paravent roll car-chase/damage taille=6 cause=tirs quantité=3 --dice 4,5
examples-play =
    paravent play car-chase/chase poursuivant.véhicule=moto --real-dice
    paravent play car-chase/chase poursuivi.tactique=zig-zag --save vendredi.jsonl
    paravent play vendredi.jsonl
examples-odds =
    paravent odds car-chase/chase distance=2 --set échelle=lissée
    paravent odds 3d6 --exact
    paravent odds 2d6 1d12
examples-simulate =
    paravent simulate car-chase/chase poursuivant.tactique=hasard -n 1000000
examples-check =
    paravent check car-chase
    paravent check car-chase/chase --with maison.toml
    paravent check rencontres.csv
examples-export =
    paravent export rencontres.csv rencontres.json
    paravent export notes.md#météo météo.md
examples-rules =
    paravent rules car-chase
    paravent rules car-chase/chase

verb-new = Commencer votre propre livret de règles
examples-new =
    paravent new mes-regles
    paravent new mon-casse --from heist
option-folder = Le dossier à créer
value-of-folder = DOSSIER
option-sample = Partir d’une copie de cet exemple
value-of-sample = EXEMPLE
new-made = Vos règles sont dans { $file }. Essayez ceci, puis modifiez-le et recommencez :
check-during = C’est arrivé en vérifiant « { $call } ».
check-unfinished = Certaines parties n’ont jamais pris fin.
check-large = Ses chances sont longues à calculer. Allégez l’état, ou utilisez simulate.

## The table in the browser

verb-serve = Ouvrir la table dans le navigateur, pour vous et les téléphones de vos joueurs
option-port = Le port d’écoute (par défaut, le dernier utilisé)
option-data = Garder les tables dans ce dossier, plutôt que dans votre dossier de données
option-lan = Ouvrir d’emblée au réseau local, ou à une seule adresse de cette machine
option-url = L’adresse publique d’un proxy inverse ou d’un tunnel, pour les joueurs à distance
option-new-key = Remplacer les liens du MJ, si quelqu’un d’autre en a vu un. Les joueurs gardent les leurs
option-no-browser = Afficher le lien, sans ouvrir de navigateur
value-of-port = N
value-of-data = DOSSIER
value-of-lan = ADRESSE
value-of-url = URL
expects-port = un nombre entier de 0 à 65535
expects-lan = une adresse telle que 192.168.1.20
expects-url = une adresse comme https://table.example, sans rien d’autre qu’un port après le nom
serve-ready = La table est prête. Ce lien est celui du MJ : gardez-le pour vous.
serve-already = Paravent tourne déjà sur ce dossier de données :
serve-on-network = Depuis un autre appareil du réseau local :
serve-upstream = Le proxy ou le tunnel doit transmettre à { $address }
serve-option-unused = { $option } est resté sans effet. Pour l’utiliser, arrêtez le Paravent qui tourne, puis relancez.
serve-keep-open = Laissez cette fenêtre ouverte pendant la partie ; Ctrl-C l’arrête. Chaque action est enregistrée dans { $folder }.
serve-stopped = Arrêté par Ctrl-C. Vos tables sont enregistrées.
serve-no-data-folder = Ce système n’a pas de dossier de données. Indiquez-en un avec --data.
examples-serve =
    paravent serve
    paravent serve --lan --port 8080
    paravent serve --url https://table.example

## compare, audits and what if

verb-compare = Comparer les variantes d’une règle
option-vary = Ce qui varie, une ou deux fois : NOM=A,B,C ou NOM=1..5 ou avec=aucun,FICHIER
option-show = La mesure à dessiner et à juger : une issue, des totaux comme 16+ ou 10..12, moyenne, tours ou jets
option-drn = Écrire le graphe des positions, pour le vérificateur Storm
option-markdown = Écrire du Markdown, pour un blog ou un wiki
option-moves = Faire d’abord ces choix, dans l’ordre
value-of-vary = NOM=VALEURS
value-of-show = NOM
value-of-moves = A,B,C
examples-compare =
    paravent compare car-chase/chase --vary distance=1..5
    paravent compare car-chase/chase --vary poursuivant.conduite=1..4 --vary échelle
    paravent compare "(Nd6)>=12" --vary N=2..6 --svg
verb-tune = Trouver les valeurs qui donnent les chances voulues
verb-matters = Classer paramètres et réglages selon leur effet sur une mesure
verb-strategy = Résumer en quelques règles le meilleur jeu d’un camp
verb-unfold = Montrer la durée d’une scène, et son déroulement tour par tour
verb-publish = Écrire une règle et ses probabilités dans une page web
option-tuned = Ce qui peut changer, une à trois fois : NOM=1..50 ou NOM=A,B,C
option-for = Un objectif : victoire=65%, moyenne=12, tours=4 ou ">=16=50%". Il peut y en avoir plusieurs
option-kept = Garder les valeurs trouvées dans ce fichier : une variante ou, avec des paramètres, un scénario
option-seat = Le camp dont on veut le meilleur jeu
option-grid = Le ou les deux champs selon lesquels dessiner le choix
option-exceptions = Le nombre d’exceptions permises aux règles (3 par défaut)
option-field = Un champ de l’état, à suivre tour par tour
option-no-play = Omettre le moteur qui rend la page jouable
value-of-tuned = NOM=VALEURS
value-of-for = MESURE=VALEUR
value-of-kept = FICHIER
value-of-seat = NOM
value-of-grid = CHAMP,CHAMP
value-of-exceptions = N
value-of-field = NOM
expects-exceptions = un nombre entier de 0 à 12
examples-tune =
    paravent tune examples/ambush --vary goblin_hp=1..30 --for victoire=65%
    paravent tune Nd6 --vary N=1..20 --for ">=30=50%"
examples-matters =
    paravent matters car-chase/chase --show escaped
    paravent matters examples/duel hp=20 --png duel.png
examples-strategy =
    paravent strategy examples/pig but=50 --seat first --grid total,second
    paravent strategy examples/push need=2
examples-unfold =
    paravent unfold car-chase/chase
    paravent unfold car-chase/chase --field poursuivant.distance --png distance.png
examples-publish =
    paravent publish examples/ambush embuscade.html
    paravent publish car-chase/chase poursuite.html --with maison.toml --as joueur
study-so-far = { $doing } (Ctrl-C s’arrête ici)
tune-saved-overlay = Gardé dans { $file }. Pour s’en servir : --with { $file }
tune-saved-scenario = Gardé dans { $file }. Un paramètre a varié, c’est donc un scénario : paravent odds { $file }
tune-nothing-to-save = Seule la procédure d’un livret a des paramètres et des réglages à garder dans un fichier.
publish-which-file = Nommez la page à écrire, par exemple : paravent publish car-chase/chase poursuite.html
publish-file-taken = { $file } contient autre chose qu’une page publiée par Paravent, et n’a pas été touché. Donnez un autre nom.
publish-plays = La page peut se jouer : elle contient donc tout le livret, secrets compris. --no-play en écrit une qui ne fait que se lire.
variants-so-far = { $done } variantes sur { $count }
audit-so-far = Essai de { $name } (Ctrl-C pour s’arrêter là)
check-findings = { $count ->
    [one] Un point à méditer. La commande qui le suit le met en évidence.
    *[other] { $count } points à méditer. La commande sous chacun le met en évidence.
    }
check-journal = Les règles actuelles rejouent les { $count } étapes telles qu’elles ont été notées.
check-journal-too-slow = Le script a manqué de temps en rejouant l’étape { $step } : la partie n’a été vérifiée que jusque-là.
check-journal-differs = Les règles actuelles joueraient autrement { $count ->
    [one] l’étape { $steps }
    *[other] { $count } étapes, dont { $steps }
    }. La partie s’ouvre toujours telle qu’elle a été notée.
markdown-needs-rulebook = Nommez le livret à imprimer, par exemple : paravent rules car-chase --markdown
command-odds = chances
    .also = probabilités
command-odds-help = Montrer comment la partie peut finir d’ici, si chacun choisit comme à son habitude.
command-note = note
command-note-help = Écrire une remarque sur la dernière étape, ou sur une autre : note #12 trop facile.
note-empty = Faites suivre « note » de votre remarque, par exemple : note #12 trop facile
log-what-if = « paravent play FICHIER#12 » essaie une autre voie depuis l’étape 12, dans une copie. « paravent odds FICHIER#12 » en donne les probabilités.
check-partial = Rien ne semble faux dans ce qui a été essayé.
square-not-open = Impossible d’aller en { $square } maintenant : la case est bloquée, trop loin, ou hors du plan.

# Résultats, poignées et cartes
option-of = Donner les chances d’une formule sur les résultats, comme "réussites >= 2 et usure == 0". S’il n’y en a qu’un, c’est « résultat »
option-given = Ne compter que les parties où cette formule est vraie
value-of-of = FORMULE
value-of-given = FORMULE
odds-truncated-in-rule = Un dé explosif a été arrêté dans { $share } des parties au plus.
advice-share = fréquence
advice-keep = ★ Le mieux à garder : { $dice } (valeur { $worth }).
ask-keep = Tapez les faces à garder, « tous » ou « aucun ». Entrée garde : { $dice }.
keep-all = tous
keep-none = aucun
keep-not-shown = Aucun autre dé ne montre « { $face } ». Tapez la face une fois par dé gardé.
ask-named-faces = { $purpose } : { $name }. { $count ->
    [one] Tapez son numéro ou son nom, ou Entrée pour laisser faire le hasard.
   *[other] Tapez les { $count } numéros, ou les noms séparés par des virgules, ou Entrée pour lancer.
    }
