### Every word in the window, in German. Model-translated from en.ftl, and not yet reviewed by a native speaker.

## The bar

program-name = Simon
decimal-mark = { "," }
new-game = Neues Spiel
pause = Pause
sound = Ton
sound-off = Ton aus
no-sound = Kein Ton
options = Optionen
games = Spiele
help = Hilfe
back = Zurück
count-of-total = { $count } von { $total }
practice = Übung
best = Rekord { $best }
best-in-practice = Bestwert beim Üben: { $best }
statistics = Statistik
result-game-over = Spielende
result-you-won = Gewonnen!
result-well-done = Gut gemacht!
result-in-a-row = Richtige in Folge
new-best = Neuer Rekord!
strobe-warning = Dieses Spiel blinkt über dreimal pro Sekunde.
scroll-bar = Bildlaufleiste
scroll-up = Nach oben
scroll-down = Nach unten
stepper-less = { $name }: weniger
stepper-more = { $name }: mehr

## The pages

status-paused = Pause
status-start = drücke Start
start = Start
status-help = Hilfe
status-options = Optionen
status-menu = wähle ein Spiel
status-kinds = wähle, wie du spielst
status-statistics = Statistik
status-error = lässt sich nicht öffnen
status-goodbye = Tschüss, und danke fürs Spielen!
status-over-game = { $status } (Pause)
paused-heading = Pause
resume = Weiter
goodbye-heading = Tschüss
goodbye-thanks = Danke fürs Spielen
question-heading = Spiel beenden?
question-detail = Ein neues Spiel ersetzt es.
question-in-full = { $heading } { $detail }
keep-playing = Weiterspielen
error-heading = Das ging nicht auf
help-heading = So geht es
help-dropping = Du kannst eine Wortliste, Fotos oder ein Brett aufs Fenster ziehen.
about-version = Über Simon { $version }
about-storage = Spieler, Einstellungen, Spiele, Ergebnisse und Stapel werden nur auf diesem Gerät gespeichert. Nichts wird gesendet, außer du teilst es selbst.
menu-heading = Wähle ein Spiel
menu-rules = Wähle ein Spiel nach seinem Bild. Jedes Spiel hat auf seiner Pausenseite eine eigene Hilfe.
options-heading = Optionen: { $game }
options-not-used = Die Optionen bleiben wie zuvor. Zum Ändern drücke auf ihrer Seite Spielen.
play = Spielen
speed = Tempo
speed-value = { $speed }×
speed-is-practice = Bei diesem Tempo ist es eine Übung, ohne Rekord.
scores-damaged = Die Rekorddatei war beschädigt. Sie bleibt erhalten als { $copy }
not-saved = Noch nicht gespeichert. { $cause }
saved-now = Jetzt ist alles gespeichert.
not-changed = Nichts wurde geändert. { $cause }
status-not-saved = nicht gespeichert
close-heading = Schließen und Ungespeichertes verlieren?
close-stay = Bleiben
close-anyway = Schließen
cause-in-file = { $file }: { $cause }
cause-full = Es ist kein Platz mehr. Lösche Dateien, die du nicht brauchst.
cause-forbidden = Die Datei ist schreibgeschützt oder gehört jemand anderem.
cause-missing = Diese Datei oder diesen Ordner gibt es nicht.
cause-file-in-the-way = Wo ein Ordner sein sollte, liegt eine Datei. Verschiebe sie.
cause-folder = Das ist ein Ordner und keine Datei.
cause-newer = Die Datei stammt aus einer neueren Version von Simon. Benutze diese.
cause-no-storage = Der Browser bewahrt für diese Seite nichts auf. Erlaube ihr, Daten zu speichern, oder speichere auf der Seite Spieler eine Kopie.
cause-offline = Dafür braucht Simon einen Teil von der Website, und die ist nicht erreichbar. Geh online und versuch es noch einmal.
cause-other = Das System meldet: { $words }
player-removed = Dieser Spieler wurde in einem anderen Fenster entfernt. Für ihn wird nichts mehr gespeichert.
cannot-read = Nicht lesbar: { $cause }

## Continuing and replaying

continue = Fortsetzen
replay-status = Wiedergabe { $speed }×: { $status }
replay-paused = angehalten: { $status }
journal-is-not = { $file } ist kein Protokoll eines Spiels.
journal-newer = { $file } stammt aus einer neueren Version von simon.
journal-too-large = { $file } ist größer als 64 MiB, die Grenze für ein Protokoll.
journal-damaged = { $file } ist in Zeile { $line } beschädigt.
journal-unknown-game = { $file } gehört zu einem Spiel, das dieser Version fehlt: { $game }.
journal-bad-action = { $file } ist beschädigt: Sein Spiel kennt die Aktion `{ $line }` nicht.
journal-other-result = { $file } ergibt nicht mehr das gespeicherte Ergebnis.
journal-taken = Dieses Spiel ist in einem anderen Fenster offen oder wurde dort beendet.
journal-gone = Das Protokoll dieses Spiels gibt es nicht mehr.
journal-bad-setup = Dieses Protokoll ist beschädigt: Die ausgeteilten Karten passen nicht zu seinem Spiel.

## Settings

settings = Einstellungen
status-settings = Einstellungen
status-keys = Tasten
status-new-key = drücke die neue Taste
settings-reset = Standard
reset-heading = Alles zurücksetzen?
reset-detail = Alle Einstellungen und Tasten dieses Spielers werden wieder die üblichen.
setting-switch = Taster
setting-switch-scan = Einer: Scan
setting-switch-step = Zwei: Schritte
setting-scan-time = Scanzeit in Sekunden
setting-volume = Lautstärke
setting-mute = Stumm
setting-flash = Blinken
setting-flash-normal = Normal
setting-flash-gentle = Sanft
setting-text = Textgröße
setting-text-100 = 100 %
setting-text-150 = 150 %
setting-text-200 = 200 %
setting-contrast = Kontrast
setting-contrast-normal = Normal
setting-contrast-high = Hoch
setting-time-limits = Zeitlimits
setting-repeat-delay = Wiederholen nach, in ms
setting-repeat-rate = Wiederholen alle, in ms
setting-language = Sprache
setting-web-address = Webadresse
setting-voice = Stimme
setting-voice-rate = Sprechtempo, in %
setting-switch-click = Klick gilt als Taster
setting-ignore-repeat = Nachdrücken ignorieren, in ms
setting-hold-time = Haltezeit, in ms
setting-dwell = Klick durch Verweilen, in Sekunden
setting-lock = Kindersicherung
setting-small-child = Für ein kleines Kind
setting-games = Spiele im Menü
allowed-tiles = auto, oder eins oder mehrere von { $names }
setting-resume-count = Vor dem Weiterspielen bis drei zählen
settings-switches = Taster
settings-hands = Hände
settings-hearing = Ton und Stimme
settings-seeing = Sehen und Lesen
settings-playing = Spielen
settings-try = Probiere es hier. Gezählt: { $count }
allowed-off-or = 0 für aus oder eine Zahl von { $least } bis { $most }
status-count = { $count }
setting-unknown = es gibt keine Einstellung '{ $key }'. Es gibt { $names }
settings-damaged = settings.toml ist beschädigt und bleibt so, bis du die Datei reparierst oder löschst: { $fault }
settings-bad-line = Zeile { $line } wird übergangen. { $fault }
settings-bad-lines = die Zeilen { $lines } werden übergangen. Zeile { $line }: { $fault }
settings-not-toml = Das ist kein gültiges TOML. Ein Wort braucht Anführungszeichen, wie in language = "fr".
settings-set-again = Eine spätere Zeile stellt dasselbe ein.
allowed-keys = eine oder mehrere Tasten: Buchstabe, Ziffer oder Zeichen, Ctrl+ eines davon, F1 bis F24, Space, Enter, Esc, Pause, Left, Right, Up, Down, PageUp, PageDown, Backspace, Delete, Home, End oder Shift
new-key-advice = Drücke die neue Taste, oder Esc, um die alte zu behalten.
key-clash = { $key } ist schon die Taste für „{ $does }“.
key-cannot-tab = Tab wechselt zwischen den Knöpfen und kann daher nicht gewählt werden.
key-cannot-alone = Diese Taste kann nicht allein gewählt werden. Du kannst { key-control } halten und einen Buchstaben, eine Ziffer oder ein Zeichen drücken.
key-clash-with-board = { $clash } Dieses Brett nutzt sie auch, und in deinem Zug geht das Brett vor.

