## The server

web-cannot-start = La table n’a pas pu démarrer : { $cause }.
web-port-taken = Un autre programme écoute déjà sur { $address } ({ $cause }).
web-address-not-ours = { $address } n’est pas une adresse de cette machine ({ $cause }).
web-cannot-listen = Paravent ne peut pas écouter sur { $address } : { $cause }.
web-other-port = Choisissez un autre port avec --port, ou n’en donnez pas.
    .page = {""}
web-other-proxied-port = Choisissez un autre port avec --port, et indiquez-le aussi au proxy.
    .page = {""}
web-other-folder = Choisissez un autre dossier avec --data.
    .page = {""}
web-no-network = Cet ordinateur n’est sur aucun réseau local. Rejoignez le Wi-Fi, ou le partage de connexion d’un téléphone, puis réessayez.
web-lan-is-loopback = Seul cet ordinateur peut joindre 127.0.0.1. Donnez à --lan son adresse sur le réseau, ou aucune adresse.
    .page = Seul cet ordinateur peut joindre 127.0.0.1. Relancez Paravent sans cette adresse.
web-store-failed = La base de données n’a pas pu être lue ou écrite : { $cause }.
web-host-failed = L’ordinateur du MJ n’a pas pu enregistrer ou lire ceci. Son disque est peut-être plein : prévenez le MJ.
web-store-newer = { $file } vient d’un Paravent plus récent. Mettez celui-ci à jour, ou prenez un autre dossier avec --data.
    .page = Ces tables viennent d’un Paravent plus récent. Mettez celui-ci à jour.
web-store-starting = Un autre Paravent démarre sur ce dossier de données. Réessayez dans un instant.
web-store-damaged = Le fichier qui contient vos tables est absent, vide ou abîmé. Paravent n’y a rien modifié.
web-store-no-backup = Il n’existe aucune sauvegarde de { $file }. Remettez votre propre copie en place, avec son fichier « -wal » si elle en a un. Pour repartir de zéro, renommez le dossier de données.
    .page = Il n’y a pas de sauvegarde. Remettez votre propre copie du dossier de données, ou renommez ce dossier pour repartir de zéro.
web-store-to-restore = Le fichier qui contient vos tables est absent, vide ou abîmé. Ouvrez le lien pour restaurer une sauvegarde.
web-backup-before-upgrade = Cette version doit mettre vos tables à niveau, et ne le fait pas sans sauvegarde.
web-failed = Paravent a rencontré une erreur interne. Rechargez la page.

## Refusals

web-wrong-host = Paravent ne répond pas à cette adresse. Utilisez le lien donné par le MJ.
web-wrong-origin = Cette requête ne vient pas de la page de la table.
web-too-fast = Trop de requêtes à la fois. Patientez un instant.
web-too-large = C’est trop volumineux : la limite est de { $limit } Mio.
web-not-understood = Paravent n’a pas compris cette requête. Rechargez la page.
web-dead-link = Ce lien ne fonctionne pas, ou plus. Demandez-en un nouveau au MJ.
web-by-link-only = Ce Paravent est privé. Ouvrez le lien que le MJ vous a donné ou, si vous êtes le MJ, celui que Paravent a affiché.
web-being-restored = Le MJ restaure la table à partir d’une sauvegarde. Gardez votre lien, et rechargez cette page dans quelques minutes.
web-no-such-page = Cette page n’existe pas.
web-no-such-sheet = Cette fiche n’est pas à cette table.
web-not-allowed = Votre lien ne le permet pas.
web-not-your-turn = Ce n’est pas votre tour.
web-stale = La table a avancé entre-temps : rien n’a été joué.
web-bad-name = Un nom compte de 1 à { $limit } caractères.
web-name-taken = { $name } est déjà à cette table. Choisissez un autre nom, ou demandez son lien au MJ.
web-table-full = Cette table est complète : la limite est de { $limit } joueurs.
web-no-rulebook = Gardez au moins un livret.
web-rulebook-left-out = Le MJ garde le texte de ce livret derrière son paravent.
web-bad-faces = Donnez les faces en chiffres, par exemple 3 5.
web-wrong-face-count = { $dice } ne prend pas ce nombre de faces ({ $typed }). Donnez-en une par dé, ou leur total.
web-too-many-dice = Un jet à la table compte au plus { $limit } dés.
web-too-many-asks = Trop de jets sont déjà en attente : la limite est de { $limit }.
web-remark-too-long = Ce texte est trop long : la limite est de { $limit } caractères.
web-too-many-sheets = Une table garde au plus { $limit } fiches.
web-basket-full = Un panier contient au plus { $limit } articles.
web-not-a-table = Ce n’est pas une table entière telle que Paravent l’exporte. Une partie ou une fiche s’importe depuis une table.
web-table-damaged = Le fichier de cette table est abîmé : { $cause }.

## Every page

web-skip = Aller au contenu
web-all-tables = Toutes les tables
web-switch-theme = Clair ou sombre
web-close = Fermer
web-cancel = Annuler
web-create = Créer
web-add = Ajouter
web-remove = Retirer
web-save = Enregistrer
web-apply = Appliquer
web-print = Imprimer
web-export = Exporter
web-lost = Rien ici
web-back-soon = De retour bientôt
web-needs-script = La table a besoin de JavaScript.
web-offline = Reconnexion…
web-unreachable = La table n’a pas répondu. Vérifiez le Wi-Fi, et que Paravent tourne toujours.
web-tab-play = Table
web-tab-start = Préparer
web-tab-sheets = Fiches
web-tab-players = Joueurs
web-tab-rules = Règles
web-tab-settings = Réglages
web-role-gm = Maître du jeu
web-role-screen = Écran partagé
web-the-gm = le MJ
web-the-machine = La machine
web-everyone = Tout le monde
web-player-and-gm = Ce joueur et le MJ
web-chooser-and-gm = Celui qui choisit, et le MJ
web-gm-alone = Le MJ seul
web-numbered = { $title }, partie { $number }
web-item-of = { $list }, élément { $number }
web-confirm-remove = Retirer { $name } de cette table ?

