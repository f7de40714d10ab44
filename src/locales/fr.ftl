### Every word in the window, in French. Model-translated from en.ftl, and not yet reviewed by a native speaker.

## The bar

program-name = Simon
decimal-mark = { "," }
new-game = Rejouer
pause = Pause
sound = Son
sound-off = Son coupé
no-sound = Pas de son
options = Options
games = Jeux
help = Aide
back = Retour
count-of-total = { $count } sur { $total }
practice = Essai
best = Record { $best }
best-in-practice = Record d'entraînement : { $best }
statistics = Statistiques
result-game-over = C'est fini
result-you-won = Gagné !
result-well-done = Bravo !
result-in-a-row = Justes de suite
new-best = Nouveau record !
strobe-warning = Ce jeu clignote plus de trois fois par seconde.
scroll-bar = Barre de défilement
scroll-up = Monter
scroll-down = Descendre
stepper-less = { $name } : moins
stepper-more = { $name } : plus

## The pages

status-paused = en pause
status-start = appuie sur Démarrer
start = Démarrer
status-help = aide
status-options = options
status-menu = choisis un jeu
status-kinds = choisis comment jouer
status-statistics = statistiques
status-error = ouverture impossible
status-goodbye = Au revoir, et merci d'avoir joué !
status-over-game = { $status } (pause)
paused-heading = Pause
resume = Reprendre
goodbye-heading = Au revoir
goodbye-thanks = Merci d'avoir joué
question-heading = Finir cette partie ?
question-detail = Une nouvelle partie la remplace.
question-in-full = { $heading } { $detail }
keep-playing = Continuer
error-heading = Impossible d'ouvrir
help-heading = Comment jouer
help-dropping = Tu peux déposer une liste de mots, des photos ou un plateau sur la fenêtre.
about-version = À propos de Simon { $version }
about-storage = Joueurs, réglages, parties, résultats et paquets sont gardés sur cet appareil seulement. Rien n'est envoyé, sauf ce que tu partages toi-même.
menu-heading = Choisis un jeu
menu-rules = Choisis un jeu par son image. Chaque jeu a son aide, sur sa page de pause.
options-heading = Options : { $game }
options-not-used = Les options restent comme avant. Pour les changer, appuie sur Jouer dans leur page.
play = Jouer
speed = Vitesse
speed-value = { $speed }×
speed-is-practice = À cette vitesse, c'est un essai : aucun record n'est gardé.
scores-damaged = Le fichier des scores était abîmé. Il est gardé sous { $copy }
not-saved = Pas encore enregistré. { $cause }
saved-now = Tout est maintenant enregistré.
not-changed = Rien n'a été modifié. { $cause }
status-not-saved = non enregistré
close-heading = Fermer, et perdre ce qui n’est pas enregistré ?
close-stay = Rester
close-anyway = Fermer
cause-in-file = { $file } : { $cause }
cause-full = Il n'y a plus de place. Supprime des fichiers inutiles.
cause-forbidden = Il est en lecture seule, ou appartient à quelqu'un d'autre.
cause-missing = Ce fichier ou dossier n'existe pas.
cause-file-in-the-way = Un fichier occupe la place d'un dossier. Déplace-le.
cause-folder = C'est un dossier, pas un fichier.
cause-newer = Il vient d'une version plus récente de Simon. Utilise cette version.
cause-no-storage = Le navigateur ne conserve rien pour cette page. Autorise-la à stocker des données, ou enregistre une copie sur la page Joueurs.
cause-offline = Il faut pour cela une partie de Simon qui est sur le site, et celui-ci est injoignable. Connecte-toi, puis réessaie.
cause-other = Le système indique : { $words }
player-removed = Ce joueur a été supprimé dans une autre fenêtre : plus rien n'est enregistré pour lui.
cannot-read = Impossible de lire { $cause }

## Continuing and replaying

continue = Continuer
replay-status = revu à { $speed }× : { $status }
replay-paused = à l'arrêt : { $status }
journal-is-not = { $file } n'est pas le journal d'une partie.
journal-newer = { $file } vient d'une version plus récente de simon.
journal-too-large = { $file } dépasse 64 Mio, la limite pour un journal.
journal-damaged = { $file } est abîmé à la ligne { $line }.
journal-unknown-game = { $file } vient d'un jeu absent de cette version : { $game }.
journal-bad-action = { $file } est abîmé : son jeu n'a pas d'action `{ $line }`.
journal-other-result = { $file } ne donne plus le résultat enregistré.
journal-taken = Cette partie est ouverte dans une autre fenêtre, ou y a été finie.
journal-gone = Le journal de cette partie n'est plus gardé.
journal-bad-setup = Ce journal est abîmé : la donne qu'il indique ne correspond pas à sa partie.

## Settings

settings = Réglages
status-settings = réglages
status-keys = touches
status-new-key = appuie sur la nouvelle touche
settings-reset = Rétablir
reset-heading = Rétablir les réglages ?
reset-detail = Tous les réglages et les touches de ce joueur redeviennent ceux d'origine.
setting-switch = Contacteur
setting-switch-scan = Un : défiler
setting-switch-step = Deux : pas à pas
setting-scan-time = Défilement, en secondes
setting-volume = Volume
setting-mute = Muet
setting-flash = Éclairs
setting-flash-normal = Normaux
setting-flash-gentle = Doux
setting-text = Taille du texte
setting-text-100 = 100 %
setting-text-150 = 150 %
setting-text-200 = 200 %
setting-contrast = Contraste
setting-contrast-normal = Normal
setting-contrast-high = Élevé
setting-time-limits = Temps limité
setting-repeat-delay = Délai de répétition, en ms
setting-repeat-rate = Pas de la répétition, en ms
setting-language = Langue
setting-web-address = Adresse web
setting-voice = Voix
setting-voice-rate = Débit de la voix, en %
setting-switch-click = Un clic sert de contacteur
setting-ignore-repeat = Ignorer une répétition, en ms
setting-hold-time = Temps d'appui, en ms
setting-dwell = Clic par survol, en secondes
setting-lock = Verrou enfant
setting-small-child = Pour un jeune enfant
setting-games = Jeux du menu
allowed-tiles = auto, ou un ou plusieurs parmi { $names }
setting-resume-count = Compter jusqu'à trois à la reprise
settings-switches = Contacteurs
settings-hands = Mains
settings-hearing = Son et voix
settings-seeing = Vue et lecture
settings-playing = Jeu
settings-try = Essaie ici. Appuis : { $count }
allowed-off-or = 0 pour arrêter, ou un nombre de { $least } à { $most }
status-count = { $count }
setting-unknown = il n'y a pas de réglage '{ $key }'. Les réglages sont { $names }
settings-damaged = settings.toml est abîmé, et reste tel quel tant qu'il n'est pas réparé ou supprimé : { $fault }
settings-bad-line = la ligne { $line } est ignorée. { $fault }
settings-bad-lines = les lignes { $lines } sont ignorées. Ligne { $line } : { $fault }
settings-not-toml = Ce n'est pas du TOML valide. Un mot prend des guillemets, comme dans language = "fr".
settings-set-again = Une ligne plus bas règle la même chose.
allowed-keys = une ou plusieurs touches : lettre, chiffre ou signe, Ctrl+ l'un d'eux, F1 à F24, Space, Enter, Esc, Pause, Left, Right, Up, Down, PageUp, PageDown, Backspace, Delete, Home, End ou Shift
new-key-advice = Appuie sur la nouvelle touche, ou sur Échap pour garder l'ancienne.
key-clash = { $key } sert déjà pour « { $does } ».
key-cannot-tab = Tab passe d'un bouton à l'autre, et ne peut donc pas être choisie.
key-cannot-alone = Cette touche ne peut pas être choisie seule. Tu peux tenir { key-control } et appuyer sur une lettre, un chiffre ou un signe.
key-clash-with-board = { $clash } Ce plateau s'en sert aussi, et passe en premier à ton tour.