## What a screen reader says

bar = Status und Schaltflächen
say-your-turn = Du bist dran
say-out = { $text } ist raus
say-match = { $text }. Ein Paar
say-from-to = { $first } bis { $last }
read-aloud = Vorlesen
voice-none = Es gibt keine Stimme. Füge in den Spracheinstellungen dieses Geräts eine hinzu.
voice-none-on-linux = Es gibt keine Stimme. Installiere speech-dispatcher und espeak-ng.
voice-none-for = Für die Sprache „{ $language }“ gibt es keine Stimme. Füge in den Systemeinstellungen eine hinzu.
say-bar = Balken mit { $width } in Spalte { $column }
say-column = Spalte { $column }
say-rows-cleared =
    { $rows ->
        [one] Eine Reihe, { $text }
       *[other] { $rows } Reihen, { $text }
    }
say-piece = Stein { $letter }
say-held = { $letter } in Reserve
say-nothing-held = Reserve leer
say-turned =
    { $facing ->
        [up] Nach oben, Spalte { $column }
        [right] Nach rechts, Spalte { $column }
        [down] Nach unten, Spalte { $column }
       *[left] Nach links, Spalte { $column }
    }
say-pieces = { say-piece }. { $place }. Danach: { $next }. { $held }
say-heights = { $piece }. Höhen: { $heights }

## Players

players = Spieler
status-players = Spieler
players-heading = Wer spielt?
players-unnamed = Ohne Namen
players-add = Hinzufügen
players-compare = Vergleichen
players-change = { $name }: Spieler wechseln
players-in-address = Diese Adresse ist für { $name }.
players-play-as = Als { $name } spielen
players-rename-one = { $name } umbenennen
players-remove-one = { $name } entfernen
players-form-heading = Name und Bild
players-name = Name
players-picture = Bild
players-colour = Farbe
preset = Für wen?
preset-anyone = Alle
preset-child = Ein kleines Kind
preset-switch = Mit Taster
preset-vision = Wenig Sehkraft
players-save = Speichern
players-name-taken = Dieser Name ist schon vergeben.
players-removal-heading = Spieler löschen?
players-removal-detail = Rekorde, Verlauf und begonnene Spiele von { $name } werden gelöscht.
players-keep = Behalten
players-remove = Löschen
colour-purple = Lila
colour-orange = Orange
colour-pink = Rosa
colour-teal = Türkis

## History

history = Verlauf
status-history = Verlauf
status-history-of =
    { $count ->
        [one] Verlauf von 1 Spiel
       *[other] Verlauf von { $count } Spielen
    }
history-heading = Verlauf
history-games = { $count ->
        [one] 1 Spiel
       *[other] { $count } Spiele
    }
history-more = Mehr
history-empty = Jedes beendete Spiel erscheint hier.
history-untimed = ohne Zeitlimits
history-option = { $name }: { $value }
history-chart = Diagramm der Punkte nach Datum
history-means = Jeder Punkt ist das Mittel aus { $count } Spielen.
history-count =
    { $count ->
        [one] 1 Spiel.
       *[other] { $count } Spiele.
    }
history-best = { history-count } Rekord { $best }, am { $date }.
history-latest = Letzte Spiele
history-result =
    { $result ->
        [won] Sieg, Punkte: { $score }
       *[other] Punkte: { $score }
    }
history-time =
    { $result ->
        [won] Zeit { $score }
       *[other] Nicht beendet
    }
history-watch = Ansehen
result-change = Verschieben oder entfernen
result-heading = Wer hat das gespielt?
result-about = { $game }. Ergebnis { $score }, am { $date }.
result-move = Zu { $name } verschieben
result-removal-heading = Ergebnis entfernen?
result-removal-detail = Das Spiel vom { $date } wird aus dem Verlauf gelöscht und zählt nicht mehr als Rekord.
result-corrected = Der Verlauf ist berichtigt.
history-everyone = Rekorde von allen

## Keys, and what they do

keys = Tasten
key-enter = Enter
key-none = Keine
key-space = Leertaste
key-tab = Tab
key-escape = Esc
key-pause = Pause
key-left = Links
key-right = Rechts
key-up = Hoch
key-down = Runter
key-page-up = Bild auf
key-page-down = Bild ab
key-backspace = Rücktaste
key-delete = Entf
key-home = Pos1
key-end = Ende
key-mouse-left = Linke Maustaste
key-mouse-right = Rechte Maustaste
key-mouse-middle = Mittlere Maustaste
key-mouse-back = Maustaste Zurück
key-mouse-forward = Maustaste Vor
key-swap = Beide tauschen
new-switch-advice = Drücke den Taster: eine Taste oder Maustaste. Esc behält den alten.
key-shift = Umschalt
key-control = Strg
key-with-control = Strg+{ $key }
key-with-command = Cmd+{ $key }
does-tab = Nächster Knopf
does-enter = Den hellen Knopf drücken
intent-help = Hilfe
intent-new-game = Neues Spiel
intent-options = Optionen
intent-menu = Spiele
intent-full-screen = Vollbild
intent-components = Elemente auflisten
intent-pause = Pause oder zurück
intent-settings = Einstellungen
intent-status = Status vorlesen
intent-larger = Text größer
intent-smaller = Text kleiner
intent-history = Verlauf
intent-players = Spieler
intent-continue = Das letzte Spiel zurückholen
intent-replay-pause = Pause
intent-step-back = Schritt zurück
intent-step-forward = Schritt vor
intent-slower = Langsamer
intent-faster = Schneller
intent-mute = Stumm
intent-quit = Beenden
intent-pad-1 = Grünes Feld
intent-pad-2 = Rotes Feld
intent-pad-3 = Gelbes Feld
intent-pad-4 = Blaues Feld
intent-far-red = Rot, in Spiel 3
intent-far-yellow = Gelb, in Spiel 3
intent-far-blue = Blau, in Spiel 3
intent-take-back = Eingabe zurück
intent-try-again = Diese Länge noch einmal
intent-left = Nach links
intent-right = Nach rechts
intent-down = Schneller fallen
intent-drop = Sofort fallen
intent-turn-right = Rechts drehen
intent-turn-left = Links drehen
intent-turn-half = Halb herum drehen
intent-switch = Erster Taster, der drückt
intent-switch-next = Zweiter Taster, der den Ring bewegt
intent-hold = In die Reserve
intent-pause-game = Pause