## The front door

web-welcome = La soirée commence ici
web-welcome-more = Paravent suit les règles et montre les chances. Vos joueurs vous rejoignent sur leur téléphone, sans compte.
web-your-tables = Vos tables
web-player-count = { $count ->
    [0] Pas encore de joueurs
    [one] Un joueur
   *[other] { $count } joueurs
    }
web-tables-need-key = Pour retrouver vos tables, ouvrez le lien que Paravent a affiché au démarrage.
web-tables-damaged = Vos tables sont à restaurer
web-backups = Sauvegardes
web-backups-help = Paravent garde des copies de toutes vos tables, avec leurs fiches et leurs livrets. Avant d’en restaurer une, il garde aussi l’état actuel.
web-backups-need-key = Pour restaurer une sauvegarde, ouvrez le lien que Paravent a affiché au démarrage.
web-backup-upgrade = avant une mise à niveau
web-backup-restore = avant une restauration
web-backup-failed = La dernière sauvegarde n’a pas pu être faite.
web-backup-failed-because = En cause : { $cause }.
web-backup-unusable = Cette sauvegarde a disparu ou est abîmée. Choisissez-en une autre.
web-restore = Restaurer
web-restored = La sauvegarde est restaurée. Vos tables sont revenues à leur état d’alors.
web-confirm-restore = Remettre toutes les tables dans leur état du { $time }, avec les joueurs et les liens qu’elles avaient alors ?
web-try-one = Essayez une scène
web-play-example = Jouer un exemple
web-new-table = Une nouvelle table
web-table-name = Nom de la table
web-import-table = Importer une table
web-invited-to = On vous invite à
web-your-name = Votre nom
web-join = Rejoindre la table

## Playing

web-story = Récit
web-whole-story = Tout lire
web-no-story = Il ne s’est encore rien passé.
web-earlier = Plus tôt
web-later = Plus tard
web-round = Tour { $number }
web-result = Résultat : { $outcome }.
web-ending = Résultat
web-back-to = Reprise : { $title }
web-go-back-to = Reprendre : { $title }
web-empty-for-gm = La table est prête.
web-empty-for-players = Le MJ prépare la scène.
web-your-turn = À vous
web-waiting-for = On attend { $who }
web-waiting-or-act = On attend { $who } · vous pouvez jouer à sa place
web-behind-the-screen = Le MJ lance les dés derrière son paravent.
web-play-round = Jouer ce tour
web-roll-for = { $purpose } : { $dice }
web-face-of = Face du { $die } numéro { $number }
web-faces = Faces
web-use-faces = Valider
web-total-of = Total de { $dice }, { $bonus ->
    [yes] bonus ou malus compris
   *[no] sans rien y ajouter
    }
web-use-total = Prendre ce total
web-out-of-sight = Un joueur agit à l’abri des regards.
web-roll-for-me = Lancer pour moi
web-see-rule = Règle { $clause } ({ $provenance })
web-seen-by-gm = MJ seul
web-seen-by-two = en privé
web-positions = Positions
web-map = Le plan. La case de chaque personnage figure sur sa carte, et les cases à portée sont listées sous la question.
web-tap-the-map = Ou touchez une case ou un personnage
web-look-there = Voir
web-this-square = Cette case
web-easy-reach = atteinte sans jet
web-hard-reach = demande un jet
web-within-reach = peut être choisie
web-zoom-in = Agrandir le plan
web-zoom-out = Réduire le plan
web-yours = vous
web-you-play = Vous jouez
web-rulebook-edited = Le livret a été modifié depuis le début de cette partie. Avec les nouvelles règles, l’étape en cours recommence.
web-update-game = Continuer avec les nouvelles règles

## Dice

web-dice-bar = Barre de dés
web-dice = Dés
web-purpose = Pour quoi ?
web-roll = Lancer
web-in-secret = En secret
web-to-gm-only = Au MJ seul
web-rolled = { $who } lance { $dice } : { $total }.
web-rolled-for = { $who } lance { $dice } ({ $purpose }) : { $total }.
web-by-hand = { $text }, avec de vrais dés
web-other-dialect = C’est la notation de { $tools }. Elle ne se lance pas ici, mais la page des probabilités sait la lire, sous « Exemples et dialectes ».
web-other-dialect-write = C’est la notation de { $tools }. Ici, écrivez { $dice }.
web-ask-roll = Demander un jet
web-ask = Demander
web-who = Qui
web-every-player = Tous les joueurs
web-result-seen-by = Qui voit le résultat
web-gm-asks = Le MJ vous demande un jet
web-faces-if-real = Vrais dés : 3 5
web-faces-or-total = Avec de vrais dés, tapez chaque face : Paravent ajoute l’éventuel bonus. Pour plusieurs dés, vous pouvez aussi taper le total, { $bonus ->
    [yes] bonus ou malus compris
   *[no] sans rien y ajouter
    }.
web-withdraw = Y renoncer

## The GM’s tools