## What a screen reader says

bar = État et boutons
say-your-turn = À toi
say-out = { $text } est éliminé
say-match = { $text }. Une paire
say-from-to = De { $first } à { $last }
read-aloud = Lire à voix haute
voice-none = Il n'y a pas de voix. Ajoutes-en une dans les réglages vocaux de cet appareil.
voice-none-on-linux = Il n'y a pas de voix. Installe speech-dispatcher et espeak-ng.
voice-none-for = Il n'y a pas de voix pour la langue « { $language } ». Ajoutes-en une dans les réglages du système.
say-bar = Barre de { $width } en colonne { $column }
say-column = Colonne { $column }
say-rows-cleared =
    { $rows ->
        [one] Une ligne, { $text }
       *[other] { $rows } lignes, { $text }
    }
say-piece = Pièce { $letter }
say-held = { $letter } en réserve
say-nothing-held = Réserve vide
say-turned =
    { $facing ->
        [up] Vers le haut, colonne { $column }
        [right] Vers la droite, colonne { $column }
        [down] Vers le bas, colonne { $column }
       *[left] Vers la gauche, colonne { $column }
    }
say-pieces = { say-piece }. { $place }. Ensuite : { $next }. { $held }
say-heights = { $piece }. Hauteurs : { $heights }

## Players

players = Joueurs
status-players = joueurs
players-heading = Qui joue ?
players-unnamed = Sans nom
players-add = Ajouter
players-compare = Comparer
players-change = { $name } : changer de joueur
players-in-address = Cette adresse est pour { $name }.
players-play-as = Jouer comme { $name }
players-rename-one = Renommer { $name }
players-remove-one = Supprimer { $name }
players-form-heading = Nom et image
players-name = Nom
players-picture = Image
players-colour = Couleur
preset = C'est pour qui ?
preset-anyone = N'importe qui
preset-child = Un petit enfant
preset-switch = Avec contacteur
preset-vision = Basse vision
players-save = Enregistrer
players-name-taken = Ce nom est déjà pris.
players-removal-heading = Retirer ce joueur ?
players-removal-detail = Les records, l'historique et les parties en cours de { $name } seront effacés.
players-keep = Garder
players-remove = Supprimer
colour-purple = violet
colour-orange = orange
colour-pink = rose
colour-teal = turquoise

## History

history = Historique
status-history = historique
status-history-of =
    { $count ->
        [one] historique de { $count } partie
       *[other] historique de { $count } parties
    }