## Options that are not valid

option-unknown = es gibt keine Option '{ $key }'
option-not-valid = '{ $value }' ist ungültig: { $flag } ist { $allowed }
switched-on = An
switched-off = Aus
allowed-number = eine ganze Zahl von { $least } bis { $most }
allowed-choice = eines von { $names }
allowed-columns = ein Paar verschiedener Spalten mit Komma dazwischen, je als Nummer ab 1 oder als Überschrift
allowed-as-logged = der Wert aus der Zeile `options` eines Spiels
automatic = Automatisch
as-written = { $text }
own-file = Eigene
open-file = Öffnen
open-folder = Ordner öffnen
file-no-dialog = Dieser Computer hat keinen Dialog zur Dateiauswahl geöffnet. Du kannst die Datei auf dieses Fenster ziehen.
file-no-save-dialog = Dieser Computer hat keinen Dialog zum Speichern einer Datei geöffnet.
file-saved = Gespeichert als { $file }
file-not-saved = Das ließ sich nicht speichern. { $cause }
file-no-page = Die Datei simon.html fehlt. Sie liegt den Paketen und dem Web-Ordner bei und gehört neben das Programm.
copied = Kopiert.
not-copied = Die Zwischenablage ist nicht erreichbar. Markiere den Text und kopiere ihn selbst.
not-pasted = Es gibt keinen Text zum Einfügen, oder er darf nicht gelesen werden. Kopiere welchen und füge ihn per Tastatur oder in ein Feld ein.
allowed-address = die Adresse einer Webseite, etwa https://school.example/simon/
allowed-file = eine Datei oder eines von { $names }

## Every Simon game

turn-watch = schau zu
turn-yours = du bist dran ({ $entered }/{ $length })
colour-green = Grün
colour-red = Rot
colour-yellow = Gelb
colour-blue = Blau
pad-green = Grün, Kreis
pad-red = Rot, Dreieck
pad-yellow = Gelb, Stern
pad-blue = Blau, Quadrat

## Classic

classic-title = Simon
classic-label = Klassisch
classic-summary = Schau zu und mach es nach
classic-rules =
    Schau zu, wie die Felder nacheinander weiß aufleuchten. Drücke dann dieselben Felder in derselben Reihenfolge. Hast du so viele gedrückt, wie geleuchtet haben, siehst du, ob es stimmt.
    Jede Runde hat eine neue Folge, die um eins länger ist. Mit Anpassen bleibt die Länge nach einem Fehler gleich und sinkt nach zweien.
classic-length = Länge
classic-adapt = Anpassen
classic-status = Runde { $round }: { $state }
classic-won = Richtig! Gewonnen
classic-lost = Falsch, verloren
classic-next-round = Weiter
classic-try-again = Nochmal
classic-correct = Richtig!
classic-not-quite = Nicht ganz
classic-mistake = Schritt { $step }: { $pressed } gedrückt, es war { $right }
classic-step = Schritt
classic-simon = Simon
classic-you = Du

## Arcade

arcade-title = Simon Arcade
arcade-label = Arcade
arcade-summary = Das Spiel von 1978, immer schneller
arcade-rules =
    Drücke START und wiederhole Simons Signale. Jede Runde kommt eines dazu. Ein falsches Feld oder 5 Sekunden für ein Signal beenden das Spiel. Es zählt die längste wiederholte Folge. Auf Stufe 1, 2, 3 oder 4 gewinnst du mit 8, 14, 20 oder 31 Signalen.
    Spiel 2, Du ergänzt: Wiederhole die Folge und hänge ein eigenes Signal an. Wer dann dran ist, macht es genauso, ohne Vorspielen.
    Spiel 3, Deine Farbe: Alle drücken nur ihre Farbe, wenn sie dran ist. Nach einem Fehler scheidet eine Farbe aus, und die letzte gewinnt.
    Rückwärts verlangt jede Folge von hinten. Mit Nur Ton sind die Signale zu hören, aber nicht zu sehen.
arcade-game = Spiel
arcade-game-1 = Simon sagt
arcade-game-2 = Du ergänzt
arcade-game-3 = Deine Farbe
arcade-level = Signale zum Sieg
arcade-level-1 = 8
arcade-level-2 = 14
arcade-level-3 = 20
arcade-level-4 = 31
arcade-level-endless = Endlos
arcade-players = Spieler
arcade-reverse = Rückwärts
arcade-sound-only = Nur Ton
arcade-players-need-game-2 = Abwechselnd spielt man nur in Spiel 2, Du ergänzt.
arcade-game-2-has-no-playback = In Spiel 2 wird nichts vorgespielt, also auch nicht rückwärts oder nur als Ton.
arcade-game-3-has-no-level = Spiel 3 hat keine Stufe: Die letzte Farbe gewinnt.
arcade-game-switch = Spiel
arcade-skill-switch = Stufe
arcade-play-last = Letzte Folge
arcade-play-longest = Längste Folge
arcade-needs-sound = kein Ton: dieses Spiel braucht ihn
arcade-no-sound = KEIN TON
arcade-add = ergänze ein Signal
arcade-add-one = ERGÄNZE
arcade-players-turn = { $player }: { $state }
arcade-slipped = { arcade-over }; Fehler: { $player }
arcade-won = Sieg, Punkte { $score }, Rekord { $best }
arcade-colour-won = { $colour } gewinnt
arcade-all-signals = Alle { $count } Signale
arcade-last-colour = Gewonnen hat { $colour }
arcade-waiting = drücke START
arcade-ready = Achtung ({ $seconds })
arcade-over = Ende, Punkte { $score }, Rekord { $best }
arcade-brand = SIMON
arcade-start = START
arcade-best = Rekord
arcade-last = Zuletzt
arcade-best-short = Top
arcade-last-short = Vor.
arcade-light-on = Grünes Licht: Ein Spiel läuft
arcade-light-off = Rotes Licht: Kein Spiel läuft
arcade-get-ready = Achtung
arcade-watch = SCHAU ZU
arcade-your-turn = JETZT DU
arcade-round = Runde { $round }
arcade-out-of-time = Die Zeit ist um
arcade-wrong-pad = Es war { $colour }

## Layout

layout-title = Simon sagt
layout-label = Brett
layout-summary = Simon auf einem Brett deiner Wahl
layout-rules = Schau zu, wie die Felder aufleuchten, und drücke sie in derselben Reihenfolge. Jede Stufe kommt eines dazu. Lass dir Zeit; ein falsches Feld beendet das Spiel.
layout-board = Brett
layout-board-traditional = Traditionell
layout-board-keypad = Ziffernblock
layout-board-home-keys = Grundreihe
layout-waiting = drücke eine Taste
layout-status = Stufe { $stage }: { $state }
layout-over = Ende, Stufe { $stage } geschafft
layout-panel = { $key }, Feld
layout-start = Start
layout-play-again = Nochmal
layout-show-me = Zeigen

## Tetris