web-undo = Annuler
web-last-action = La dernière action
web-title-and-result = { $title } : { $result }
web-test-undone = Annulé : { $title }
web-run-on = Dérouler
web-run-on-help = Répéter les mêmes choix jusqu’à ce qu’il se passe quelque chose
web-override = Intervenir
web-override-state = La situation
web-override-inputs = Les acteurs et le décor
web-override-rules = Changer les règles
web-override-rules-help = Elles valent pour la suite de cette partie, et pour elle seule.
web-override-renewed = Voici la nouvelle situation, avec ce que vous aviez saisi. Vérifiez, puis confirmez.
web-end-game = Arrêter la partie
web-reason = Pourquoi ? (facultatif)
web-add-group = Ajouter : { $group }
web-seats = Camps
web-seats-in-secret = Vous jouez tous les camps tant que vous ne montrez pas cette scène.
web-reveal = La montrer aux joueurs
web-who-rolls = Qui lance
web-roll-now = Paravent, tout de suite
web-let-players-roll = Les joueurs peuvent faire ce jet eux-mêmes
web-players-can-roll = Les joueurs peuvent lancer
web-you-can-roll = Vous pouvez lancer
web-player-typed = { $who } a saisi : { $inputs }.
web-input-typed = { $value } pour « { $key } »
web-real-dice = Je lance de vrais dés

## Starting

web-start-something = Préparer une scène ou un jet
web-next-scene = Scène suivante
web-start = Commencer
web-game-name = Nom (vu des joueurs)
web-with-preset = Avec la variante « { $name } »
web-secret-hides-game = La partie « { $title } » sera mise de côté : les joueurs ne verront plus de partie tant que vous n’aurez pas montré celle-ci, ou repris l’autre.
web-unfinished = Parties en suspens
web-import-game = Ouvrir une partie ou un scénario
web-more-options = Plus d’options
web-changed-count = { $count ->
    [one] { $count } modifié
   *[other] { $count } modifiés
    }
web-undo-edit = Annuler
web-clear-form = Repartir de zéro
web-new-item = Nom à ajouter
web-remove-item = Retirer : { $item }
web-put-back = Remettre : { $item }
web-list-full = Cette liste est pleine : la limite est de { $limit }.
web-show-problem = Il y a quelque chose à corriger. Voir
web-at-line = Ligne { $line }
web-start-from = Point de départ
web-setup-name = Nom de cette mise en place
web-keep-setup = La garder
web-setup-kept = Votre mise en place.
web-setup-is-kept = Elle est gardée, en haut de cette page. En garder une autre sous ce nom la remplace.
web-confirm-forget-setup = Oublier la mise en place « { $name } » ?
web-setup-too-large = Cette mise en place est trop volumineuse : la limite est de { $limit } Kio.
web-too-many-setups = Une table garde { $limit } mises en place au plus. Retirez-en d’abord une.
web-aboard = Dans { $vehicle }
web-place-on-map = Placer sur le plan
web-plan-help = Choisissez un terrain, puis touchez une case ou tracez un rectangle.
web-plan-pieces-help = Faites glisser un pion, ou choisissez-le sous le plan et touchez sa case.
web-plan-keys = Le plan. Les flèches vont de case en case, et Entrée peint, prend ou pose. Maj et les flèches couvrent un rectangle.
web-plan-tools = Terrains
web-plan-pieces = Pions
web-plan-move = Déplacer
web-plan-rows = Lignes
web-plan-columns = Colonnes
web-plan-smaller = Réduire
web-plan-larger = Agrandir
web-plan-placing = % : touchez une case, ou un véhicule pour y monter.
web-plan-turning = % : touchez une case pour l’avant, ou le véhicule lui-même pour le tourner.
web-fill-in = Remplissez les champs pour voir ce qui en résulterait.
web-odds = Chances
web-odds-exact = Calcul exact.
web-odds-bounded = Chaque chance peut être sous-estimée de { $gap } au plus.
web-odds-simulated = Estimé sur { $runs } { $runs ->
    [one] essai
    *[other] essais
    }, à { $margin } près.{ $unfinished ->
    [yes] {" "}{ $share } n’ont jamais pris fin.
    *[no] {""}
    }
web-odds-some = Seuls les résultats les plus probables sont montrés.
web-odds-mean = Moyenne : { $figure }.
web-odds-rounds = Environ { $figure } tours.

## In a browser

web-welcome-in-browser = Paravent suit les règles et montre les chances. Il tourne dans ce navigateur, sans compte et sans rien installer.
web-kept-in-browser = Vos tables sont gardées dans ce navigateur, sur cet appareil. Rien n’est envoyé ailleurs, et supprimer les données de ce site les efface.
web-kept-lasting = Le navigateur s’est engagé à ne jamais les effacer de lui-même.
web-kept-until-short = Le navigateur peut aussi les effacer s’il manque de place, ou après un temps sans visite.
web-kept-export = Pour en garder une copie, exportez chaque table depuis ses réglages. Le Paravent installé ouvre aussi ce fichier.
web-browser-full = Ce navigateur n’a plus de place : ceci n’a pas été fait. Rien d’autre n’est perdu. Exportez puis supprimez une table, ou libérez de l’espace, et réessayez.
web-browser-refuses = Ce navigateur refuse d’enregistrer ou de lire vos tables : ceci n’a pas été fait. Autorisez ce site à garder des données, ou quittez la navigation privée.
web-browser-newer = Un Paravent plus récent a enregistré cette table. Rechargez la page avec une connexion pour l’obtenir.
web-not-in-browser = Cette table n’est pas dans ce navigateur. Une table reste sur l’appareil où elle a été créée : exportez-la là-bas, puis importez-la ici.
web-on-trial = Vous essayez une règle reçue par un lien. Vos propres tables n’en sont pas changées, et celle-ci disparaît avec l’onglet.
web-in-file = Cette page fonctionne sans réseau, et ne garde rien si vous la quittez ou la rechargez. Pour garder une partie, exportez la table depuis les réglages.
web-kept-elsewhere = Un autre onglet a déjà gardé cette table, sans ce qui a été joué ici. Pour garder aussi celle-ci, exportez-la depuis les Réglages, puis importez-la sur la page d’accueil.
web-keep-trial = Garder parmi mes tables
web-one-device = Un seul appareil, qui circule
web-one-device-help = Ajoutez vos joueurs ci-dessous et donnez-leur des camps. Chaque page propose alors de passer l’appareil, et ne montre à chacun que ce qu’il peut voir. Pour jouer chacun sur son téléphone, exportez la table et ouvrez-la dans le Paravent installé.
web-join-from-tab = Rejoindre depuis un autre onglet
web-pass-to = Passer l’appareil à
web-curtain = Passez l’appareil à { $name }
web-curtain-gm = Passez l’appareil au MJ
web-curtain-help = L’écran suivant peut montrer des secrets. Les autres regardent ailleurs.
web-curtain-open = Je suis { $name }
web-curtain-open-gm = Je suis le MJ
web-share = Partager
web-share-link = Le lien
web-share-help = Qui ouvre ce lien voit la règle et ses chances, et peut la jouer. Le lien porte vos valeurs et vos règles maison. D’une fiche, il porte ce que prend la règle, chiffres secrets compris, mais aucun texte secret.
web-share-rulebook = Il porte aussi tout le livret, secrets compris.
web-share-long = Il compte { $count } caractères. Certains forums et messageries coupent un lien aussi long. Envoyez-y plutôt un fichier jouable : à l’atelier, appuyez sur « Publier une page ».