history-heading = Historique
history-games = { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
history-more = Plus
history-empty = Chaque partie finie apparaîtra ici.
history-untimed = sans temps limité
history-option = { $name } : { $value }
history-chart = Graphique des scores par date
history-means = Chaque point est la moyenne de { $count } parties.
history-count =
    { $count ->
        [one] { $count } partie.
       *[other] { $count } parties.
    }
history-best = { history-count } Record { $best }, le { $date }.
history-latest = Dernières parties
history-result =
    { $result ->
        [won] Gagné, score { $score }
       *[other] Score { $score }
    }
history-time =
    { $result ->
        [won] Temps { $score }
       *[other] Inachevé
    }
history-watch = Revoir
result-change = Déplacer ou supprimer
result-heading = Qui a joué ?
result-about = { $game }. Score { $score }, le { $date }.
result-move = Attribuer à { $name }
result-removal-heading = Supprimer ce résultat ?
result-removal-detail = La partie du { $date } est effacée de l’historique, et ne compte plus comme record.
result-corrected = L'historique est corrigé.
history-everyone = Les records de tous

## Keys, and what they do

keys = Touches
key-enter = Entrée
key-none = Aucune
key-space = Espace
key-tab = Tab
key-escape = Échap
key-pause = Pause
key-left = Gauche
key-right = Droite
key-up = Haut
key-down = Bas
key-page-up = Pg préc
key-page-down = Pg suiv
key-backspace = Effacer
key-delete = Suppr
key-home = Début
key-end = Fin
key-mouse-left = Bouton gauche
key-mouse-right = Bouton droit
key-mouse-middle = Bouton du milieu
key-mouse-back = Bouton précédent
key-mouse-forward = Bouton suivant
key-swap = Échanger les deux
new-switch-advice = Appuie sur le contacteur : une touche ou un bouton de souris. Échap garde l'ancien.
key-shift = Maj
key-control = Ctrl
key-with-control = Ctrl+{ $key }
key-with-command = Cmd+{ $key }
does-tab = Bouton suivant
does-enter = Presser le bouton clair
intent-help = Aide
intent-new-game = Nouvelle partie
intent-options = Options
intent-menu = Jeux
intent-full-screen = Plein écran
intent-components = Lister les éléments
intent-pause = Pause, ou retour
intent-settings = Réglages
intent-status = Lire l'état à voix haute
intent-larger = Texte plus grand
intent-smaller = Texte plus petit
intent-history = Historique
intent-players = Joueurs
intent-continue = Reprendre la dernière partie
intent-replay-pause = Pause
intent-step-back = Reculer
intent-step-forward = Avancer
intent-slower = Plus lent
intent-faster = Plus vite
intent-mute = Muet
intent-quit = Quitter
intent-pad-1 = Touche verte
intent-pad-2 = Touche rouge
intent-pad-3 = Touche jaune
intent-pad-4 = Touche bleue
intent-far-red = Rouge, au jeu 3
intent-far-yellow = Jaune, au jeu 3
intent-far-blue = Bleu, au jeu 3
intent-take-back = Annuler un appui
intent-try-again = Refaire cette longueur
intent-left = À gauche
intent-right = À droite
intent-down = Tomber plus vite
intent-drop = Lâcher d'un coup
intent-turn-right = Tourner à droite
intent-turn-left = Tourner à gauche
intent-turn-half = Faire un demi-tour
intent-switch = Premier contacteur, qui appuie
intent-switch-next = Second contacteur, qui déplace l'anneau
intent-hold = Mettre en réserve
intent-pause-game = Pause

## Options that are not valid

option-unknown = il n'y a pas d'option '{ $key }'
option-not-valid = '{ $value }' n'est pas valable : { $flag } est { $allowed }
switched-on = Oui
switched-off = Non
allowed-number = un entier de { $least } à { $most }
allowed-choice = l'un de { $names }
allowed-columns = deux colonnes différentes séparées par une virgule, chacune par son numéro (dès 1) ou son titre
allowed-as-logged = la valeur de la ligne `options` d'une partie
automatic = Automatique
as-written = { $text }
own-file = Le tien
open-file = Ouvrir
open-folder = Ouvrir un dossier
file-no-dialog = Cet ordinateur n'a ouvert aucun dialogue pour choisir un fichier. Tu peux déposer le fichier sur cette fenêtre.
file-no-save-dialog = Cet ordinateur n'a pas ouvert de fenêtre pour enregistrer un fichier.
file-saved = Enregistré sous { $file }
file-not-saved = Impossible d'enregistrer. { $cause }
file-no-page = Le fichier simon.html est introuvable. Il est fourni avec les paquets et le dossier web, et va à côté du programme.
copied = Copié.
not-copied = Le presse-papiers est inaccessible. Sélectionne le texte et copie-le toi-même.
not-pasted = Il n'y a pas de texte à coller, ou sa lecture est refusée. Copies-en, puis colle-le au clavier ou dans un champ.
allowed-address = l'adresse d'une page web, comme https://school.example/simon/
allowed-file = un fichier, ou l'un de { $names }

## Every Simon game

turn-watch = regarde
turn-yours = à toi ({ $entered }/{ $length })
colour-green = vert
colour-red = rouge
colour-yellow = jaune
colour-blue = bleu
pad-green = Vert, cercle
pad-red = Rouge, triangle
pad-yellow = Jaune, étoile
pad-blue = Bleu, carré

## Classic

classic-title = Simon
classic-label = Classique
classic-summary = Regarde les éclairs, puis répète-les
classic-rules =
    Regarde les touches s'allumer en blanc, une à une. Puis appuie sur les mêmes, dans le même ordre. Quand tu en as pressé autant, tu vois si c'était juste.
    Chaque manche a une nouvelle suite, plus longue d'un pas. Avec Adapter, sa longueur reste la même après un échec, et diminue après deux.
classic-length = Longueur
classic-adapt = Adapter
classic-status = Manche { $round } : { $state }
classic-won = Bravo ! Gagné
classic-lost = Erreur, perdu
classic-next-round = Suivante
classic-try-again = Réessayer
classic-correct = Bravo !
classic-not-quite = Presque
classic-mistake = Pas { $step } : tu as mis { $pressed }, c'était { $right }
classic-step = Pas
classic-simon = Simon
classic-you = Toi

## Arcade

arcade-title = Simon Arcade
arcade-label = Arcade
arcade-summary = Le jouet de 1978, toujours plus vite
arcade-rules =
    Appuie sur JOUER, puis répète les signaux de Simon. Chaque manche en ajoute un. Une erreur, ou 5 secondes sur un signal, finit la partie. Ton score est la plus longue suite répétée. Au niveau 1, 2, 3 ou 4, tu gagnes avec 8, 14, 20 ou 31 signaux.
    Jeu 2, Tu ajoutes : répète la suite et ajoute ton propre signal. Le joueur suivant fait de même, sans que rien soit rejoué.
    Jeu 3, Ta couleur : chacun ne presse que sa couleur, quand c'est à elle. Une erreur élimine une couleur, et la dernière gagne.
    À l'envers demande chaque suite en sens inverse. Avec Son seul, les signaux s'entendent sans s'allumer.
arcade-game = Jeu
arcade-game-1 = Simon dit
arcade-game-2 = Tu ajoutes
arcade-game-3 = Ta couleur
arcade-level = Signaux pour gagner
arcade-level-1 = 8
arcade-level-2 = 14
arcade-level-3 = 20
arcade-level-4 = 31
arcade-level-endless = Sans fin
arcade-players = Joueurs
arcade-reverse = À l'envers
arcade-sound-only = Son seul
arcade-players-need-game-2 = On ne joue à tour de rôle qu'au jeu 2, Tu ajoutes.
arcade-game-2-has-no-playback = Au jeu 2, rien n'est rejoué : ni à l'envers, ni en son seul.
arcade-game-3-has-no-level = Le jeu 3 n'a pas de niveau : la dernière couleur gagne.
arcade-game-switch = Jeu
arcade-skill-switch = Niveau
arcade-play-last = Dernière
arcade-play-longest = Plus longue
arcade-needs-sound = pas de son : ce jeu en a besoin
arcade-no-sound = SANS SON
arcade-add = ajoute un signal
arcade-add-one = AJOUTE
arcade-players-turn = { $player } : { $state }
arcade-slipped = { arcade-over } ; erreur : { $player }
arcade-won = gagné, score { $score }, record { $best }
arcade-colour-won = { $colour } gagne
arcade-all-signals = Les { $count } signaux
arcade-last-colour = Le gagnant est { $colour }
arcade-waiting = appuie sur JOUER
arcade-ready = prépare-toi ({ $seconds })
arcade-over = fini, score { $score }, record { $best }
arcade-brand = SIMON
arcade-start = JOUER
arcade-best = Record
arcade-last = Dernier
arcade-best-short = Top
arcade-last-short = Der.
arcade-light-on = Voyant vert : une partie est en cours
arcade-light-off = Voyant rouge : aucune partie en cours
arcade-get-ready = Attention
arcade-watch = REGARDE
arcade-your-turn = À TOI
arcade-round = Manche { $round }
arcade-out-of-time = Le temps est écoulé
arcade-wrong-pad = C'était { $colour }

## Layout

layout-title = Simon dit
layout-label = Plateau
layout-summary = Simon sur le plateau de ton choix
layout-rules = Regarde les cases s'allumer, puis presse-les dans le même ordre. Chaque étape en ajoute une. Prends ton temps ; une erreur finit la partie.
layout-board = Plateau
layout-board-traditional = Traditionnel
layout-board-keypad = Pavé
layout-board-home-keys = Clavier
layout-waiting = appuie sur une touche
layout-status = Étape { $stage } : { $state }
layout-over = fini, étape { $stage } réussie
layout-panel = { $key }, case
layout-start = Jouer
layout-play-again = Encore
layout-show-me = Montrer

## Tetris

tetris-title = Tetris
tetris-label = Tetris
tetris-summary = Fais des lignes avec les pièces
tetris-rules =
    Guide chaque barre pour remplir une ligne. Une ligne pleine disparaît et rapporte 100 fois le niveau. Toutes les dix lignes, le niveau monte et les barres tombent plus vite.
    La partie finit quand une barre n'a plus la place d'entrer.
    { tetris-gestures }
tetris-tetromino-rules =
    Déplace et tourne chaque pièce pour remplir des lignes. Le contour montre où elle se posera. Tu peux en mettre une en réserve, une fois par pièce qui tombe.
    Une à quatre lignes d'un coup rapportent 100, 300, 500 ou 800 fois le niveau. Tu gagnes plus avec un T-spin, qui fait pivoter un T dans un trou étroit ; avec des quadruples ou des T-spins de suite ; et avec un combo de lignes.
    Toutes les dix lignes, le niveau monte. La partie finit quand les pièces atteignent le haut. Un sprint, c'est 40 lignes contre la montre.
    { tetris-gestures }
tetris-gestures = Glisse pour déplacer la pièce, et lance-la vers le bas pour la lâcher.
tetris-pieces = Pièces
tetris-pieces-bars = Barres
tetris-pieces-tetrominoes = Tétrominos
tetris-sprint = Sprint
tetris-sprint-needs-tetrominoes = Un sprint se joue avec les tétrominos. Choisis ces pièces.
tetris-sprint-over = { $status }, en { $time }
tetris-status = score { $score }, lignes { $rows }
tetris-over = fini, score { $score }, lignes { $rows }
tetris-well = Puits
tetris-next = Suite
tetris-left = Gauche
tetris-down = Bas
tetris-right = Droite
tetris-drop = Lâcher
tetris-score = Score
tetris-best = Record
tetris-rows = Lignes
tetris-level = Niveau
tetris-reached = Lignes : { $rows }. Niveau : { $level }.
tetris-switch-to = Passer à : { $pieces }
tetris-gestures-with-turn = Glisse pour déplacer la pièce, touche pour la tourner, et lance-la vers le bas pour la lâcher.
tetris-turn-left = Tourner à gauche
tetris-turn-right = Tourner à droite
tetris-hold = Réserver
tetris-held = Réserve
tetris-time = Temps
tetris-rows-left = Reste
tetris-pace = Pièces/s
tetris-back-to-back = De suite
tetris-t-spin = T-spin
tetris-mini-t-spin = Mini T-spin
tetris-clear =
    { $rows ->
        [1] Simple
        [2] Double
        [3] Triple
       *[4] Quadruple
    }
tetris-combo = Combo { $steps }
tetris-longest-combo = Combo
tetris-turn-half = Demi-tour
tetris-soft-drop = Vitesse de Bas
tetris-soft-drop-5 = ×5
tetris-soft-drop-10 = ×10
tetris-soft-drop-20 = ×20
tetris-soft-drop-40 = ×40
tetris-soft-drop-100 = ×100
tetris-soft-drop-needs-tetrominoes = La vitesse de Bas est pour les tétrominos.

## Memory

memory-title = Memory
memory-label = Memory
memory-summary = Retourne les cartes, trouve les paires
memory-rules =
    Retourne deux cartes. Si elles vont ensemble, tu gardes la paire et tu rejoues. Sinon, elles se cachent et c'est au suivant. Qui a le plus de paires gagne.
    En solo, vide la table en retournant le moins de cartes possible.
memory-players = Joueurs
memory-players-1 = En solo
memory-players-2 = À deux
memory-players-3 = À trois
memory-players-4 = À quatre
memory-players-computer = Ordinateur
memory-strength = Force
memory-strength-forgetful = Distrait
memory-strength-sharp = Vif
memory-strength-perfect = Parfait
memory-deck = Cartes
memory-deck-shapes = Formes
memory-deck-letters = Lettres
memory-deck-numbers = Nombres
memory-deck-sums = Calculs
memory-deck-sounds = Sons
memory-pairs = Paires
memory-captions = Légendes
memory-columns = Colonnes
memory-header = En-tête
memory-header-yes = Oui
memory-header-no = Non
memory-tie = Égalité
memory-short-name = J{ $number }
memory-needs-sound = Ces cartes s'écoutent, et il n'y a pas de son.
memory-a-sound = un son
memory-capital = { $letter } majuscule
memory-dots =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
memory-missed =
    { $count ->
        [0] jamais ratée
        [one] ratée une fois
       *[other] ratée { $count } fois
    }
memory-flips =
    { $flips ->
        [one] { $flips } coup
       *[other] { $flips } coups
    }
memory-finished = fini en { $flips } coups
memory-find-pairs = trouve les paires
memory-found-all = tu as tout trouvé
memory-player = Joueur { $number }
memory-turn = { $player } joue
memory-winner = { $player } gagne
memory-flips-name = Coups
memory-pairs-name = Paires
memory-best-name = Record
memory-perfect = Une mémoire parfaite fait { $flips } coups en moyenne.
memory-best-tries = Record : { $tries } essais
memory-card = Carte { $place }, { $showing }
memory-face-down = face cachée
memory-face-up = Face visible
memory-matches = Paires trouvées
memory-matches-go = S'en vont
memory-matches-stay = Restent
memory-listen = Rectos à écouter
memory-grow = Grandir avec le joueur
memory-spell = Écrire le mot
memory-reverse = Écrire le verso
memory-homework = Devoir
memory-language-unknown = Ce paquet n'indique pas sa langue : il est lu en français. Choisis la langue sur sa page, dans Cartes.
memory-also-right = C'est juste aussi ! Mais chacune a ici une autre partenaire.
memory-marked-card = Carte { $place }, { $showing }, déjà manquée
spell-rules = Écris le mot qui va avec la carte, puis vérifie-le. Les majuscules ne comptent pas, mais les accents si. Un mot manqué revient.
spell-status = { $count } sur { $pairs } écrits
spell-answer = Ta réponse
spell-check = Vérifier
spell-give-up = Montre-moi
spell-say-again = Répéter
spell-next = Mot suivant
spell-right = Juste : { $word }
spell-was = La réponse d'avant était : { $word }
spell-nearly = Presque. Regarde les accents.
spell-wrong = La réponse est
spell-you-typed = Tu as écrit
spell-needs-words = On ne peut écrire que des mots, et une paire de ce paquet n'en a pas.
say-spelt = { $word } : { $letters }
homework = Devoir
homework-again =
    { $count ->
        [one] { $count } paire va revenir.
       *[other] { $count } paires vont revenir.
    }
homework-open = Ton devoir : { $deck }
homework-due =
    { $count ->
        [one] { $count } mot à revoir : { $deck }
       *[other] { $count } mots à revoir : { $deck }
    }
homework-someone-else = Quelqu'un d'autre : écris ton nom
homework-needs-deck = Un devoir demande un paquet enregistré, tel qu'il a été envoyé. Ouvre le lien reçu.
homework-not-kept = L'historique de ce joueur n'a pas de devoir fini avec ce paquet.
homework-changed = Ce devoir a été corrigé
homework-changed-detail = Tu l'as commencé avant la correction. Le nouveau reprend au début.
homework-keep-old = Finir l'ancien
homework-start-new = Commencer le nouveau
memory-cannot-listen = Sans son ou sans voix, les rectos sont affichés.
memory-face-up-alone = Les cartes face visible se jouent seul.
memory-face-up-rules = Choisis une carte, puis celle qui va avec parmi les cartes de l'autre couleur. Une paire ratée revient à la partie suivante. Une paire connue attend quelques jours.
memory-joined = { $count } sur { $pairs }
memory-joined-all = terminé en { $tries } essais
memory-knew = Réussi : { $count } sur { $pairs }
memory-look-again = À revoir
say-put-back = Reposée
say-joined = Juste
say-not-joined = Pas une paire
face-star = étoile
face-heart = cœur
face-moon = lune
face-sun = soleil
face-umbrella = parapluie
face-leaf = feuille
face-flower = fleur
face-fish = poisson
face-bolt = éclair
face-crown = couronne
face-key = clé
face-house = maison
face-tree = arbre
face-note = note
face-boat = bateau
face-apple = pomme
face-bell = cloche
face-car = voiture
face-cloud = nuage
face-drop = goutte
face-flag = drapeau
face-gem = diamant
face-cup = tasse
face-cat = chat
face-mushroom = champignon
face-anchor = ancre
face-balloon = ballon
face-clock = horloge
face-rocket = fusée
face-snowflake = flocon

## Decks

deck-one-side = Ligne { $line } ignorée : il lui manque le recto ou le verso.
deck-too-long = Ligne { $line } ignorée : un côté dépasse { $most } caractères.
deck-repeat = Ligne { $line } ignorée : elle répète une paire.
deck-doubtful-split = La ligne { $line } a été lue comme « { $front } » et « { $back } ». Si c'est faux, sépare les faces par des tabulations.
deck-doubtful-columns = Les cartes viennent des colonnes { $first } et { $second }, comme « { $front } » et « { $back } ». Tu peux changer cela dans Options.
deck-doubtful-heading = « { $front } » et « { $back } » ont été pris pour les titres des colonnes. Tu peux changer cela dans Options.
deck-doubtful-pair = « { $front } » et « { $back } » ont été pris pour une paire, et non pour des titres. Tu peux changer cela dans Options.
deck-more-skipped =
    { $count ->
        [one] Une autre est ignorée. --check donne la liste.
       *[other] { $count } autres sont ignorées. --check donne la liste.
    }
deck-picture-skipped =
    { $fault ->
        [heic] { $name } ignoré : les images HEIC sont illisibles. Exporte-la en JPEG.
        [large] { $name } ignoré : plus de 100 mégapixels.
        [name] { $name } ignoré : son nom n'est pas du texte simple.
       *[broken] { $name } ignoré : il est abîmé, ou n'est pas une image.
    }
deck-no-font = Aucune police de cet ordinateur n'a { $letters }. Installes-en une pour cette écriture, comme Noto.
deck-too-small = { $file } a moins de deux paires jouables. { $cause }
deck-all-share-a-side = Toutes ses paires ont un côté en commun avec la première.
deck-wants-pictures = Il faut deux images JPEG, PNG, WebP ou GIF dans le dossier même.
deck-wants-rows = Chaque ligne veut un recto et un verso, séparés par une tabulation, un point-virgule, une virgule, ` - ` ou ` = `.
deck-no-column = Il n'y a pas de colonne { $name }. La liste en a { $count }.
deck-no-such-heading = Il n'y a pas de colonne { $name }. Les titres sont { $headings }.
deck-same-column = Le recto et le verso doivent être deux colonnes différentes.
deck-needs-folder = { $flag } demande un dossier d'images.
deck-needs-list = { $flag } demande une liste de mots.
deck-empty = { $file } est vide.
deck-not-text = { $file } n'est pas une liste de mots lisible. Enregistre-la en texte brut, .docx, .csv, .xlsx ou .ods.
deck-bad-workbook = { $file } est abîmé, ou n'est pas un classeur .xlsx ou .ods. Enregistre-le de nouveau dans l'un de ces formats, ou en texte brut.
deck-bad-document = { $file } est abîmé, ou n'est pas un document Word. Enregistre-le de nouveau en .docx, ou en texte brut.
deck-side-by-side = { $count } listes côte à côte ont été lues l'une après l'autre.
deck-anki-package = { $file } est un paquet Anki. Dans Anki, exporte les notes en texte brut (.txt), puis ouvre ce fichier ici.
deck-one-picture = { $file } est une seule image. Déposes-en plusieurs à la fois, ou utilise leur dossier.
deck-too-large = { $file } dépasse 20 Mo, la limite pour une liste de mots.
deck-unpacks-too-large = { $file } contient trop de données pour une liste de mots. Copie les mots dans un classeur à part.
deck-too-many-rows = { $file } dépasse 100 000 lignes, la limite pour une liste de mots.
deck-too-many-pictures = { $file } dépasse 100 000 images, la limite pour un jeu de cartes.
deck-odd-path = Le chemin de { $file } n'est pas du texte simple. Renomme le dossier.

## Span

span-title = Simon Empan
span-label = Empan
span-summary = Un test de mémoire des lieux
span-rules =
    Des blocs s'allument, un par seconde. Presse ensuite les mêmes dans le même ordre, ou dans l'ordre inverse avec À rebours. Le temps n'est pas limité.
    Il y a deux essais par longueur, de 2 à 9, et le test s'arrête quand les deux échouent. Ton empan est la plus grande longueur répétée. Le total est l'empan multiplié par le nombre d'essais réussis.
    { span-caution }
span-caution = Ce n'est pas un diagnostic. Les normes de la planche de Corsi en bois ne valent pas sur écran.
span-no-diagnosis = Ce n'est pas un diagnostic.
span-finished-heading = Terminé
span-about = L'empan est la tâche des blocs de Corsi, d'après Kessels et coll. (2000), sur écran. L'empan est la plus longue suite répétée, et le total est l'empan multiplié par les essais réussis.
span-column-score = Empan
span-column-total = Total
span-report = { $date } : empan { $score }, total { $total }
span-column-length = Longueur
span-column-trial = Essai
span-column-sequence = Séquence
span-column-answer = Réponse
span-column-correct = Juste
span-column-first-ms = Premier appui, ms
span-column-last-ms = Dernier appui, ms
span-backward = À rebours
span-standard = Suites standard
span-replaced =
    { $count ->
        [one] { $count } séquence standard a été interrompue et remplacée au hasard.
       *[other] { $count } séquences standard ont été interrompues et remplacées au hasard.
    }
span-not-as-planned = { $name }, mais en partie remplacées au hasard
span-status = longueur { $length }, essai { $trial } : { $state }
span-practising = exercice : { $state }
span-finished = fini, empan { $span }, total { $total }
span-same-order = Regarde les blocs s'allumer. Puis presse-les dans le même ordre.
span-reverse-order = Regarde les blocs s'allumer. Puis presse-les à rebours, le dernier d'abord.
span-practice-right = C'est bien ça. Appuie sur JOUER quand tu veux.
span-practice-wrong = Presque. { $order }
span-block = Bloc { $number }
span-take-back = Annuler
span-result = Empan { $score }, total { $total }
span-first = Il n'y a pas encore d'empan à comparer.
span-earlier = Tes empans précédents, le plus récent en dernier : { $spans }
span-trials = Essais
span-trial-right =
    { $length } juste
    { $seconds } s
span-trial-wrong =
    { $length } faux
    { $seconds } s
span-legend = Le trait large est le trajet demandé, le trait fin est le tien. Chacun part de son point.

## Files that cannot be used

file-not-ordinary = Ce qui a été déposé n'est pas un fichier ordinaire.
file-missing = { $file } n'existe pas.
file-as-before = { $problem } Cette partie utilise sa version précédente.
file-misspelt = { $problem } Voulais-tu dire `{ $name }`, qui est intégré ?
file-not-built-in = { $problem } Sont intégrés : { $names }.
file-unreadable = { $file } est illisible : { $cause }
file-is-folder = { $file } est un dossier. Indique un fichier de plateau qu'il contient.
file-too-large = { $file } dépasse 1 Mio, la limite pour un fichier de plateau.
file-empty = { $file } est vide. `simon layout --print` écrit un plateau de départ.
file-binary = { $file } est un fichier binaire, pas du texte. Enregistre le plateau en texte brut.
file-rich-text = { $file } est en texte enrichi (RTF). Enregistre le plateau en texte brut.
file-commented-out = Dans { $file }, toutes les lignes `data` sont en commentaire. Retire le ' ou le `rem` qui les commence.
file-no-data = { $file } n'a ni ligne `data` ni liste de valeurs. `simon layout --print` montre à quoi ressemble un plateau.

## Faults in a layout file

fault-place = { $file }, ligne { $line }, colonne { $column } : { $fault }
fault-wrong = { $meaning } doit être { $wanted }, mais vaut `{ $found }`.
fault-empty = { $meaning } doit être { $wanted }, mais est vide.
fault-too-few = trop peu de valeurs : les données s'arrêtent après { $count }, et il manque { $meaning }.
fault-left-over = il reste des données après la dernière case ({ $spare } de plus), qui sont ignorées. Le nombre de cases est { $count }.
fault-no-width = la case { $panel } est vide : son bord droit ({ $end }) doit dépasser son bord gauche ({ $start }).
fault-no-height = la case { $panel } est vide : son bord bas ({ $end }) doit dépasser son bord haut ({ $start }).
fault-outside = la case { $panel } est tout entière hors de la fenêtre de { $width }×{ $height }.
fault-key-twice = la touche "{ $key }" sert deux fois : la case { $panel } l'a déjà.
advice-expression = { $fault } Les expressions ne sont pas admises : écris la valeur elle-même.
advice-name = { $fault } Les noms ne sont pas admis : écris la valeur elle-même.
advice-comma = { $fault } Manque-t-il une virgule ?
advice-quote = { $fault } Manque-t-il le guillemet fermant ?
wanted-number = un nombre de { $least } à { $most }
wanted-whole = un entier de { $least } à { $most }
wanted-per-cent = un pourcentage de { $least } à { $most }
wanted-seconds = un nombre de secondes de { $least } à { $most }
wanted-key = un caractère entre guillemets doubles
item-width = la largeur de la fenêtre
item-height = la hauteur de la fenêtre
item-background = la couleur de fond
item-computer-lit = la durée d'une case allumée par l'ordinateur
item-between-flashes = le temps entre les éclairs
item-between-turns = le temps entre les tours
item-player-lit = la durée d'une case allumée par le joueur
item-voice = la voix MIDI
item-thickness = l'épaisseur du contour
item-wrong-colour = la couleur du contour de la mauvaise case
item-right-colour = la couleur du contour de la bonne case
item-count = le nombre de cases
item-left = le bord gauche de la case { $panel }
item-top = le bord haut de la case { $panel }
item-right = le bord droit de la case { $panel }
item-bottom = le bord bas de la case { $panel }
item-resting-colour = la couleur au repos de la case { $panel }
item-lit-colour = la couleur allumée de la case { $panel }
item-note = la note MIDI de la case { $panel }
item-key = la touche de la case { $panel }
item-red = { $colour } (rouge)
item-green = { $colour } (vert)
item-blue = { $colour } (bleu)
check-no-lit-time = l'ordinateur allume une case pendant un temps nul : aucune suite n'est visible.
check-strobe = les cases clignotent { $rate } fois par seconde. Plus de trois peut déclencher une crise.
check-hidden = la case { $panel } est tout entière cachée par les suivantes.
check-alike = la case { $panel } a presque la même couleur allumée et au repos : elle ne semble jamais s'allumer.

## Copies

copy-save = Enregistrer une copie
copy-bring-in = Importer
copy-advice = Une copie contient les parties de chacun, les paquets et la classe. Garde-la en lieu sûr, ou importe-la sur un autre appareil.
copy-at-risk = Ce navigateur peut effacer tes paquets et ta classe. { $last }
copy-last-saved = Ta dernière copie date du { $date }.
copy-never-saved = Tu n'as pas encore enregistré de copie.
copy-brought-in = Importé. Joueurs : { $players }. Records : { $bests }. Parties finies : { $finished }. Parties en cours : { $unfinished }.
copy-with-shared = { $games } Fichiers de paquets et de résultats : { $count }.
copy-nothing-new = Cette copie ne contient aucune partie qui ne soit déjà ici.
copy-too-large = Cette copie dépasse 256 Mio ou 100 000 fichiers, le maximum permis. Rien n'a été modifié.
copy-not-a-copy = Ce n'est pas une copie des parties de Simon. Choisis le fichier zip créé par Enregistrer une copie.
copy-broken = Cette copie est abîmée ou incomplète. Récupère-la de nouveau, ou enregistres-en une autre. Rien n'a été modifié.
copy-too-large-to-make = Aucune copie n'a été enregistrée : elle dépasserait 256 Mio ou 100 000 fichiers et ne pourrait pas être importée. Supprime les joueurs ou les paquets illustrés dont tu n'as plus besoin.
copy-outside = Cette copie désigne un chemin hors de son dossier : { $cause }. Rien n'a été modifié.

## The web page. Its loader takes the `page-` messages from here, so each of them is one plain line.

page-loading = Chargement de Simon…
page-no-webassembly = Ce navigateur ne peut pas lancer Simon, qui a besoin de WebAssembly. Active-le, ou essaie un navigateur plus récent.
page-not-loaded = Simon n'a pas pu être chargé. Vérifie la connexion, puis recharge la page.
page-no-scripts = Simon ne peut pas démarrer, car aucun script ne tourne ici. Dans un aperçu, ouvre le fichier dans le navigateur d'un ordinateur. Sinon, active JavaScript, ou demande si la politique de contenu du site interdit les scripts.
page-too-old = Ce navigateur est trop ancien pour Simon. Mets-le à jour, ou essaie-en un autre.
page-forbidden = La politique de contenu de ce site empêche Simon de tourner. Préviens la personne qui gère le site.
page-cut = Seule une partie de Simon est arrivée. Recharge la page, ou télécharge de nouveau le fichier.
page-crashed = Un problème a arrêté Simon. Recharge la page pour continuer ta partie.
page-reload = Recharger
address-bad-value = L'adresse contient { $key }={ $value }, mais { $key } doit être { $allowed }.
address-unknown-key = L'adresse contient « { $key } », qui n'est pas parmi { $names }.
address-twice = L'adresse contient « { $key } » deux fois.
allowed-name = une ligne de 1 à { $most } caractères

## The Cards page

cards = Cartes
cards-summary = Tes cartes
status-cards = cartes
status-deck = paquet { $name }
status-editing = modification du paquet
status-preview = ce qui a été lu
status-share = partager
status-results = résultats
status-hand-in = rendre
cards-decks = Paquets
cards-none = Tape tes propres paires, ou ouvre ou colle une liste de mots ou des photos. Les paquets sont gardés pour tous sur cet appareil.
cards-new = Nouveau paquet
cards-untitled = Nouveau paquet
cards-paste = Coller
cards-undo = Annuler
cards-done = Terminé
cards-pairs =
    { $count ->
        [one] { $count } paire
       *[other] { $count } paires
    }
cards-known = { $pairs }, acquis : { $known }
cards-play-one = Jouer à { $name }
cards-edit = Modifier
cards-share = Partager
cards-results = Résultats
cards-hand-in = Rendre
print = Imprimer
cards-save-csv = Enregistrer en CSV
cards-rename = Renommer
cards-duplicate = Dupliquer
cards-copied = Voici la copie, « { $name } ».
cards-removed = « { $name } » est supprimé. On peut le récupérer pendant 30 jours.
cards-removed-decks = Supprimés ces 30 derniers jours, avec leurs résultats :
cards-bring-back = Récupérer { $name }
cards-send-again = Tu as modifié ce paquet depuis son partage. Partage-le de nouveau, et envoie le nouveau lien.
cards-name-to-share = Tes élèves verront ce nom, et leurs résultats seront rangés dessous.
cards-options-are-rules = Ce sont aussi les règles du devoir, qui se joue toujours cartes visibles.
cards-options-are-own = Ces choix valent pour Jouer. Le devoir garde les règles reçues.
cards-changed-here = Ce paquet a été modifié ici. Pour le devoir, ouvre de nouveau son lien.
cards-task = Exercice
cards-match = Associer
cards-spell = Écrire
cards-side-to-type = Face à écrire
cards-listen-to-question = La question s'écoute
cards-no-language = Non choisie
cards-language-asked = Cette face sera lue à voix haute. Dans quelle langue est-elle ?
cards-have-already = Tu as déjà cette liste : « { $name } ».
cards-not-a-deck-link = C'est une adresse web, mais elle ne contient pas de paquet. Redemande le lien.
cards-wants-pairs = Un paquet a besoin de deux lignes avec un recto et un verso.
cards-front = Recto
cards-back = Verso
cards-language-of = { $side } : langue
cards-column-of = { $side } : colonne
cards-language-advice = La voix lit ce côté dans cette langue.
cards-name = Nom du paquet
cards-name-empty = Tape d'abord un nom.
cards-name-taken = Un paquet s'appelle déjà « { $name } ».
cards-add-file = Ajouter photos ou liste
cards-editor-advice = Tape une paire ; Tab et Entrée passent à la suite. Tu peux aussi coller des lignes ou déposer des photos ici.
cards-editor-touch-advice = Tape une paire, colle des lignes ou ajoute des photos.
cards-saved = { $pairs }. Tout est enregistré. Appuie sur le numéro d'une ligne pour lui donner une image ou la supprimer.
cards-not-saved = { $pairs }. Appuie sur le numéro d'une ligne pour lui donner une image ou la supprimer.
cards-halves = { $pairs }. Lignes à un seul côté, non distribuées : { $count }.
cards-photos-coming = Photos à venir : { $count }.
cards-row = Ligne { $number }
cards-row-button = Ligne { $number } : images, ou supprimer
cards-picture = Image
cards-no-picture = Sans image
cards-remove-row = Supprimer la ligne
cards-added = Paires ajoutées à la fin : { $count }.
cards-line-too-long = Rien n'a été collé : la ligne { $line } dépasse { $most } caractères.
cards-pasted-text = Le texte collé
cards-swap = Inverser les côtés
cards-title-skipped = Ligne { $line } ignorée : elle ressemble à un titre.
cards-and-more = Et { $count } de plus.
cards-gone = Ce paquet a été supprimé.
cards-newer = { $file } vient d'une version plus récente de Simon.
cards-damaged = { $file } : la ligne { $line } est abîmée. Il faut une tabulation entre les deux côtés.
cards-share-advice = Tout le paquet est dans le lien : il ne passe par aucun serveur. Après une modification, envoie le nouveau lien.
cards-share-ways = Le lien convient à tous les élèves, même sur téléphone. Le code est pour la classe. Une page enregistrée est pour un ordinateur : un iPhone ou un iPad n'en montre que les mots.
cards-share-page-only = Une page enregistrée est pour les élèves qui ont un ordinateur : un iPhone ou un iPad n'en montre que les mots. Sur téléphone, il faut un lien.
cards-code-is-dense = Ce code est trop fin pour être lu du fond d'une salle. Les élèves doivent s'approcher, ou utiliser le lien.
cards-no-code = Il n'y a pas de code, car le lien est trop long.
cards-no-code-for-pictures = Il n'y a pas de code, car les images du paquet rendent le lien trop long.
cards-cannot-run = Le jeu ne peut pas tourner dans cet aperçu. Ouvre ce fichier dans le navigateur d'un ordinateur, ou demande le lien à ton professeur. Voici les mots à apprendre.
cards-link = Lien
cards-the-link = Le paquet du lien
cards-copy-link = Copier le lien
cards-code = Code QR du lien
cards-large-code = Grand code
cards-save-page = Enregistrer la page
cards-link-is-local = Cette adresse est un fichier de cet ordinateur, donc un lien ne marcherait pas ailleurs. Donne l'adresse d'un site, ou enregistre la page.
cards-link-is-long = Le lien est long, et une messagerie peut le couper. Mets-le sur la page web de ta classe, ou divise le paquet.
cards-too-large-for-link = Le paquet est trop grand pour un lien. Enregistre la page.
cards-too-large-to-send = Avec ses images, le paquet dépasse 20 Mo, le maximum pour un envoi. Partage-le en deux.
cards-link-cut = Ce lien a été coupé, peut-être par une messagerie. Copie-le en entier, ou redemande-le.
cards-link-damaged = Ce lien est abîmé. Redemande-le.
cards-address-advice = Où est la page de Simon sur le site de ton école ? Les liens y mèneront. Sans site, enregistre la page.
cards-bad-address = Ce n'est pas { $allowed }
cards-your-name = Comment t'appelles-tu ?
cards-pupil-advice = Tu as reçu « { $deck } ». Ton nom reste sur cet appareil, jusqu'à ce que tu rendes un résultat.
cards-hand-in-advice = Envoie cette ligne à ton professeur.
cards-line = Ta ligne
cards-copy-line = Copier
cards-send = Envoyer
cards-outcome = { $count } sur { $pairs }, en { $time }, le { $date }
cards-outcome-matched = { $count } sur { $pairs } associés du premier coup, en { $time }, le { $date }
cards-outcome-spelt = { $count } sur { $pairs } écrits du premier coup, en { $time }, le { $date }
cards-paste-here = Colle les lignes
cards-no-results = Personne n'a encore rien rendu. Colle les lignes de tes élèves, pour tous les paquets, avec le message autour.
cards-lines-taken = Nouveaux résultats : { $count }. Écartés : { $refused }.
cards-no-lines = Le texte ne contient aucune ligne rendue. Elle commence par simon2/.
cards-line-damaged = Écartée, car abîmée : { $line }
cards-line-newer = Écartée, car d'une version plus récente : { $line }
cards-hardest = Les plus ratées
cards-missed-by = ratée par { $count } sur { $pupils }
cards-missed-by-some = manqué par { $count }
cards-results-note = Un résultat compte les paires justes du premier coup, dans le dernier devoir de l'élève. C'est pour s'entraîner, pas pour noter : une ligne peut être falsifiée.
class = Classe
class-first = Première classe
class-new = Nouvelle classe
class-name = Nom de la classe
class-add-pupil = Ajouter un élève
class-pupil-name = Nom de l'élève
class-add-advice = Écris le nom comme l'élève l'écrira, ou colle une liste avec un nom par ligne.
class-bad-names = On peut ajouter jusqu'à { $count } noms à la fois, de { $most } caractères au plus.
class-pupil-removed = { $name } n'est plus dans la classe. Ajoute de nouveau son nom pour retrouver ses résultats.
class-cell = { $name }, { $deck } : { $score }
class-nothing = rien de rendu
class-nothing-yet = Rien n'a encore été rendu.
class-deck-button = { $deck } : mots les plus manqués
class-deck-not-here = Lignes pour « { $deck } », qui n'est pas parmi les paquets d'ici : { $count }. Elles paraîtront avec lui.
class-save = Enregistrer pour Excel
class-missed-words = Mots manqués
class-none-missed = Aucun mot n'a été manqué dans les paquets cochés.
class-revise = Réviser
class-revise-advice = Réviser crée un paquet avec 20 de ces mots au plus.
class-revision = Révision
class-try = Essai { $number } : { $outcome }
class-part-of-deck = Une partie dans une ancienne version de Simon, peut-être avec une partie du paquet seulement.
class-other-revision = Le paquet a changé depuis cet essai.
class-words-gone = Mots manqués qui ne sont plus dans le paquet : { $count }.
class-merge = Fusionner
class-merge-advice = Si { $name } a une deuxième ligne, d'un autre appareil ou sous un autre nom, choisis-la ici.
class-separate = Séparer
column-pupils = Élèves
column-games = Parties
column-date = Date
column-seconds = Secondes
column-missed = Ratées
column-words = Mots

## The report

history-save = Enregistrer le tableau
history-for-all = { $does } : tous
report-title = Simon : parties terminées
report-made = Fait le { $date }.
report-dates = Du { $first } au { $last }. { $games }
report-latest = { $games } Dernier score : { $score }.
report-caution = Ceci n'est pas un diagnostic. Les scores dépendent de l'appareil, de la commande et des réglages, et aucune norme ne s'y applique.
report-legend = Un graphique montre les 200 dernières parties ; un point creux est un entraînement. Au Memory en solo et en sprint, plus bas est meilleur. Les essais sont ceux des cinq derniers tests.
report-usual-settings = Réglages habituels.
report-yes = oui
report-no = non
report-input =
    { $input ->
        [pointer] À la souris ou au doigt.
        [keys] Au clavier.
        [switch] Au contacteur.
        [dwell] Par survol.
        [reader] Au lecteur d'écran.
       *[other] La commande n'a pas été notée.
    }

## The child lock

lock = Verrouiller
unlock = Déverrouiller
lock-heading = Verrouiller ce jeu ?
lock-detail = Seul ce jeu restera accessible, même après un redémarrage. Pour déverrouiller, appuie sur Pause, Déverrouiller, puis sur les six chiffres indiqués.
status-locked = verrouillé
unlock-heading = Pour les grands
unlock-advice = Appuie sur { $digits }, puis sur Déverrouiller.
unlock-digit =
    { $digit ->
        [0] zéro
        [1] un
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
       *[9] neuf
    }

## Letters on the screen

letters-done = Terminé
letters-space = Espace
letters-erase = Effacer
letters-capital = Majuscule
letters-more = Autres lettres