tetris-title = Tetris
tetris-label = Tetris
tetris-summary = Fülle Reihen mit fallenden Steinen
tetris-rules =
    Lenke jeden Balken so, dass er eine Reihe füllt. Eine volle Reihe verschwindet und bringt 100 mal das Level. Alle zehn Reihen steigt das Level, und die Balken fallen schneller.
    Das Spiel endet, wenn ein neuer Balken keinen Platz mehr hat.
    { tetris-gestures }
tetris-tetromino-rules =
    Schiebe und drehe jeden Stein so, dass er Reihen füllt. Der Umriss zeigt, wo er landet. Du kannst einen Stein in Reserve nehmen, einmal pro fallendem Stein.
    Eine bis vier Reihen auf einmal bringen 100, 300, 500 oder 800 mal das Level. Mehr gibt es für einen T-Spin, der ein T in eine enge Lücke dreht, für Vierer oder T-Spins in Folge und für eine Combo.
    Alle zehn Reihen steigt das Level. Das Spiel endet, wenn die Steine oben ankommen. Ein Sprint sind 40 Reihen gegen die Uhr.
    { tetris-gestures }
tetris-gestures = Zieh, um den Stein zu bewegen, und wisch nach unten, um ihn fallen zu lassen.
tetris-pieces = Steine
tetris-pieces-bars = Balken
tetris-pieces-tetrominoes = Tetrominos
tetris-sprint = Sprint
tetris-sprint-needs-tetrominoes = Ein Sprint geht nur mit Tetrominos. Wähle diese Steine.
tetris-sprint-over = { $status }, in { $time }
tetris-status = Punkte { $score }, Reihen { $rows }
tetris-over = Ende, Punkte { $score }, Reihen { $rows }
tetris-well = Schacht
tetris-next = Dann
tetris-left = Links
tetris-down = Runter
tetris-right = Rechts
tetris-drop = Fallen
tetris-score = Punkte
tetris-best = Rekord
tetris-rows = Reihen
tetris-level = Level
tetris-reached = Reihen: { $rows }. Level: { $level }.
tetris-switch-to = Wechseln zu: { $pieces }
tetris-gestures-with-turn = Zieh, um den Stein zu bewegen, tippe zum Drehen, und wisch nach unten, um ihn fallen zu lassen.
tetris-turn-left = Links drehen
tetris-turn-right = Rechts drehen
tetris-hold = In Reserve
tetris-held = Reserve
tetris-time = Zeit
tetris-rows-left = Noch
tetris-pace = Steine/s
tetris-back-to-back = In Folge
tetris-t-spin = T-Spin
tetris-mini-t-spin = Mini-T-Spin
tetris-clear =
    { $rows ->
        [1] Einer
        [2] Zweier
        [3] Dreier
       *[4] Vierer
    }
tetris-combo = Combo { $steps }
tetris-longest-combo = Kombo
tetris-turn-half = Halb herum
tetris-soft-drop = Tempo von Runter
tetris-soft-drop-5 = ×5
tetris-soft-drop-10 = ×10
tetris-soft-drop-20 = ×20
tetris-soft-drop-40 = ×40
tetris-soft-drop-100 = ×100
tetris-soft-drop-needs-tetrominoes = Das Tempo von Runter gilt für die Tetrominos.

## Memory

memory-title = Memory
memory-label = Memory
memory-summary = Decke Karten auf und finde Paare
memory-rules =
    Decke zwei Karten auf. Passen sie zusammen, behältst du das Paar und bist noch einmal dran. Sonst drehen sie sich zurück, und der Nächste ist dran. Wer die meisten Paare hat, gewinnt.
    Allein räumst du den Tisch mit möglichst wenigen Karten ab.
memory-players = Spieler
memory-players-1 = Allein
memory-players-2 = Zu zweit
memory-players-3 = Zu dritt
memory-players-4 = Zu viert
memory-players-computer = Computer
memory-strength = Stärke
memory-strength-forgetful = Vergesslich
memory-strength-sharp = Wach
memory-strength-perfect = Perfekt
memory-deck = Karten
memory-deck-shapes = Formen
memory-deck-letters = Buchstaben
memory-deck-numbers = Zahlen
memory-deck-sums = Rechnen
memory-deck-sounds = Töne
memory-pairs = Paare
memory-captions = Mit Namen
memory-columns = Spalten
memory-header = Kopfzeile
memory-header-yes = Ja
memory-header-no = Nein
memory-tie = Gleichstand
memory-short-name = S{ $number }
memory-needs-sound = Diese Karten hört man nur, und es gibt keinen Ton.
memory-a-sound = ein Ton
memory-capital = großes { $letter }
memory-dots =
    { $count ->
        [one] 1 Punkt
       *[other] { $count } Punkte
    }
memory-missed =
    { $count ->
        [0] nie verfehlt
        [one] einmal verfehlt
       *[other] { $count }-mal verfehlt
    }
memory-flips =
    { $flips ->
        [one] 1 Karte
       *[other] { $flips } Karten
    }
memory-finished = fertig nach { $flips } Karten
memory-find-pairs = finde die Paare
memory-found-all = du hast alle gefunden
memory-player = Spieler { $number }
memory-turn = { $player } ist dran
memory-winner = { $player } gewinnt
memory-flips-name = Karten
memory-pairs-name = Paare
memory-best-name = Rekord
memory-perfect = Ein perfektes Gedächtnis braucht im Mittel { $flips } Karten.
memory-best-tries = Bestwert: { $tries } Versuche
memory-card = Karte { $place }, { $showing }
memory-face-down = verdeckt
memory-face-up = Offen
memory-matches = Gefundene Paare
memory-matches-go = Weg
memory-matches-stay = Bleiben
memory-listen = Vorderseiten hören
memory-grow = Mitwachsen
memory-spell = Wort schreiben
memory-reverse = Rückseite schreiben
memory-homework = Hausaufgabe
memory-language-unknown = Dieser Stapel nennt keine Sprache und wird deutsch gelesen. Wähle die Sprache auf seiner Seite unter Karten.
memory-also-right = Auch richtig! Aber jede hat hier noch ein anderes Gegenstück.
memory-marked-card = Karte { $place }, { $showing }, zuvor verfehlt
spell-rules = Schreib das Wort, das zur Karte gehört, und prüfe es. Großbuchstaben zählen nicht, Akzente schon. Ein verfehltes Wort kommt wieder.
spell-status = { $count } von { $pairs }
spell-answer = Deine Antwort
spell-check = Prüfen
spell-give-up = Zeig es mir
spell-say-again = Noch einmal
spell-next = Nächstes Wort
spell-right = Richtig: { $word }
spell-was = Die letzte Antwort war: { $word }
spell-nearly = Fast richtig. Achte auf die Akzente.
spell-wrong = Die Antwort ist
spell-you-typed = Du hast geschrieben
spell-needs-words = Nur Wörter lassen sich schreiben, und ein Paar in diesem Stapel hat keine.
say-spelt = { $word }: { $letters }
homework = Hausaufgabe
homework-again =
    { $count ->
        [one] 1 Paar kommt noch einmal.
       *[other] { $count } Paare kommen noch einmal.
    }
homework-open = Deine Hausaufgabe: { $deck }
homework-due =
    { $count ->
        [one] 1 Wort zum Üben: { $deck }
       *[other] { $count } Wörter zum Üben: { $deck }
    }