## Players

web-invite = Inviter des joueurs
web-add-players = Ajouter des joueurs
web-only-this-machine = Seul cet ordinateur accède à la table
web-invite-help = Ouvrez-la à votre réseau local, et vos joueurs la rejoignent en scannant un code. Il ne leur faut ni compte ni application.
web-join-from-here = Rejoindre depuis cet ordinateur
web-open-network-warning = Tout appareil de votre réseau local pourra joindre Paravent jusqu’à ce que vous le refermiez ou le quittiez, et n’entrera à une table qu’avec l’un de ses liens. La connexion n’est pas chiffrée : choisissez un réseau de confiance. Votre pare-feu peut demander une autorisation.
web-open-network = Ouvrir au réseau local
web-close-network = Fermer au réseau
web-look-again = J’ai changé de réseau
web-qr-code = Le lien, en code QR
web-scan-to-join = Scannez pour rejoindre
web-scan-help = Chaque joueur vise le code avec l’appareil photo de son téléphone, puis tape son nom.
web-send-to-join = Envoyez ce lien à vos joueurs
web-send-help = Chaque joueur l’ouvre, ou scanne le code, puis tape son nom. Quiconque l’a peut rejoindre la table : révoquez-le quand tout le monde est là.
web-copy-link = Copier le lien
web-link-copied = Copié
web-cannot-connect = Un téléphone ne se connecte pas ?
web-advice-wifi = Vérifiez qu’il est sur le même Wi-Fi que cet ordinateur, et non en données mobiles.
web-advice-firewall = Autorisez Paravent dans le pare-feu de cet ordinateur. Sous Windows, déclarez le réseau comme privé.
web-advice-guest = Les réseaux publics ou invités isolent souvent les appareils. Connectez tout le monde, et cet ordinateur, au partage de connexion d’un téléphone.
web-advice-vpn = Coupez tout VPN, sur le téléphone comme ici.
web-advice-other = Essayez l’autre adresse de cet ordinateur :
web-at-the-table = Autour de la table
web-no-players = Personne n’a encore rejoint la table.
web-player-name = Nom d’un joueur
web-seats-help = Attribuez les camps en lançant une scène, ou à la table une fois qu’elle a commencé. Une fiche se donne depuis sa page.
web-their-link = Son lien
web-own-link-help = Quiconque a ce lien joue à la place de ce joueur.
web-revoke = Révoquer
web-confirm-revoke = Ce lien cessera aussitôt de fonctionner, et un nouveau le remplacera.
web-screen-help = Pour un téléviseur ou un projecteur : il montre ce que tous peuvent voir, et ne permet aucune action.

## Settings

web-odds-seen-by = Qui voit les chances d’un choix
web-rulebooks = Livrets
web-rulebooks-help = Les joueurs peuvent lire ceux qui sont cochés. Vous pouvez tous les lancer.
web-text-for-gm = Les joueurs ne peuvent pas le lire
web-house-rules = Règles maison
web-other-house-rules = Les autres règles maison
web-house-rules-count = { $count ->
    [0] Règles maison
   *[other] Règles maison ({ $count })
    }
web-house-rules-help = Ces règles valent pour les parties et les fiches que vous créerez désormais. Une fiche existante peut les prendre depuis sa page.
web-reset-rules = Revenir à celles du livret
web-confirm-reset = Abandonner toutes vos règles maison pour ce livret ?
web-files = Parties et fichiers
web-files-help = Un journal est une partie, que tout Paravent sait ouvrir. Les journaux et le fichier de la table contiennent vos secrets : gardez-les pour vous.
web-game-names-help = Vous pouvez nommer ici chaque partie. Les joueurs voient le nom de celles qui leur sont visibles.
web-name-of = Un nom pour : { $game }
web-with-player = { $what } ({ $who })
web-game-over = Terminée
web-game-under-way = En cours
web-put-on-table = Remettre sur la table
web-on-table = Sur la table
web-journal = Journal
web-export-table = Exporter toute la table
web-export-leaves-out = L’export laissera de côté ce que Paravent ne peut pas trouver ou lire : { $missing }.
web-missing-sheet = la fiche « { $name } »
web-missing-rulebook = le livret « { $name } »
web-missing-file = le fichier « { $name } »
web-delete-table = Supprimer cette table
web-confirm-delete = Supprimer définitivement cette table, ses parties et son récit ?