homework-someone-else = Jemand anders: dein Name
homework-needs-deck = Eine Hausaufgabe braucht einen gespeicherten Stapel, so wie er geschickt wurde. Öffne den Link der Lehrkraft.
homework-not-kept = Im Verlauf dieser Person steht keine fertige Hausaufgabe mit dem Stapel.
homework-changed = Diese Hausaufgabe wurde geändert
homework-changed-detail = Du hast sie vor der Änderung begonnen. Die neue fängt von vorn an.
homework-keep-old = Die alte beenden
homework-start-new = Die neue beginnen
memory-cannot-listen = Ohne Ton oder Stimme werden die Vorderseiten gezeigt.
memory-face-up-alone = Mit offenen Karten spielt man allein.
memory-face-up-rules = Wähle eine Karte und dann ihr Gegenstück unter den Karten der anderen Farbe. Ein verfehltes Paar kommt im nächsten Spiel wieder. Ein gewusstes wartet ein paar Tage.
memory-joined = { $count } von { $pairs }
memory-joined-all = fertig nach { $tries } Versuchen
memory-knew = { $count } von { $pairs } gewusst
memory-look-again = Sieh dir diese noch einmal an
say-put-back = Zurückgelegt
say-joined = Richtig
say-not-joined = Kein Paar
face-star = Stern
face-heart = Herz
face-moon = Mond
face-sun = Sonne
face-umbrella = Schirm
face-leaf = Blatt
face-flower = Blume
face-fish = Fisch
face-bolt = Blitz
face-crown = Krone
face-key = Schlüssel
face-house = Haus
face-tree = Baum
face-note = Note
face-boat = Boot
face-apple = Apfel
face-bell = Glocke
face-car = Auto
face-cloud = Wolke
face-drop = Tropfen
face-flag = Fahne
face-gem = Edelstein
face-cup = Tasse
face-cat = Katze
face-mushroom = Pilz
face-anchor = Anker
face-balloon = Ballon
face-clock = Uhr
face-rocket = Rakete
face-snowflake = Schneeflocke

## Decks

deck-one-side = Zeile { $line } übersprungen: Vorder- oder Rückseite fehlt.
deck-too-long = Zeile { $line } übersprungen: Eine Seite hat mehr als { $most } Zeichen.
deck-repeat = Zeile { $line } übersprungen: Sie wiederholt ein Paar.
deck-doubtful-split = Zeile { $line } wurde als „{ $front }“ und „{ $back }“ gelesen. Wenn das falsch ist, trenne die Seiten mit Tabulatoren.
deck-doubtful-columns = Die Karten stammen aus den Spalten { $first } und { $second }, etwa „{ $front }“ und „{ $back }“. Du kannst das in den Optionen ändern.
deck-doubtful-heading = „{ $front }“ und „{ $back }“ gelten als Überschriften der Spalten. Du kannst das in den Optionen ändern.
deck-doubtful-pair = „{ $front }“ und „{ $back }“ gelten als Paar, nicht als Überschriften. Du kannst das in den Optionen ändern.
deck-more-skipped =
    { $count ->
        [one] Eine weitere übersprungen. --check nennt alle.
       *[other] { $count } weitere übersprungen. --check nennt alle.
    }
deck-picture-skipped =
    { $fault ->
        [heic] { $name } übersprungen: HEIC-Bilder sind nicht lesbar. Exportiere es als JPEG.
        [large] { $name } übersprungen: mehr als 100 Megapixel.
        [name] { $name } übersprungen: Der Name ist kein einfacher Text.
       *[broken] { $name } übersprungen: beschädigt oder kein Bild.
    }
deck-no-font = Keine Schrift auf diesem Computer hat { $letters }. Installiere eine passende, etwa Noto.
deck-too-small = { $file } hat weniger als zwei spielbare Paare. { $cause }
deck-all-share-a-side = Alle Paare teilen eine Seite mit dem ersten.
deck-wants-pictures = Im Ordner selbst müssen zwei JPEG-, PNG-, WebP- oder GIF-Bilder liegen.
deck-wants-rows = Jede Zeile braucht Vorder- und Rückseite, getrennt durch Tabulator, Semikolon, Komma, ` - ` oder ` = `.
deck-no-column = Es gibt keine Spalte { $name }. Die Liste hat { $count }.
deck-no-such-heading = Es gibt keine Spalte { $name }. Die Überschriften sind { $headings }.
deck-same-column = Vorder- und Rückseite müssen verschiedene Spalten sein.
deck-needs-folder = { $flag } braucht einen Ordner mit Bildern.
deck-needs-list = { $flag } braucht eine Wortliste.
deck-empty = { $file } ist leer.
deck-not-text = { $file } ist keine lesbare Wortliste. Speichere sie als reinen Text, .docx, .csv, .xlsx oder .ods.
deck-bad-workbook = { $file } ist beschädigt oder keine .xlsx- oder .ods-Tabelle. Speichere sie noch einmal so oder als reinen Text.
deck-bad-document = { $file } ist beschädigt oder kein Word-Dokument. Speichere es noch einmal als .docx oder als reinen Text.
deck-side-by-side = { $count } Listen, die nebeneinander standen, wurden nacheinander gelesen.
deck-anki-package = { $file } ist ein Anki-Paket. Exportiere in Anki die Notizen als reinen Text (.txt) und öffne diese Datei hier.
deck-one-picture = { $file } ist ein einzelnes Bild. Ziehe mehrere zusammen hierher, oder nimm ihren Ordner.
deck-too-large = { $file } ist größer als 20 MB, die Grenze für eine Wortliste.
deck-unpacks-too-large = { $file } enthält zu viel für eine Wortliste. Kopiere die Wörter in eine eigene Tabelle.
deck-too-many-rows = { $file } hat mehr als 100.000 Zeilen, die Grenze für eine Wortliste.
deck-too-many-pictures = { $file } hat mehr als 100.000 Bilder, die Grenze für einen Kartensatz.
deck-odd-path = Der Pfad von { $file } ist kein einfacher Text. Benenne den Ordner um.

## Span

span-title = Simon Spanne
span-label = Spanne
span-summary = Ein Test des Ortsgedächtnisses
span-rules =
    Blöcke leuchten auf, einer pro Sekunde. Drücke dann dieselben Blöcke in derselben Reihenfolge, oder mit Rückwärts in umgekehrter. Es gibt kein Zeitlimit.
    Zu jeder Länge von 2 bis 9 gibt es zwei Versuche, und der Test endet, wenn beide misslingen. Deine Spanne ist die größte wiederholte Länge. Der Gesamtwert ist die Spanne mal die Zahl der richtigen Versuche.
    { span-caution }