## Sheets

web-no-sheets = Il n’y a pas encore de fiche.
web-played-without-sheets = Sans fiche, on joue avec les valeurs par défaut et rien n’est conservé. Créez-en une, puis choisissez-la dans Préparer.
web-new-sheet = Une nouvelle fiche
web-import-sheet = Importer une fiche
web-import-copy = Importer la copie du joueur
web-played-by = Jouée par
web-half-open = Vu de la table
web-half-own = Les secrets du joueur
web-half-gm = Pour le MJ seul
web-other-acts = Autres actions
web-ledger = Registre
web-ledger-cut = Les écritures plus anciennes sont dans le fichier exporté.
web-forced = Le MJ passe outre : { $rule }
web-force = Même contre les règles
web-do-it = Confirmer
web-undo-act = Annuler cette action
web-do-it-alone = Confirmer à part
web-after-basket = Avec le panier
web-without-basket = À part, sans le panier
web-not-for-basket = Cela ne peut pas attendre dans un panier, qui ne prend que les actions d’une seule fiche. Confirmez-le à part.
web-sheet-changed = La fiche, son panier ou un prix a changé depuis l’affichage de ces montants. Si vous aviez déjà confirmé, veillez à ne pas le faire deux fois.
web-latest-entry = Dernière écriture du registre : { $text }
web-new-figures = Actualiser les montants
web-sheets-changed = Vous avez une nouvelle fiche depuis l’affichage de ce formulaire. Si vous aviez déjà appuyé sur Créer, elle est dans Fiches.
web-give-to = Donner à
web-sheet-too-few = Choisissez à qui donner : tout autre personnage de ces règles dont vous voyez la fiche.
web-sheet-undo-shared = La dernière action a aussi modifié la fiche de { $others }. Le MJ peut l’annuler sur toutes à la fois, en les cochant, tant qu’elle est la dernière de chacune.
web-sheet-settings = Règles maison
web-about-act-settings = Elles valent désormais pour cette fiche. Ce qui a été payé ne change pas.
web-take-house-rules = Partir des règles maison de cette table
web-settings-unchanged = La fiche a déjà ces règles. Modifiez-en une pour voir son effet.
web-about-act-import-copy = Ce que voit la table et les secrets du joueur deviennent ceux de la copie. La partie du MJ et le registre restent.
web-copy-unchanged = La copie ne change rien.
web-copy-breaks-rules = Cette copie enfreint les règles : seul le MJ peut l’importer.
web-players-sheet = Édition du joueur
web-whole-table = Toute la table
web-readers-own = Joueur et MJ
web-readers-gm = MJ seulement
web-more-about = Autres actions : { $name }
web-one-less = { $name } : un de moins
web-one-more = { $name } : un de plus
web-named-value = { $name } : { $value }
web-pick-a-ware = Choisissez dans la liste, ou tapez pour y chercher.
web-more-wares = Et { $count } de plus : tapez quelques lettres pour les trouver.
web-sheet-needs-rulebook = Cette fiche est faite pour le livret « { $name } », que cette table n’a pas. Le MJ doit d’abord l’ajouter dans la Bibliothèque.
web-read-by-player = lu par le joueur
web-read-by-table = lu par tous
web-together-with = Avec
web-basket = Panier
web-put-in-basket = Mettre au panier
web-settle-basket = Valider le panier
web-sheet-says = { $name } · { $text }
web-sheet-undone = { $name } · annulé : { $text }
web-named-undone = Annulé : { $text }
web-amount-gained = { $account } +{ $amount }
web-amount-lost = { $account } { $amount }
web-amounts-undone = N’est plus compté : { $amounts }
web-row-added = Ajout : { $row }
web-row-removed = Retrait : { $row }
web-row-changed = { $before } → { $after }

## Dice odds

web-dice-odds = Probabilités des dés
web-dice-odds-help = Tapez n’importe quels dés ou collez un programme AnyDice, et voyez leurs chances exactes, seuls ou côte à côte.
web-see-dice-odds = Comparer des dés
web-expression = Dés, expression { $number }
web-compare-with = Comparer avec…
web-type-dice = Tapez des dés, par exemple 2d6+3 ou 4d6kh3, ou collez un programme AnyDice.
web-too-many-expressions = La page compare { $limit } expressions au plus.
web-too-many-outputs = La page affiche { $limit } sorties au plus. Raccourcissez les boucles du programme.
web-too-many-results = La page affiche { $limit } résultats différents au plus. Prenez moins de dés, ou de plus petits.
web-dice-or-program = 2d6+3, ou un programme AnyDice
web-program-read = { $count ->
    [0] Un programme AnyDice, encore sans sortie. Ajoutez une ligne comme : output 3d6
    [one] Un programme AnyDice à 1 sortie
   *[other] Un programme AnyDice à { $count } sorties
    }