span-caution = Dies ist keine Diagnose. Normen für das hölzerne Corsi-Brett gelten nicht am Bildschirm.
span-no-diagnosis = Das ist keine Diagnose.
span-finished-heading = Fertig
span-about = Dies ist die Corsi-Block-Aufgabe nach Kessels und anderen (2000), am Bildschirm. Die Spanne ist die längste wiederholte Folge, der Gesamtwert die Spanne mal die richtigen Versuche.
span-column-score = Spanne
span-column-total = Gesamtwert
span-report = { $date }: Spanne { $score }, gesamt { $total }
span-column-length = Länge
span-column-trial = Versuch
span-column-sequence = Folge
span-column-answer = Antwort
span-column-correct = Richtig
span-column-first-ms = Erster Druck, ms
span-column-last-ms = Letzter Druck, ms
span-backward = Rückwärts
span-standard = Feste Folgen
span-replaced =
    { $count ->
        [one] 1 Standardfolge wurde unterbrochen und durch eine zufällige ersetzt.
       *[other] { $count } Standardfolgen wurden unterbrochen und durch zufällige ersetzt.
    }
span-not-as-planned = { $name }, aber teils durch zufällige ersetzt
span-status = Länge { $length }, Versuch { $trial }: { $state }
span-practising = Übung: { $state }
span-finished = fertig, Spanne { $span }, gesamt { $total }
span-same-order = Schau, wie die Blöcke leuchten. Drücke sie dann in derselben Folge.
span-reverse-order = Schau, wie die Blöcke leuchten. Drücke sie dann rückwärts, den letzten zuerst.
span-practice-right = So geht es. Drücke START, wenn du bereit bist.
span-practice-wrong = Nicht ganz. { $order }
span-block = Block { $number }
span-take-back = Zurück
span-result = Spanne { $score }, gesamt { $total }
span-first = Es gibt noch keine Spanne zum Vergleich.
span-earlier = Deine früheren Spannen, die neueste zuletzt: { $spans }
span-trials = Versuche
span-trial-right =
    { $length } richtig
    { $seconds } s
span-trial-wrong =
    { $length } falsch
    { $seconds } s
span-legend = Die breite Linie ist der verlangte Weg, die dünne ist deiner. Jede beginnt an ihrem Punkt.

## Files that cannot be used

file-not-ordinary = Das Abgelegte ist keine gewöhnliche Datei.
file-missing = { $file } gibt es nicht.
file-as-before = { $problem } Dieses Spiel nutzt den vorigen Stand.
file-misspelt = { $problem } Meintest du das eingebaute `{ $name }`?
file-not-built-in = { $problem } Eingebaut sind { $names }.
file-unreadable = { $file } ist nicht lesbar: { $cause }
file-is-folder = { $file } ist ein Ordner. Nenne eine Layout-Datei darin.
file-too-large = { $file } ist größer als 1 MiB, die Grenze für eine Layout-Datei.
file-empty = { $file } ist leer. `simon layout --print` schreibt ein Layout als Vorlage.
file-binary = { $file } ist eine Binärdatei, kein Text. Speichere das Layout als reinen Text.
file-rich-text = { $file } ist formatierter Text (RTF). Speichere das Layout als reinen Text.
file-commented-out = In { $file } sind alle `data`-Zeilen auskommentiert. Entferne das ' oder `rem` an ihrem Anfang.
file-no-data = { $file } hat weder `data`-Zeilen noch eine Werteliste. `simon layout --print` zeigt, wie ein Layout aussieht.

## Faults in a layout file

fault-place = { $file }, Zeile { $line }, Spalte { $column }: { $fault }
fault-wrong = { $meaning } muss { $wanted } sein, ist aber `{ $found }`.
fault-empty = { $meaning } muss { $wanted } sein, ist aber leer.
fault-too-few = zu wenige Werte: Die Daten enden nach { $count }, und { $meaning } fehlt.
fault-left-over = nach dem letzten Feld stehen noch Daten ({ $spare } mehr), die ignoriert werden. Die Zahl der Felder ist { $count }.
fault-no-width = Feld { $panel } ist leer: Sein rechter Rand ({ $end }) muss hinter dem linken ({ $start }) liegen.
fault-no-height = Feld { $panel } ist leer: Sein unterer Rand ({ $end }) muss hinter dem oberen ({ $start }) liegen.
fault-outside = Feld { $panel } liegt ganz außerhalb des Fensters von { $width }×{ $height }.
fault-key-twice = die Taste "{ $key }" kommt zweimal vor: Feld { $panel } hat sie schon.
advice-expression = { $fault } Ausdrücke gehen nicht: Schreibe den Wert selbst.
advice-name = { $fault } Namen gehen nicht: Schreibe den Wert selbst.
advice-comma = { $fault } Fehlt ein Komma?
advice-quote = { $fault } Fehlt das schließende Anführungszeichen?
wanted-number = eine Zahl von { $least } bis { $most }
wanted-whole = eine ganze Zahl von { $least } bis { $most }
wanted-per-cent = ein Prozentwert von { $least } bis { $most }
wanted-seconds = eine Sekundenzahl von { $least } bis { $most }
wanted-key = ein Zeichen in doppelten Anführungszeichen
item-width = die Fensterbreite
item-height = die Fensterhöhe
item-background = die Hintergrundfarbe
item-computer-lit = die Leuchtdauer eines Feldes beim Computer
item-between-flashes = die Zeit zwischen dem Aufleuchten
item-between-turns = die Zeit zwischen den Zügen
item-player-lit = die Leuchtdauer eines Feldes beim Spieler
item-voice = die MIDI-Stimme
item-thickness = die Dicke der Markierung
item-wrong-colour = die Markierungsfarbe des falschen Feldes
item-right-colour = die Markierungsfarbe des richtigen Feldes
item-count = die Zahl der Felder
item-left = der linke Rand von Feld { $panel }
item-top = der obere Rand von Feld { $panel }
item-right = der rechte Rand von Feld { $panel }
item-bottom = der untere Rand von Feld { $panel }
item-resting-colour = die Ruhefarbe von Feld { $panel }
item-lit-colour = die Leuchtfarbe von Feld { $panel }
item-note = die MIDI-Note von Feld { $panel }
item-key = die Taste von Feld { $panel }
item-red = { $colour } (Rot)
item-green = { $colour } (Grün)
item-blue = { $colour } (Blau)
check-no-lit-time = der Computer lässt ein Feld gar nicht lange leuchten, also ist keine Folge zu sehen.
check-strobe = die Felder blinken { $rate }-mal pro Sekunde. Mehr als dreimal kann einen Anfall auslösen.
check-hidden = Feld { $panel } ist ganz von späteren Feldern verdeckt.
check-alike = Leucht- und Ruhefarbe von Feld { $panel } ähneln sich, also scheint es nie zu leuchten.

## Copies

copy-save = Kopie speichern
copy-bring-in = Einlesen
copy-advice = Eine Kopie enthält die Spiele von allen, die Stapel und die Klasse. Bewahre sie gut auf, oder lies sie auf einem anderen Gerät ein.
copy-at-risk = Dieser Browser kann deine Stapel und deine Klasse löschen. { $last }
copy-last-saved = Deine letzte Kopie ist vom { $date }.
copy-never-saved = Du hast noch keine Kopie gespeichert.
copy-brought-in = Eingelesen. Spieler: { $players }. Rekorde: { $bests }. Beendete Spiele: { $finished }. Offene Spiele: { $unfinished }.
copy-with-shared = { $games } Dateien mit Stapeln und Ergebnissen: { $count }.
copy-nothing-new = Diese Kopie enthält keine Spiele, die nicht schon hier sind.
copy-too-large = Diese Kopie ist größer als die erlaubten 256 MiB oder 100.000 Dateien. Nichts wurde geändert.
copy-not-a-copy = Das ist keine Kopie von Simons Spielen. Wähle die Zip-Datei, die mit Kopie speichern entstand.
copy-broken = Diese Kopie ist beschädigt oder unvollständig. Hole sie noch einmal oder speichere eine neue. Nichts wurde geändert.
copy-too-large-to-make = Es wurde keine Kopie gespeichert: Sie hätte mehr als 256 MiB oder 100.000 Dateien und ließe sich nicht einlesen. Entferne Spieler oder Stapel mit Bildern, die du nicht mehr brauchst.
copy-outside = Diese Kopie nennt einen Pfad außerhalb ihres Ordners: { $cause }. Nichts wurde geändert.