web-only-empty-outputs = Aucune sortie n’a de résultat. Une fonction s’est peut-être terminée sans « result », ou a dépassé la profondeur d’appel maximale.
web-no-results = Aucun résultat
web-summary = Résumé
web-summary-help = Chaque trait va du plus petit résultat au plus grand. Le rond marque la moyenne, et la partie épaisse s’en écarte d’un écart type au plus.
web-transposed = Transposé
web-lowest-result = Minimum
web-highest-result = Maximum
web-example-program = Un programme AnyDice
web-examples-and-dialects = Exemples et dialectes
web-example-advantage = Avantage
web-example-abilities = Caractéristiques
web-example-successes = Compter les succès
web-example-exploding = Dés explosifs
web-example-test = Atteindre un seuil
web-example-fate = Dés Fate
web-dialect = Lire les dés comme dans
web-chance-shown = Ce qui est affiché
web-exactly = Exactement
web-at-least = Au moins
web-at-most = Au plus
web-total = Total
web-one-total = Les chances d’un total précis
web-not-a-total = Tapez un nombre, comme 12.
web-one-in = 1 sur { $count }
web-mean = Moyenne
web-deviation = Écart type
web-median = Médiane
web-middle-half = Un jet sur deux
web-nine-in-ten = Neuf jets sur dix
web-chart = Le graphique des chances. Les tableaux qui suivent en donnent les chiffres.
web-share-address = Pour partager, copiez l’adresse de la page.
web-dice-estimated = Trop lourd pour un calcul immédiat : estimé sur { $runs } jets.
web-dice-truncated = Les dés explosifs ont été arrêtés avant la fin dans { $share } des jets.
## Best play, what if, and the designer's bench

web-advice = Conseils
web-advice-help = Montrer le score attendu de chaque choix, si chacun joue ensuite au mieux. Avec ±, il est tiré de parties d’essai
web-worth = valeur
web-worth-best = ★ idéal
web-what-if = Et si…
web-what-if-help = Choisissez une étape pour voir les chances juste avant, l’annoter, ou rejouer à partir de là dans une copie.
web-step = Étape { $number }
web-odds-before-step = Les chances juste avant
web-other-rules = Avec d’autres règles
web-branch = Rejouer à partir d’ici
web-a-branch = Et si…
web-branch-title = Et si… { $title }
web-branch-of = Bifurque de la partie { $number } à l’étape { $step }
web-branch-help = La partie d’origine est conservée.
web-note = Une note, pour vous seulement
web-add-note = Ajouter la note
web-workbench = Atelier
web-to-workbench = L’étudier à l’atelier
web-to-odds = Chances et questions ↓
web-workbench-help = Changez une règle et voyez bouger les chances. La table garde ses règles tant que vous n’adoptez pas celles-ci.
web-the-rules = Les règles
web-the-situation = La situation
web-try-variant = Jouer avec ces règles
web-confirm-set-aside = La scène en cours sera mise de côté, sur tous les écrans. Continuer ?
web-played-in-secret = Un de ses paramètres est secret : personne d’autre que vous ne la verra jouée.
web-adopt-variant = Les adopter à cette table
web-save-overlay = Enregistrer ces règles dans un fichier
web-import-overlay = Charger un fichier de réglages
web-against-default = En gris, les règles par défaut.
web-was-mean = Moyenne : { $now }, contre { $before }.
web-was-rounds = Environ { $now } tours, contre { $before }.
web-compare = Comparer
web-audit = Auditer
web-axis-down = Faire varier
web-axis-across = Et aussi
web-axis-values = Valeurs
web-axis-from = De
web-axis-to = À
web-axis-step = Pas
web-axis-value = Valeur { $number }
web-working = Calcul en cours. Cela peut prendre quelques secondes.
web-first-figures = Ce sont de premiers chiffres. De plus précis arrivent.
web-odds-proven = (prouvé : de { $from } à { $to })
web-questions = Poser une question
web-question-tune = Atteindre un objectif
web-question-matters = Qu’est-ce qui pèse le plus ?
web-question-strategy = Quel est le meilleur jeu ?
web-question-unfold = Comment cela se déroule-t-il ?
web-question-post = Partager les chances
web-question-publish = Publier une page
web-tune-help = Indiquez ce que vous visez, et ce qui peut changer pour y arriver.
web-aim-for = Viser
web-aim-also = Et viser aussi
web-aim-value = Objectif
web-figure-to-aim-at = { $figure }{ $share ->
    [yes] , en %
    *[no] {""}
    }
web-use-values = Prendre ces valeurs
web-which-figure = Pour quelle mesure
web-whose-play = Pour qui
web-grid-across = En colonnes
web-grid-down = En lignes
web-follow-feature = Suivre aussi
web-the-figures = Les chiffres
web-copy-markdown = Copier en Markdown
web-copy-bbcode = Copier en BBCode
web-copied = Copié
web-publish-help = La page est prête : la règle, ses chances, et leur évolution selon ce qui pèse le plus. C’est un seul fichier, qui se lit bien sur un téléphone comme sur papier.
web-playable-help = La page jouable permet aussi de jouer la règle et de recalculer ses chances, depuis un disque ou dans un blog. Elle pèse quelques mégaoctets, et contient tout le livret, secrets compris.
web-save-playable = L’enregistrer jouable
web-save-page = Enregistrer la page
web-audit-nothing = L’audit n’a rien trouvé à signaler.
web-show-example = Voir l’exemple
web-replay-example = Le jouer
web-players-edition = Édition des joueurs

## The library

web-odds-usual = Chacun suit sa tactique habituelle.
web-tab-library = Bibliothèque
web-edit = Modifier
web-random-tables = Tables aléatoires
web-random-tables-help = Collez-en une depuis un livre, ou apportez le fichier où vous la gardez. Vous pourrez y faire un jet en pleine partie.
web-simple-rules = Règles et fiches simples
web-simple-rules-help = Un jet et ses résultats, ou une fiche de personnage, décrits dans un formulaire. Il n’y a rien à programmer.
web-scripted-rulebooks = Livrets scriptés
web-scripted-rulebooks-help = Des scènes entières, avec leurs tours et leurs choix, écrites en Luau. Un nouveau livret part d’un petit exemple qui fonctionne.
web-shelf = Exemples
web-shelf-help = Chacun montre ses chances, quand tout le monde joue comme d’habitude. Celui que vous jouez ou copiez rejoint votre bibliothèque.
web-shelf-rulebooks = Jeux et mécaniques
web-shelf-tables = Des tables pour toutes les soirées
web-sample-play = Jouer
web-sample-roll = Tirer
web-sample-copy = Copier et modifier
web-sample-button = { $action } : { $name }
web-sample-chart = Les chances de chaque résultat. Le plus probable est { $name }, à { $chance }.

## Random tables

web-add-table = Ajouter une table aléatoire
web-edit-table = Modifier une table aléatoire
web-edit-table-help = Une correction vaut aussi pour les tables de la bibliothèque qui appellent celle-ci, et pour celles qu’elle appelle.
web-table-size = { $dice } · { $rows ->
    [one] { $rows } entrée
    *[other] { $rows } entrées
    }
web-paste-table = Collez-la ou tapez-la
web-paste-example = d6 Météo / 1-3 Ciel dégagé / 4-5 Pluie pendant [[1d4]] heures / 6 Orage
web-pasted-table = Ma table
web-choose-file = Ou choisir un fichier
web-table-formats = Markdown, CSV, TSV, xlsx, ods, texte brut, ou un export de Foundry, Roll20 ou Datasworn. Vous pouvez aussi déposer le fichier sur cette page.
web-name-optional = Nom (facultatif)
web-preview-help = Votre table s’affichera ici telle que Paravent la lit, avec la chance de chaque entrée.
web-keep-table = Garder cette table
web-tables-found = { $count } tables
web-keep-ticked = Garder celles cochées
web-no-table-ticked = Il n’y a aucune table à garder. Cochez-en au moins une.
web-too-many-tables = La bibliothèque garde { $limit } tables aléatoires au plus, pour { $size } Mio en tout.
web-table-is-no-game = Ce n’est ni une partie enregistrée ni un scénario. Une table aléatoire s’ajoute depuis la bibliothèque.
web-on-line = Ligne { $line } : { $text }
web-more-warnings = { $count ->
    [one] Et un autre avertissement.
    *[other] Et { $count } autres avertissements.
    }
web-more-rows = { $count ->
    [one] Et une autre entrée.
    *[other] Et { $count } autres entrées.
    }
web-chance = Chance
web-roll-on = Jet sur une table
web-modifier = Modificateur
web-drawn-by = { $who } tire sur { $table } : { $result }
web-drawn = { $table } : { $result }

## Scripted rulebooks

web-rulebook-name = Nom d’un nouveau livret
web-load-files = Charger un zip ou des fichiers
web-load-folder = Charger un dossier
web-link-folder = Suivre un dossier de cet ordinateur
web-link-folder-help = Il n’est pas copié. Modifiez-le dans votre éditeur : la table reprend chaque changement.
web-folder-path = Chemin du dossier
web-link-it = Le suivre
web-link-needs-key = Pour suivre un dossier, ouvrez d’abord dans ce navigateur le lien que Paravent a affiché au démarrage.
web-not-a-rulebook = Il n’y a pas de rules.luau dans « { $folder } ». Donnez le chemin complet du dossier du livret.
web-no-script = Il n’y a pas de script ici. Un livret a besoin d’un fichier nommé rules.luau.
web-several-scripts = Il y a plusieurs livrets ici. Chargez-les un par un.
web-zip-damaged = Cette archive zip est illisible. Refaites-la, sans mot de passe.
web-too-many-rulebooks = Une table garde { $limit } livrets à vous au plus.
web-rulebook-broken = Il ne se charge pas. Ouvrez-le pour voir pourquoi.
web-script-failed = Le script du livret a rencontré une erreur : rien n’a été joué. Le MJ peut la voir en agissant à votre place.
web-file-rules-luau = les règles
web-file-rules-toml = titre, réglages et tables
web-file-en-toml = traduction anglaise
web-file-fr-toml = traduction française
web-game-keeps-rules = Une partie en cours garde les règles de son début, tant que vous ne la mettez pas à jour depuis la table.
web-folder-followed = Cette page suit tout changement des fichiers de
web-saved = Enregistré
web-unsaved = Pas encore enregistré. Le jouer ou le télécharger l’enregistre d’abord.
web-lapsed-rules = { $count ->
    [one] Cette règle maison ne correspond plus au livret et n’est pas appliquée : { $rules }. Enregistrer à nouveau les règles maison l’efface.
   *[other] Ces règles maison ne correspondent plus au livret et ne sont pas appliquées : { $rules }. Enregistrer à nouveau les règles maison les efface.
    }
web-drop-draft = Abandonner les modifications
web-conflict = Un fichier que vous modifiez a aussi été changé ailleurs. Enregistrer garde votre texte ; abandonner vos modifications reprend l’autre.
web-changed-on-disk = Les fichiers viennent de changer ailleurs : rien n’a été enregistré. Vérifiez, puis enregistrez de nouveau.
web-written-by-form = Ce script vient du formulaire. Si vous le changez ici, le formulaire ne pourra plus modifier ces règles.
web-go-to-line = Aller à la ligne { $line }
web-reminder = Ce qu’un script peut appeler
web-reminder-roll = Le total de n’importe quels dés.
web-reminder-draw = Une entrée d’une table de rules.toml.
web-reminder-choose = Le choix de celui qui joue ce camp.
web-reminder-say = Une ligne du récit.
web-reminder-cite = La clause et le calcul de la ligne suivante.
web-reminder-happens = L’un des enjeux, dont les chances s’affichent à côté de chaque choix.
web-editor-keys = Tab indente, et Maj+Tab fait l’inverse. Pour quitter le texte au clavier, appuyez sur Échap puis sur Tab.
web-reminder-round = Commence un tour.
web-reminder-settings = Une valeur sous [settings], dans rules.toml.

## The rule form