## The web page. Its loader takes the `page-` messages from here, so each of them is one plain line.

page-loading = Simon wird geladen…
page-no-webassembly = Dieser Browser kann Simon nicht starten, denn es braucht WebAssembly. Schalte es ein oder nimm einen neueren Browser.
page-not-loaded = Simon konnte nicht geladen werden. Prüfe die Verbindung und lade die Seite neu.
page-no-scripts = Simon kann nicht starten, weil hier keine Skripte laufen. In einer Vorschau: Öffne die Datei im Browser eines Computers. Sonst schalte JavaScript ein, oder frag, ob die Inhaltsrichtlinie der Website Skripte verbietet.
page-too-old = Dieser Browser ist zu alt für Simon. Aktualisiere ihn, oder nimm einen anderen.
page-forbidden = Die Inhaltsrichtlinie dieser Website lässt Simon nicht laufen. Sag das denen, die sie betreuen.
page-cut = Nur ein Teil von Simon ist angekommen. Lade die Seite neu, oder lade die Datei noch einmal herunter.
page-crashed = Etwas ging schief, und Simon wurde beendet. Lade die Seite neu, um dein Spiel fortzusetzen.
page-reload = Neu laden
address-bad-value = In der Adresse steht { $key }={ $value }. Erlaubt ist: { $allowed }.
address-unknown-key = In der Adresse steht „{ $key }“. Es gibt nur { $names }.
address-twice = In der Adresse steht „{ $key }“ zweimal.
allowed-name = eine Zeile mit 1 bis { $most } Zeichen

## The Cards page

cards = Karten
cards-summary = Eigene Karten
status-cards = Karten
status-deck = Stapel { $name }
status-editing = Stapel bearbeiten
status-preview = was gelesen wurde
status-share = teilen
status-results = Ergebnisse
status-hand-in = abgeben
cards-decks = Stapel
cards-none = Tippe eigene Paare, oder öffne eine Wortliste oder Fotos oder füge sie ein. Die Stapel gelten für alle auf diesem Gerät.
cards-new = Neuer Stapel
cards-untitled = Neuer Stapel
cards-paste = Einfügen
cards-undo = Rückgängig
cards-done = Fertig
cards-pairs =
    { $count ->
        [one] { $count } Paar
       *[other] { $count } Paare
    }