web-add-rule = Écrire une règle
web-my-house-rules = Mes règles maison
web-sketch-title = Son nom
web-sketch-title-example = Forcer une porte
web-sketch-text = La règle en toutes lettres (facultatif)
web-sketch-text-example = Quand vous enfoncez une porte, lancez les dés et ajoutez votre talent.
web-sketch-inputs = Valeurs
web-sketch-inputs-help = Les nombres à donner chaque fois que la règle est jouée.
web-sketch-inputs-name = Nom
web-sketch-inputs-number = D’habitude
web-sketch-inputs-more = Une autre valeur
web-sketch-roll = Jet
web-sketch-roll-hint = Écrivez des dés et le nom de vos valeurs : 2d6 + talent, ou (talent)d10>=8 pour lancer autant de dés.
web-sketch-reading = D’habitude : { $reading }.
web-sketch-unused = Le jet n’utilise pas « { $name } ».
web-sketch-bands = Résultats
web-sketch-bands-help = Si vous les laissez tous vides, le résultat est le total.
web-sketch-bands-number = Total jusqu’à
web-sketch-bands-name = Résultat
web-sketch-bands-more = Un autre résultat
web-sketch-above = Au-delà
web-sketch-skill = talent
web-sketch-failure = Échec
web-sketch-cost = Réussite, à un prix
web-sketch-success = Réussite
web-sketch-bad-input = « { $name } » ne peut pas nommer une valeur. Prenez un mot qui ne ressemble pas à des dés.
web-sketch-input-twice = Deux valeurs s’appellent « { $name } ».
web-sketch-bad-number = « { $name } » demande un nombre entier entre −1 000 000 et 1 000 000, ce que « { $text } » n’est pas.
web-sketch-band-unfinished = Donnez à chaque résultat son total le plus haut, et nommez le résultat au-delà.
web-sketch-band-twice = Deux résultats vont jusqu’à { $total }.
web-sketch-name-taken = Il y a déjà une règle nommée « { $name } ».
web-sheet-not-written = C’est joué, mais cela n’a pas pu être noté sur la fiche. Prévenez le MJ.
web-sketch-counts = Faces à compter (facultatif)
web-sketch-counts-help = Chaque décompte est un résultat à part, comme les réussites sur 6 et les fléaux sur 1. Notez ses faces 6, 5-6 ou 8+.
web-sketch-counts-name = Nom
web-sketch-counts-number = Faces
web-sketch-counts-more = Un autre décompte
web-sketch-bad-count = Il faut au décompte « { $name } » un nom à lui, et des faces comme 6, 5-6 ou 8+.

## The sheet form

web-add-sheet-kind = Concevoir une fiche
web-sheet-sketch-title-example = Aventurier
web-sheet-sketch-shared = Qui a une telle fiche
web-sheet-sketch-of-character = Chaque personnage
web-sheet-sketch-of-table = Toute la table, pour sa campagne
web-sheet-sketch-lines = Ce qu’elle contient
web-sheet-sketch-lines-help = Toute fiche a déjà son nom. Pour retirer un champ, videz son nom : les fiches existantes gardent ce qu’il contenait.
web-sheet-sketch-no-rules = Dès que vous aurez une règle, il suffira de toucher un nombre pour la jouer.
web-sheet-sketch-line = Champ
web-sheet-sketch-more = Un autre champ
web-sheet-sketch-up = Monter : { $name }
web-sheet-sketch-down = Descendre : { $name }
web-sheet-sketch-sort = C’est
web-sheet-sketch-sort-number = Un nombre
web-sheet-sketch-sort-gauge = Une jauge
web-sheet-sketch-sort-text = Un texte
web-sheet-sketch-sort-list = Une liste
web-sheet-sketch-sort-account = Un compte
web-sheet-sketch-sort-clock = Une horloge
web-sheet-sketch-sort-flag = Oui ou non
web-sheet-sketch-seen-by = Visible par
web-sheet-sketch-seen-by-everyone = Tous
web-sheet-sketch-seen-by-player = Son joueur
web-sheet-sketch-seen-by-gm = Le MJ seul
web-sheet-sketch-start = Au départ
web-sheet-sketch-max = Maximum
web-sheet-sketch-rolls = Jet associé
web-sheet-sketch-rolls-nothing = Aucun
web-sheet-sketch-rolls-as = { $rule }, comme { $input }
web-sheet-sketch-preview = Une fiche neuve
web-sheet-sketch-strength = Force
web-sheet-sketch-health = Santé
web-sheet-sketch-gear = Équipement
web-sheet-sketch-twice = Deux champs s’appellent « { $name } ».
web-sheet-sketch-bad-max = Le maximum de « { $name } » doit valoir au moins 1.
web-sheet-sketch-name-taken = Il y a déjà une fiche nommée « { $name } ».

# Poignées, cartes, choix cachés et résultats
web-reminder-throw = Une poignée, pour interroger ses faces ou en garder.
web-reminder-deck = Une carte, qui ne retourne pas dans le paquet.
web-sealed = en secret
web-how-often = fréquence
web-die-kept = gardé
web-keep-and-throw = Relancer les autres
web-keep-help = Touchez les dés à garder.
web-keep-advice = ★ Le mieux à garder : { $dice } (valeur { $worth }).
web-tap-a-face = { $count ->
    [one] Touchez ce qui est sorti.
   *[other] Touchez ce qui est sorti sur chacun : il en reste { $count }.
    }
web-leave-to-chance = Laisser faire le hasard
web-query-of = Chances de
web-query-given = Seulement si
web-odds-best = Valeur en jouant au mieux : { $figure }.
web-odds-cut = Un dé explosif a été arrêté dans { $share } des cas au plus.