cards-known = { $pairs }, { $known } gewusst
cards-play-one = { $name } spielen
cards-edit = Bearbeiten
cards-share = Teilen
cards-results = Ergebnisse
cards-hand-in = Abgeben
print = Drucken
cards-save-csv = Als CSV speichern
cards-rename = Umbenennen
cards-duplicate = Kopieren
cards-copied = Das ist die Kopie „{ $name }“.
cards-removed = „{ $name }“ ist entfernt. Er lässt sich 30 Tage lang zurückholen.
cards-removed-decks = In den letzten 30 Tagen entfernt, samt Ergebnissen:
cards-bring-back = { $name } zurückholen
cards-send-again = Du hast den Stapel seit dem Teilen geändert. Teile ihn noch einmal und schick den neuen Link.
cards-name-to-share = Die Klasse sieht diesen Namen, und ihre Ergebnisse stehen darunter.
cards-options-are-rules = Das sind auch die Regeln der Hausaufgabe, die immer offen gespielt wird.
cards-options-are-own = Das gilt fürs freie Spiel. Die Hausaufgabe hat die Regeln der Lehrkraft.
cards-changed-here = Dieser Stapel wurde hier geändert. Öffne für die Hausaufgabe den Link noch einmal.
cards-task = Aufgabe
cards-match = Zuordnen
cards-spell = Schreiben
cards-side-to-type = Zu schreiben
cards-listen-to-question = Die Frage wird gehört
cards-no-language = Nicht gewählt
cards-language-asked = Diese Seite wird vorgelesen. In welcher Sprache ist sie?
cards-have-already = Diese Liste hast du schon, als „{ $name }“.
cards-not-a-deck-link = Das ist eine Webadresse, aber sie enthält keinen Stapel. Bitte noch einmal um den Link.
cards-wants-pairs = Ein Stapel braucht zwei Zeilen mit Vorder- und Rückseite.
cards-front = Vorderseite
cards-back = Rückseite
cards-language-of = { $side }: Sprache
cards-column-of = { $side }: Spalte
cards-language-advice = Die Stimme liest diese Seite in dieser Sprache.
cards-name = Name des Stapels
cards-name-empty = Tippe zuerst einen Namen.
cards-name-taken = Es gibt schon einen Stapel „{ $name }“.
cards-add-file = Fotos oder Liste
cards-editor-advice = Tippe ein Paar; mit Tab und Eingabe geht es weiter. Oder füge viele Zeilen ein, oder ziehe Fotos hierher.
cards-editor-touch-advice = Tippe ein Paar, füge viele Zeilen ein oder füge Fotos hinzu.
cards-saved = { $pairs }, beim Tippen gespeichert. Drücke die Nummer einer Zeile, um ihr ein Bild zu geben oder sie zu löschen.
cards-not-saved = { $pairs }. Drücke die Nummer einer Zeile, um ihr ein Bild zu geben oder sie zu entfernen.
cards-halves = { $pairs }. Zeilen mit nur einer Seite, die nicht ausgeteilt werden: { $count }.
cards-photos-coming = Noch kommende Fotos: { $count }.
cards-row = Zeile { $number }
cards-row-button = Zeile { $number }: Bilder oder löschen
cards-picture = Bild
cards-no-picture = Kein Bild
cards-remove-row = Zeile löschen
cards-added = Am Ende angefügte Paare: { $count }.
cards-line-too-long = Nichts wurde eingefügt: Zeile { $line } ist länger als { $most } Zeichen.
cards-pasted-text = Der eingefügte Text
cards-swap = Seiten tauschen
cards-title-skipped = Zeile { $line } übersprungen: Sie sieht wie ein Titel aus.
cards-and-more = Und { $count } weitere.
cards-gone = Dieser Stapel wurde gelöscht.
cards-newer = { $file } stammt aus einer neueren Version von Simon.
cards-damaged = { $file } ist in Zeile { $line } beschädigt. Zwischen die Seiten gehört ein Tabulator.
cards-share-advice = Der ganze Stapel steckt im Link und erreicht keinen Server. Sende nach einer Änderung den neuen Link.
cards-share-ways = Der Link passt für alle, auch am Handy. Der Code ist für den Unterricht. Eine gespeicherte Seite ist für Computer: iPhone und iPad zeigen nur ihre Wörter.
cards-share-page-only = Eine gespeicherte Seite ist für Computer: iPhone und iPad zeigen nur ihre Wörter. Handys brauchen einen Link.
cards-code-is-dense = Dieser Code ist zu fein, um ihn hinten im Raum zu lesen. Man muss nah herangehen oder den Link nehmen.
cards-no-code = Es gibt keinen Code, weil der Link dafür zu lang ist.
cards-no-code-for-pictures = Es gibt keinen Code, weil die Bilder den Link dafür zu lang machen.
cards-cannot-run = Das Spiel läuft in dieser Vorschau nicht. Öffne die Datei im Browser eines Computers, oder bitte deine Lehrkraft um den Link. Hier sind die Wörter zum Lernen.
cards-link = Link
cards-the-link = Der Stapel im Link
cards-copy-link = Link kopieren
cards-code = QR-Code des Links
cards-large-code = Großer Code
cards-save-page = Als Seite speichern
cards-link-is-local = Diese Adresse ist eine Datei auf diesem Computer, ein Link ginge also nirgends sonst. Gib die Adresse einer Website an, oder speichere als Seite.
cards-link-is-long = Der Link ist lang, und ein Mailprogramm könnte ihn kürzen. Stell ihn auf die Webseite deiner Klasse, oder teile den Stapel.
cards-too-large-for-link = Der Stapel ist zu groß für einen Link. Speichere ihn als Seite.
cards-too-large-to-send = Mit Bildern hat der Stapel über 20 MB; mehr lässt sich nicht senden. Teile ihn auf.
cards-link-cut = Dieser Link wurde gekürzt, vielleicht von einem Mailprogramm. Kopiere ihn ganz, oder bitte noch einmal darum.
cards-link-damaged = Dieser Link ist beschädigt. Bitte noch einmal darum.
cards-address-advice = Wo liegt Simons Seite auf der Website deiner Schule? Die Links führen dorthin. Ohne Website speichere als Seite.
cards-bad-address = Das ist nicht { $allowed }
cards-your-name = Wie heißt du?
cards-pupil-advice = Du hast „{ $deck }“ bekommen. Dein Name bleibt auf diesem Gerät, bis du ein Ergebnis abgibst.
cards-hand-in-advice = Schick diese Zeile deiner Lehrkraft.
cards-line = Deine Zeile
cards-copy-line = Kopieren
cards-send = Senden
cards-outcome = { $count } von { $pairs }, in { $time }, am { $date }
cards-outcome-matched = { $count } von { $pairs } auf Anhieb zugeordnet, in { $time }, am { $date }
cards-outcome-spelt = { $count } von { $pairs } auf Anhieb geschrieben, in { $time }, am { $date }
cards-paste-here = Zeilen hier einfügen
cards-no-results = Noch niemand hat etwas abgegeben. Füge die Zeilen der Klasse ein, für alle Stapel, samt Mail oder Chat.
cards-lines-taken = Neue Ergebnisse: { $count }. Ausgelassen: { $refused }.
cards-no-lines = Der Text enthält keine abgegebene Zeile. Sie beginnt mit simon2/.
cards-line-damaged = Ausgelassen, da beschädigt: { $line }
cards-line-newer = Ausgelassen, da aus einer neueren Version: { $line }
cards-hardest = Am häufigsten verfehlt
cards-missed-by = bei { $count } von { $pupils }
cards-missed-by-some = von { $count } verfehlt
cards-results-note = Ein Ergebnis zählt die Paare, die im letzten Durchgang auf Anhieb richtig waren. Das ist zum Üben, nicht für Noten: Eine Zeile lässt sich fälschen.
class = Klasse
class-first = Erste Klasse
class-new = Neue Klasse
class-name = Name der Klasse
class-add-pupil = Namen hinzufügen
class-pupil-name = Name
class-add-advice = Schreib den Namen so, wie das Kind ihn schreibt, oder füge eine Liste mit einem Namen je Zeile ein.
class-bad-names = Es gehen bis zu { $count } Namen auf einmal, mit je höchstens { $most } Zeichen.
class-pupil-removed = { $name } ist entfernt. Füge den Namen wieder hinzu, um die Ergebnisse zurückzuholen.
class-cell = { $name }, { $deck }: { $score }
class-nothing = nichts abgegeben
class-nothing-yet = Noch nichts abgegeben.
class-deck-button = { $deck }: am häufigsten verfehlt
class-deck-not-here = Zeilen für „{ $deck }“, der hier nicht unter den Stapeln ist: { $count }. Sie erscheinen, sobald er da ist.
class-save = Für Excel speichern
class-missed-words = Verfehlte Wörter
class-none-missed = In den angehakten Stapeln wurde kein Wort verfehlt.
class-revise = Wiederholen
class-revise-advice = Wiederholen macht aus bis zu 20 dieser Wörter einen neuen Stapel.
class-revision = Wiederholung
class-try = Versuch { $number }: { $outcome }
class-part-of-deck = Ein Spiel in einer früheren Version von Simon, vielleicht nur mit einem Teil des Stapels.
class-other-revision = Der Stapel hat sich seit diesem Versuch geändert.
class-words-gone = Verfehlte Wörter, die nicht mehr im Stapel sind: { $count }.
class-merge = Zusammenführen
class-merge-advice = Hat { $name } eine zweite Zeile, von einem anderen Gerät oder unter anderem Namen, wähle sie hier.
class-separate = Trennen
column-pupils = Lernende
column-games = Spiele
column-date = Datum
column-seconds = Sekunden
column-missed = Verfehlt
column-words = Wörter

## The report

history-save = Tabelle speichern
history-for-all = { $does }: alle
report-title = Simon: beendete Spiele
report-made = Erstellt am { $date }.
report-dates = Vom { $first } bis { $last }. { $games }
report-latest = { $games } Letztes Ergebnis: { $score }.
report-caution = Dies ist keine Diagnose. Die Ergebnisse hängen von Gerät, Eingabe und Einstellungen ab, und es gelten keine Normen dafür.
report-legend = Ein Diagramm zeigt die letzten 200 Spiele; ein hohler Punkt ist Übung. Bei Memory allein und im Sprint ist weniger besser. Versuche stehen für die letzten fünf Tests.
report-usual-settings = Übliche Einstellungen.
report-yes = ja
report-no = nein
report-input =
    { $input ->
        [pointer] Mit Maus oder Finger.
        [keys] Mit Tastatur.
        [switch] Mit Taster.
        [dwell] Durch Verweilen.
        [reader] Mit Screenreader.
       *[other] Die Eingabe wurde nicht erfasst.
    }

## The child lock

lock = Sperren
unlock = Entsperren
lock-heading = Dieses Spiel sperren?
lock-detail = Dann geht nur noch dieses Spiel, auch nach einem Neustart. Zum Entsperren drücke Pause, Entsperren und dann die sechs genannten Ziffern.
status-locked = gesperrt
unlock-heading = Für Erwachsene
unlock-advice = Drücke { $digits } und dann Entsperren.
unlock-digit =
    { $digit ->
        [0] null
        [1] eins
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
       *[9] neun
    }

## Letters on the screen

letters-done = Fertig
letters-space = Leerzeichen
letters-erase = Löschen
letters-capital = Großbuchstabe
letters-more = Weitere Zeichen
