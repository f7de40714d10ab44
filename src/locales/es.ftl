### Every word in the window, in Spanish. Model-translated from en.ftl, and not yet reviewed by a native speaker.

## The bar

program-name = Simon
decimal-mark = { "," }
new-game = Otra partida
pause = Pausa
sound = Sonido
sound-off = Silencio
no-sound = Sin sonido
options = Opciones
games = Juegos
help = Ayuda
back = Volver
count-of-total = { $count } de { $total }
practice = Práctica
best = Récord { $best }
best-in-practice = Récord de práctica: { $best }
statistics = Estadísticas
result-game-over = Se acabó
result-you-won = ¡Has ganado!
result-well-done = ¡Muy bien!
result-in-a-row = Aciertos seguidos
new-best = ¡Nuevo récord!
strobe-warning = El juego destella más de tres veces por segundo.
scroll-bar = Barra de desplazamiento
scroll-up = Subir
scroll-down = Bajar
stepper-less = { $name }: menos
stepper-more = { $name }: más

## The pages

status-paused = en pausa
status-start = pulsa Empezar
start = Empezar
status-help = ayuda
status-options = opciones
status-menu = elige un juego
status-kinds = elige cómo jugar
status-statistics = estadísticas
status-error = no se puede abrir
status-goodbye = ¡Adiós, y gracias por jugar!
status-over-game = { $status } (pausa)
paused-heading = Pausa
resume = Seguir
goodbye-heading = Adiós
goodbye-thanks = Gracias por jugar
question-heading = ¿Dejar la partida?
question-detail = Una partida nueva la sustituye.
question-in-full = { $heading } { $detail }
keep-playing = Seguir jugando
error-heading = No se pudo abrir
help-heading = Cómo jugar
help-dropping = Puedes soltar una lista de palabras, fotos o un tablero en la ventana.
about-version = Acerca de Simon { $version }
about-storage = Jugadores, ajustes, partidas, resultados y barajas se guardan solo en este dispositivo. No se envía nada, salvo lo que tú compartas.
menu-heading = Elige un juego
menu-rules = Elige un juego por su imagen. Cada juego tiene su ayuda, en su página de pausa.
options-heading = Opciones: { $game }
options-not-used = Las opciones siguen como antes. Para cambiarlas, pulsa Jugar en su página.
play = Jugar
speed = Velocidad
speed-value = { $speed }×
speed-is-practice = A esta velocidad es práctica, y no guarda récord.
scores-damaged = El archivo de récords estaba dañado. Se conserva como { $copy }
not-saved = Aún no se ha guardado. { $cause }
saved-now = Ya está todo guardado.
not-changed = No se ha cambiado nada. { $cause }
status-not-saved = sin guardar
close-heading = ¿Cerrar y perder lo que no está guardado?
close-stay = Quedarse
close-anyway = Cerrar
cause-in-file = { $file }: { $cause }
cause-full = No queda espacio. Borra archivos que no necesites.
cause-forbidden = Es de solo lectura o pertenece a otra persona.
cause-missing = No existe ese archivo o carpeta.
cause-file-in-the-way = Hay un archivo donde debería haber una carpeta. Muévelo.
cause-folder = Es una carpeta, no un archivo.
cause-newer = Es de una versión más reciente de Simon. Usa esa versión.
cause-no-storage = El navegador no guarda nada de esta página. Permite que almacene datos o guarda una copia en la página Jugadores.
cause-offline = Hace falta una parte de Simon que está en el sitio web, y no se puede llegar a él. Conéctate y vuelve a intentarlo.
cause-other = El sistema dice: { $words }
player-removed = Este jugador se eliminó en otra ventana, así que ya no se guarda nada suyo.
cannot-read = No se puede leer { $cause }

## Continuing and replaying

continue = Continuar
replay-status = repetición a { $speed }×: { $status }
replay-paused = detenida: { $status }
journal-is-not = { $file } no es el registro de una partida.
journal-newer = { $file } es de una versión más nueva de simon.
journal-too-large = { $file } supera los 64 MiB, el máximo para un registro.
journal-damaged = { $file } está dañado en la línea { $line }.
journal-unknown-game = { $file } es de un juego que esta versión no tiene: { $game }.
journal-bad-action = { $file } está dañado: su juego no tiene la acción `{ $line }`.
journal-other-result = { $file } ya no da el resultado registrado.
journal-taken = Esa partida está abierta en otra ventana, o se terminó allí.
journal-gone = El registro de esa partida ya no se conserva.
journal-bad-setup = Ese registro está dañado: el reparto que indica no corresponde a su partida.

## Settings

settings = Ajustes
status-settings = ajustes
status-keys = teclas
status-new-key = pulsa la nueva tecla
settings-reset = Restablecer
reset-heading = ¿Restablecer los ajustes?
reset-detail = Todos los ajustes y las teclas de este jugador vuelven a ser los habituales.
setting-switch = Pulsador
setting-switch-scan = Uno: barrido
setting-switch-step = Dos: pasos
setting-scan-time = Barrido, en segundos
setting-volume = Volumen
setting-mute = Silencio
setting-flash = Destellos
setting-flash-normal = Normales
setting-flash-gentle = Suaves
setting-text = Tamaño del texto
setting-text-100 = 100 %
setting-text-150 = 150 %
setting-text-200 = 200 %
setting-contrast = Contraste
setting-contrast-normal = Normal
setting-contrast-high = Alto
setting-time-limits = Límites de tiempo
setting-repeat-delay = Espera al repetir, en ms
setting-repeat-rate = Ritmo al repetir, en ms
setting-language = Idioma
setting-web-address = Dirección web
setting-voice = Voz
setting-voice-rate = Velocidad de la voz, en %
setting-switch-click = Un clic hace de pulsador
setting-ignore-repeat = Ignorar repetición, en ms
setting-hold-time = Tiempo de pulsación, en ms
setting-dwell = Pulsar al posarse, en segundos
setting-lock = Bloqueo infantil
setting-small-child = Para un niño pequeño
setting-games = Juegos del menú
allowed-tiles = auto, o uno o más de { $names }
setting-resume-count = Contar tres al seguir
settings-switches = Pulsadores
settings-hands = Manos
settings-hearing = Sonido y voz
settings-seeing = Vista y lectura
settings-playing = Juego
settings-try = Prueba aquí. Pulsaciones: { $count }
allowed-off-or = 0 para apagarlo, o un número de { $least } a { $most }
status-count = { $count }
setting-unknown = no existe el ajuste '{ $key }'. Los ajustes son { $names }
settings-damaged = settings.toml está dañado, y queda igual hasta que lo arregles o lo borres: { $fault }
settings-bad-line = se omite la línea { $line }. { $fault }
settings-bad-lines = se omiten las líneas { $lines }. En la línea { $line }: { $fault }
settings-not-toml = No es TOML válido. Una palabra lleva comillas, como en language = "fr".
settings-set-again = Una línea posterior ajusta lo mismo.
allowed-keys = una o más teclas: letra, cifra o signo, Ctrl+ uno de ellos, F1 a F24, Space, Enter, Esc, Pause, Left, Right, Up, Down, PageUp, PageDown, Backspace, Delete, Home, End o Shift
new-key-advice = Pulsa la nueva tecla, o Esc para dejar la anterior.
key-clash = { $key } ya es la tecla de «{ $does }».
key-cannot-tab = Tab pasa de un botón a otro, así que no se puede elegir.
key-cannot-alone = Esa tecla no se puede elegir sola. Puedes mantener { key-control } y pulsar una letra, un dígito o un signo.
key-clash-with-board = { $clash } Este tablero también la usa, y en tu turno tiene prioridad.

## What a screen reader says

bar = Estado y botones
say-your-turn = Tu turno
say-out = { $text } queda fuera
say-match = { $text }. Pareja
say-from-to = De { $first } a { $last }
read-aloud = Leer en voz alta
voice-none = No hay voz. Añade una en los ajustes de voz de este dispositivo.
voice-none-on-linux = No hay voz. Instala speech-dispatcher y espeak-ng.
voice-none-for = No hay voz para el idioma «{ $language }». Añade una en los ajustes del sistema.
say-bar = Barra de { $width } en la columna { $column }
say-column = Columna { $column }
say-rows-cleared =
    { $rows ->
        [one] Una fila, { $text }
       *[other] { $rows } filas, { $text }
    }
say-piece = Pieza { $letter }
say-held = { $letter } en reserva
say-nothing-held = Reserva vacía
say-turned =
    { $facing ->
        [up] Hacia arriba, columna { $column }
        [right] Hacia la derecha, columna { $column }
        [down] Hacia abajo, columna { $column }
       *[left] Hacia la izquierda, columna { $column }
    }
say-pieces = { say-piece }. { $place }. Después: { $next }. { $held }
say-heights = { $piece }. Alturas: { $heights }

## Players

players = Jugadores
status-players = jugadores
players-heading = ¿Quién juega?
players-unnamed = Sin nombre
players-add = Añadir
players-compare = Comparar
players-change = { $name }: cambiar de jugador
players-in-address = Esta dirección es para { $name }.
players-play-as = Jugar como { $name }
players-rename-one = Renombrar a { $name }
players-remove-one = Quitar a { $name }
players-form-heading = Nombre y dibujo
players-name = Nombre
players-picture = Dibujo
players-colour = Color
preset = ¿Para quién es?
preset-anyone = Cualquiera
preset-child = Un peque
preset-switch = Con pulsador
preset-vision = Baja visión
players-save = Guardar
players-name-taken = Ese nombre ya está en uso.
players-removal-heading = ¿Quitar a este jugador?
players-removal-detail = Se borrarán los récords, el historial y las partidas a medias de { $name }.
players-keep = Conservar
players-remove = Quitar
colour-purple = morado
colour-orange = naranja
colour-pink = rosa
colour-teal = turquesa

## History

history = Historial
status-history = historial
status-history-of =
    { $count ->
        [one] historial de 1 partida
       *[other] historial de { $count } partidas
    }
history-heading = Historial
history-games = { $count ->
        [one] 1 partida
       *[other] { $count } partidas
    }
history-more = Más
history-empty = Aquí aparecerá cada partida que termines.
history-untimed = sin límites de tiempo
history-option = { $name }: { $value }
history-chart = Gráfico de puntos por fecha
history-means = Cada punto es la media de { $count } partidas.
history-count =
    { $count ->
        [one] 1 partida.
       *[other] { $count } partidas.
    }
history-best = { history-count } Récord { $best }, el { $date }.
history-latest = Últimas partidas
history-result =
    { $result ->
        [won] Victoria, puntos: { $score }
       *[other] Puntos: { $score }
    }
history-time =
    { $result ->
        [won] Tiempo { $score }
       *[other] Sin terminar
    }
history-watch = Ver
result-change = Mover o quitar
result-heading = ¿Quién jugó?
result-about = { $game }. Puntuación { $score }, el { $date }.
result-move = Mover a { $name }
result-removal-heading = ¿Quitar este resultado?
result-removal-detail = La partida del { $date } se borra del historial y deja de contar como récord.
result-corrected = El historial está corregido.
history-everyone = Récords de todos

## Keys, and what they do

keys = Teclas
key-enter = Intro
key-none = Ninguna
key-space = Espacio
key-tab = Tab
key-escape = Esc
key-pause = Pausa
key-left = Izquierda
key-right = Derecha
key-up = Arriba
key-down = Abajo
key-page-up = RePág
key-page-down = AvPág
key-backspace = Retroceso
key-delete = Supr
key-home = Inicio
key-end = Fin
key-mouse-left = Botón izquierdo
key-mouse-right = Botón derecho
key-mouse-middle = Botón central
key-mouse-back = Botón atrás
key-mouse-forward = Botón adelante
key-swap = Intercambiarlas
new-switch-advice = Acciona el pulsador: cualquier tecla o botón del ratón. Esc deja el de antes.
key-shift = Mayús
key-control = Ctrl
key-with-control = Ctrl+{ $key }
key-with-command = Cmd+{ $key }
does-tab = Botón siguiente
does-enter = Pulsar el botón claro
intent-help = Ayuda
intent-new-game = Otra partida
intent-options = Opciones
intent-menu = Juegos
intent-full-screen = Pantalla completa
intent-components = Listar los elementos
intent-pause = Pausa, o volver
intent-settings = Ajustes
intent-status = Leer el estado en voz alta
intent-larger = Texto más grande
intent-smaller = Texto más pequeño
intent-history = Historial
intent-players = Jugadores
intent-continue = Volver a la última partida
intent-replay-pause = Pausa
intent-step-back = Retroceder
intent-step-forward = Avanzar
intent-slower = Más lento
intent-faster = Más rápido
intent-mute = Silencio
intent-quit = Salir
intent-pad-1 = Botón verde
intent-pad-2 = Botón rojo
intent-pad-3 = Botón amarillo
intent-pad-4 = Botón azul
intent-far-red = Rojo, en el juego 3
intent-far-yellow = Amarillo, en el juego 3
intent-far-blue = Azul, en el juego 3
intent-take-back = Deshacer un toque
intent-try-again = Repetir esta longitud
intent-left = A la izquierda
intent-right = A la derecha
intent-down = Caer más rápido
intent-drop = Soltar de golpe
intent-turn-right = Girar a la derecha
intent-turn-left = Girar a la izquierda
intent-turn-half = Dar media vuelta
intent-switch = Primer pulsador, que pulsa
intent-switch-next = Segundo pulsador, que mueve el aro
intent-hold = Reservar la pieza
intent-pause-game = Pausa

## Options that are not valid

option-unknown = no existe la opción '{ $key }'
option-not-valid = '{ $value }' no es válido: { $flag } es { $allowed }
switched-on = Sí
switched-off = No
allowed-number = un entero de { $least } a { $most }
allowed-choice = uno de { $names }
allowed-columns = dos columnas distintas separadas por una coma, cada una por su número desde 1 o por su título
allowed-as-logged = el valor de la línea `options` de una partida
automatic = Automático
as-written = { $text }
own-file = Propio
open-file = Abrir
open-folder = Abrir carpeta
file-no-dialog = Este equipo no abrió ningún diálogo para elegir un archivo. Puedes soltar el archivo en esta ventana.
file-no-save-dialog = Este ordenador no abrió ningún diálogo para guardar un archivo.
file-saved = Guardado como { $file }
file-not-saved = No se pudo guardar. { $cause }
file-no-page = Falta el archivo simon.html. Viene con los paquetes y la carpeta web, y va junto al programa.
copied = Copiado.
not-copied = No se puede usar el portapapeles. Selecciona el texto y cópialo tú.
not-pasted = No hay texto que pegar, o no se permite leerlo. Copia algo y pégalo con el teclado o en un campo.
allowed-address = la dirección de una página web, como https://school.example/simon/
allowed-file = un archivo, o uno de { $names }

## Every Simon game

turn-watch = mira
turn-yours = tu turno ({ $entered }/{ $length })
colour-green = verde
colour-red = rojo
colour-yellow = amarillo
colour-blue = azul
pad-green = Verde, círculo
pad-red = Rojo, triángulo
pad-yellow = Amarillo, estrella
pad-blue = Azul, cuadrado

## Classic

classic-title = Simon
classic-label = Clásico
classic-summary = Mira los destellos y repítelos
classic-rules =
    Mira cómo los botones se encienden en blanco, uno a uno. Luego pulsa los mismos, en el mismo orden. Cuando hayas pulsado tantos como se encendieron, verás si acertaste.
    Cada ronda trae una secuencia nueva, con un paso más. Con Adaptar, la longitud se mantiene tras un fallo y baja tras dos.
classic-length = Longitud
classic-adapt = Adaptar
classic-status = Ronda { $round }: { $state }
classic-won = ¡Bien! Ganaste
classic-lost = Fallo, perdiste
classic-next-round = Siguiente
classic-try-again = Otra vez
classic-correct = ¡Bien!
classic-not-quite = Casi
classic-mistake = Paso { $step }: diste { $pressed }, era { $right }
classic-step = Paso
classic-simon = Simon
classic-you = Tú

## Arcade

arcade-title = Simon Arcade
arcade-label = Arcade
arcade-summary = El juguete de 1978, más y más rápido
arcade-rules =
    Pulsa JUGAR y repite las señales de Simon. Cada ronda añade una. Un botón equivocado, o 5 segundos en una señal, acaba la partida. Puntúa la secuencia más larga que repitas. En el nivel 1, 2, 3 o 4 ganas con 8, 14, 20 o 31 señales.
    Juego 2, Tú añades: repite la secuencia y añade una señal tuya. El siguiente hace lo mismo, sin que se reproduzca.
    Juego 3, Tu color: cada cual pulsa solo su color, cuando le toca. Un fallo elimina un color, y gana el último que quede.
    Al revés pide cada secuencia en orden inverso. Con Solo sonido, las señales se oyen y no se encienden.
arcade-game = Juego
arcade-game-1 = Simon dice
arcade-game-2 = Tú añades
arcade-game-3 = Tu color
arcade-level = Señales para ganar
arcade-level-1 = 8
arcade-level-2 = 14
arcade-level-3 = 20
arcade-level-4 = 31
arcade-level-endless = Sin fin
arcade-players = Jugadores
arcade-reverse = Al revés
arcade-sound-only = Solo sonido
arcade-players-need-game-2 = Solo hay turnos en el juego 2, Tú añades.
arcade-game-2-has-no-playback = En el juego 2 no se reproduce nada, ni al revés ni solo con sonido.
arcade-game-3-has-no-level = El juego 3 no tiene nivel: gana el último color.
arcade-game-switch = Juego
arcade-skill-switch = Nivel
arcade-play-last = La última
arcade-play-longest = La más larga
arcade-needs-sound = sin sonido: este juego lo necesita
arcade-no-sound = SIN AUDIO
arcade-add = añade una señal
arcade-add-one = AÑADE
arcade-players-turn = { $player }: { $state }
arcade-slipped = { arcade-over }; falló { $player }
arcade-won = ganaste, puntos { $score }, récord { $best }
arcade-colour-won = gana el { $colour }
arcade-all-signals = Las { $count } señales
arcade-last-colour = Gana { $colour }
arcade-waiting = pulsa JUGAR
arcade-ready = prepárate ({ $seconds })
arcade-over = fin, puntos { $score }, récord { $best }
arcade-brand = SIMON
arcade-start = JUGAR
arcade-best = Récord
arcade-last = Último
arcade-best-short = Top
arcade-last-short = Últ.
arcade-light-on = Luz verde: hay una partida en curso
arcade-light-off = Luz roja: no hay partida en curso
arcade-get-ready = Atención
arcade-watch = MIRA
arcade-your-turn = TU TURNO
arcade-round = Ronda { $round }
arcade-out-of-time = Se acabó el tiempo
arcade-wrong-pad = Era { $colour }

## Layout

layout-title = Simon dice
layout-label = Tablero
layout-summary = Simon en el tablero que elijas
layout-rules = Mira cómo se encienden los paneles y púlsalos en el mismo orden. Cada fase añade uno. Tómate tu tiempo; un fallo acaba la partida.
layout-board = Tablero
layout-board-traditional = Tradicional
layout-board-keypad = Numérico
layout-board-home-keys = Fila base
layout-waiting = pulsa una tecla
layout-status = Fase { $stage }: { $state }
layout-over = fin, fase { $stage } superada
layout-panel = { $key }, panel
layout-start = Jugar
layout-play-again = Otra vez
layout-show-me = Mostrar

## Tetris

tetris-title = Tetris
tetris-label = Tetris
tetris-summary = Llena filas con piezas que caen
tetris-rules =
    Guía cada barra para llenar una fila. Una fila llena desaparece y vale 100 por el nivel. Cada diez filas sube el nivel, y las barras caen más rápido.
    La partida acaba cuando una barra nueva no cabe.
    { tetris-gestures }
tetris-tetromino-rules =
    Mueve y gira cada pieza para llenar filas. El contorno muestra dónde caerá. Puedes reservar una pieza, una vez por cada pieza que cae.
    De una a cuatro filas a la vez valen 100, 300, 500 u 800 por el nivel. Ganas más con un T-spin, que gira una T en un hueco estrecho; con cuádruples o T-spins seguidos; y con un combo de filas.
    Cada diez filas sube el nivel. La partida acaba cuando las piezas llegan arriba. Un sprint son 40 filas contra el reloj.
    { tetris-gestures }
tetris-gestures = Arrastra para mover la pieza, y desliza rápido hacia abajo para soltarla.
tetris-pieces = Piezas
tetris-pieces-bars = Barras
tetris-pieces-tetrominoes = Tetrominós
tetris-sprint = Sprint
tetris-sprint-needs-tetrominoes = Un sprint se juega con tetrominós. Elige esas piezas.
tetris-sprint-over = { $status }, en { $time }
tetris-status = puntos { $score }, filas { $rows }
tetris-over = fin, puntos { $score }, filas { $rows }
tetris-well = Pozo
tetris-next = Luego
tetris-left = Izq.
tetris-down = Abajo
tetris-right = Der.
tetris-drop = Soltar
tetris-score = Puntos
tetris-best = Récord
tetris-rows = Filas
tetris-level = Nivel
tetris-reached = Filas: { $rows }. Nivel: { $level }.
tetris-switch-to = Cambiar a { $pieces }
tetris-gestures-with-turn = Arrastra para mover la pieza, toca para girarla, y desliza rápido hacia abajo para soltarla.
tetris-turn-left = Girar a la izquierda
tetris-turn-right = Girar a la derecha
tetris-hold = Reservar
tetris-held = Reserva
tetris-time = Tiempo
tetris-rows-left = Faltan
tetris-pace = Piezas/s
tetris-back-to-back = Seguidos
tetris-t-spin = T-spin
tetris-mini-t-spin = Mini T-spin
tetris-clear =
    { $rows ->
        [1] Simple
        [2] Doble
        [3] Triple
       *[4] Cuádruple
    }
tetris-combo = Combo { $steps }
tetris-longest-combo = Combo
tetris-turn-half = Media vuelta
tetris-soft-drop = Velocidad de Abajo
tetris-soft-drop-5 = ×5
tetris-soft-drop-10 = ×10
tetris-soft-drop-20 = ×20
tetris-soft-drop-40 = ×40
tetris-soft-drop-100 = ×100
tetris-soft-drop-needs-tetrominoes = La velocidad de Abajo es para los tetrominós.

## Memory

memory-title = Memoria
memory-label = Memoria
memory-summary = Gira las cartas y halla las parejas
memory-rules =
    Gira dos cartas. Si forman pareja, te la quedas y repites. Si no, se tapan y le toca al siguiente. Gana quien tenga más parejas.
    En solitario, vacía la mesa con los menos giros posibles.
memory-players = Jugadores
memory-players-1 = Uno
memory-players-2 = Dos
memory-players-3 = Tres
memory-players-4 = Cuatro
memory-players-computer = Máquina
memory-strength = Nivel
memory-strength-forgetful = Despistada
memory-strength-sharp = Atenta
memory-strength-perfect = Perfecta
memory-deck = Baraja
memory-deck-shapes = Formas
memory-deck-letters = Letras
memory-deck-numbers = Números
memory-deck-sums = Cuentas
memory-deck-sounds = Sonidos
memory-pairs = Parejas
memory-captions = Leyendas
memory-columns = Columnas
memory-header = Cabecera
memory-header-yes = Sí
memory-header-no = No
memory-tie = Empate
memory-short-name = J{ $number }
memory-needs-sound = Esta baraja solo se oye, y no hay sonido.
memory-a-sound = un sonido
memory-capital = { $letter } mayúscula
memory-dots =
    { $count ->
        [one] 1 punto
       *[other] { $count } puntos
    }
memory-missed =
    { $count ->
        [0] sin fallos
        [one] un fallo
       *[other] { $count } fallos
    }
memory-flips =
    { $flips ->
        [one] 1 giro
       *[other] { $flips } giros
    }
memory-finished = terminado en { $flips } giros
memory-find-pairs = busca las parejas
memory-found-all = las encontraste todas
memory-player = Jugador { $number }
memory-turn = Juega { $player }
memory-winner = Gana { $player }
memory-flips-name = Giros
memory-pairs-name = Pares
memory-best-name = Récord
memory-perfect = Una memoria perfecta promedia { $flips } giros.
memory-best-tries = Récord: { $tries } intentos
memory-card = Carta { $place }, { $showing }
memory-face-down = boca abajo
memory-face-up = Boca arriba
memory-matches = Parejas hechas
memory-matches-go = Se van
memory-matches-stay = Se quedan
memory-listen = Oír los anversos
memory-grow = Crecer con quien juega
memory-spell = Escribir la palabra
memory-reverse = Escribir el reverso
memory-homework = Tarea
memory-language-unknown = Esta baraja no indica su idioma, así que se lee en español. Elige el idioma en su página, en Tarjetas.
memory-also-right = ¡También vale! Pero aquí cada una tiene otra pareja.
memory-marked-card = Carta { $place }, { $showing }, fallada antes
spell-rules = Escribe la palabra que va con la carta y compruébala. Las mayúsculas no cuentan, pero las tildes sí. Una palabra fallada vuelve a salir.
spell-status = { $count } de { $pairs } escritas
spell-answer = Tu respuesta
spell-check = Comprobar
spell-give-up = Muéstramela
spell-say-again = Repetir
spell-next = Siguiente
spell-right = Correcto: { $word }
spell-was = La respuesta anterior era: { $word }
spell-nearly = Casi. Fíjate en las tildes.
spell-wrong = La respuesta es
spell-you-typed = Has escrito
spell-needs-words = Solo se pueden escribir palabras, y una pareja de esta baraja no tiene.
say-spelt = { $word }: { $letters }
homework = Tarea
homework-again =
    { $count ->
        [one] 1 pareja volverá a salir.
       *[other] { $count } parejas volverán a salir.
    }
homework-open = Tu tarea: { $deck }
homework-due =
    { $count ->
        [one] 1 palabra para repasar: { $deck }
       *[other] { $count } palabras para repasar: { $deck }
    }
homework-someone-else = Otra persona: escribe tu nombre
homework-needs-deck = La tarea necesita una baraja guardada, tal como se envió. Abre el enlace que recibiste.
homework-not-kept = El historial de esta persona no tiene ninguna tarea terminada con esa baraja.
homework-changed = Esta tarea se ha corregido
homework-changed-detail = La empezaste antes del cambio. La nueva empieza desde el principio.
homework-keep-old = Acabar la anterior
homework-start-new = Empezar la nueva
memory-cannot-listen = Sin sonido o sin voz, se muestran los anversos.
memory-face-up-alone = Con las cartas boca arriba juega una sola persona.
memory-face-up-rules = Elige una carta y luego su pareja entre las del otro color. La pareja que falles vuelve en la próxima partida. La que sepas espera unos días.
memory-joined = { $count } de { $pairs }
memory-joined-all = terminado en { $tries } intentos
memory-knew = Sabías { $count } de { $pairs }
memory-look-again = Repasa estas
say-put-back = Devuelta
say-joined = Bien
say-not-joined = No son pareja
face-star = estrella
face-heart = corazón
face-moon = luna
face-sun = sol
face-umbrella = paraguas
face-leaf = hoja
face-flower = flor
face-fish = pez
face-bolt = rayo
face-crown = corona
face-key = llave
face-house = casa
face-tree = árbol
face-note = nota
face-boat = barco
face-apple = manzana
face-bell = campana
face-car = coche
face-cloud = nube
face-drop = gota
face-flag = bandera
face-gem = gema
face-cup = taza
face-cat = gato
face-mushroom = hongo
face-anchor = ancla
face-balloon = globo
face-clock = reloj
face-rocket = cohete
face-snowflake = copo

## Decks

deck-one-side = Línea { $line } omitida: le falta el anverso o el reverso.
deck-too-long = Línea { $line } omitida: una cara pasa de { $most } caracteres.
deck-repeat = Línea { $line } omitida: repite una pareja.
deck-doubtful-split = La línea { $line } se leyó como «{ $front }» y «{ $back }». Si no es así, separa las caras con tabuladores.
deck-doubtful-columns = Las cartas son de las columnas { $first } y { $second }, como «{ $front }» y «{ $back }». Puedes cambiarlo en Opciones.
deck-doubtful-heading = «{ $front }» y «{ $back }» se tomaron por los títulos de las columnas. Puedes cambiarlo en Opciones.
deck-doubtful-pair = «{ $front }» y «{ $back }» se tomaron por una pareja, y no por títulos. Puedes cambiarlo en Opciones.
deck-more-skipped =
    { $count ->
        [one] Se omitió una más. --check las muestra todas.
       *[other] Se omitieron { $count } más. --check las muestra todas.
    }
deck-picture-skipped =
    { $fault ->
        [heic] Se omitió { $name }: no se leen imágenes HEIC. Expórtala como JPEG.
        [large] Se omitió { $name }: pasa de 100 megapíxeles.
        [name] Se omitió { $name }: su nombre no es texto simple.
       *[broken] Se omitió { $name }: está dañado, o no es una imagen.
    }
deck-no-font = Ninguna fuente de este equipo tiene { $letters }. Instala una para esa escritura, como Noto.
deck-too-small = { $file } tiene menos de dos parejas jugables. { $cause }
deck-all-share-a-side = Todas sus parejas comparten una cara con la primera.
deck-wants-pictures = Hacen falta dos imágenes JPEG, PNG, WebP o GIF en la propia carpeta.
deck-wants-rows = Cada línea necesita anverso y reverso, separados por un tabulador, un punto y coma, una coma, ` - ` o ` = `.
deck-no-column = No existe la columna { $name }. La lista tiene { $count }.
deck-no-such-heading = No existe la columna { $name }. Los títulos son { $headings }.
deck-same-column = El anverso y el reverso deben ser columnas distintas.
deck-needs-folder = { $flag } necesita una carpeta de imágenes.
deck-needs-list = { $flag } necesita una lista de palabras.
deck-empty = { $file } está vacío.
deck-not-text = { $file } no es una lista de palabras legible. Guárdala como texto simple, .docx, .csv, .xlsx u .ods.
deck-bad-workbook = { $file } está dañado o no es una hoja .xlsx u .ods. Guárdalo de nuevo en uno de esos formatos o como texto sin formato.
deck-bad-document = { $file } está dañado o no es un documento de Word. Guárdalo de nuevo como .docx o como texto sin formato.
deck-side-by-side = Se han leído una tras otra { $count } listas que estaban lado a lado.
deck-anki-package = { $file } es un paquete de Anki. En Anki, exporta las notas como texto simple (.txt) y abre aquí ese archivo.
deck-one-picture = { $file } es una sola imagen. Suelta varias a la vez, o usa la carpeta en la que están.
deck-too-large = { $file } supera los 20 MB, el máximo para una lista de palabras.
deck-unpacks-too-large = { $file } contiene demasiado para ser una lista de palabras. Copia las palabras a una hoja de cálculo aparte.
deck-too-many-rows = { $file } supera las 100 000 filas, el máximo para una lista de palabras.
deck-too-many-pictures = { $file } supera las 100 000 imágenes, el máximo para una baraja.
deck-odd-path = La ruta de { $file } no es texto simple. Cambia el nombre de la carpeta.

## Span

span-title = Simon Amplitud
span-label = Amplitud
span-summary = Una prueba de memoria espacial
span-rules =
    Los bloques se encienden, uno por segundo. Luego pulsa los mismos en el mismo orden, o en orden inverso con Inverso. No hay límite de tiempo.
    Hay dos intentos por longitud, de 2 a 9, y la prueba acaba cuando fallan los dos. Tu amplitud es la mayor longitud repetida. El total es la amplitud por el número de intentos correctos.
    { span-caution }
span-caution = Esto no es un diagnóstico. Los baremos del tablero de Corsi de madera no valen en una pantalla.
span-no-diagnosis = Esto no es un diagnóstico.
span-finished-heading = Terminado
span-about = Es la tarea de los bloques de Corsi, según Kessels y otros (2000), en pantalla. La amplitud es la secuencia más larga repetida, y el total es la amplitud por los intentos correctos.
span-column-score = Amplitud
span-column-total = Total
span-report = { $date }: amplitud { $score }, total { $total }
span-column-length = Longitud
span-column-trial = Intento
span-column-sequence = Secuencia
span-column-answer = Respuesta
span-column-correct = Correcta
span-column-first-ms = Primera, ms
span-column-last-ms = Última, ms
span-backward = Inverso
span-standard = Secuencias estándar
span-replaced =
    { $count ->
        [one] 1 secuencia estándar se interrumpió y se cambió por una al azar.
       *[other] { $count } secuencias estándar se interrumpieron y se cambiaron por otras al azar.
    }
span-not-as-planned = { $name }, pero en parte cambiadas por otras al azar
span-status = longitud { $length }, intento { $trial }: { $state }
span-practising = práctica: { $state }
span-finished = fin, amplitud { $span }, total { $total }
span-same-order = Mira los bloques. Luego púlsalos en el mismo orden.
span-reverse-order = Mira los bloques. Luego púlsalos al revés, el último primero.
span-practice-right = Así se hace. Pulsa JUGAR cuando quieras.
span-practice-wrong = Casi. { $order }
span-block = Bloque { $number }
span-take-back = Deshacer
span-result = Amplitud { $score }, total { $total }
span-first = Aún no hay amplitud con que comparar.
span-earlier = Tus amplitudes anteriores, la más reciente al final: { $spans }
span-trials = Intentos
span-trial-right =
    { $length } bien
    { $seconds } s
span-trial-wrong =
    { $length } mal
    { $seconds } s
span-legend = La línea gruesa es el camino pedido, y la fina es el tuyo. Cada una empieza en su punto.

## Files that cannot be used

file-not-ordinary = Lo que se soltó no es un archivo normal.
file-missing = { $file } no existe.
file-as-before = { $problem } Esta partida usa su versión anterior.
file-misspelt = { $problem } ¿Querías decir `{ $name }`, que viene incluido?
file-not-built-in = { $problem } Vienen incluidos { $names }.
file-unreadable = No se puede leer { $file }: { $cause }
file-is-folder = { $file } es una carpeta. Indica un archivo de tablero de su interior.
file-too-large = { $file } supera 1 MiB, el máximo para un archivo de tablero.
file-empty = { $file } está vacío. `simon layout --print` escribe un tablero de partida.
file-binary = { $file } es un archivo binario, no texto. Guarda el tablero como texto simple.
file-rich-text = { $file } es texto enriquecido (RTF). Guarda el tablero como texto simple.
file-commented-out = En { $file }, todas las líneas `data` están comentadas. Quita el ' o el `rem` del principio.
file-no-data = { $file } no tiene líneas `data` ni lista de valores. `simon layout --print` muestra cómo es un tablero.

## Faults in a layout file

fault-place = { $file }, línea { $line }, columna { $column }: { $fault }
fault-wrong = { $meaning } debe ser { $wanted }, pero es `{ $found }`.
fault-empty = { $meaning } debe ser { $wanted }, pero no hay nada.
fault-too-few = faltan valores: los datos acaban tras { $count }, y falta { $meaning }.
fault-left-over = sobran datos tras el último panel ({ $spare } más), y se ignoran. El número de paneles es { $count }.
fault-no-width = el panel { $panel } está vacío: su borde derecho ({ $end }) debe superar el izquierdo ({ $start }).
fault-no-height = el panel { $panel } está vacío: su borde inferior ({ $end }) debe superar el superior ({ $start }).
fault-outside = el panel { $panel } queda del todo fuera de la ventana de { $width }×{ $height }.
fault-key-twice = la tecla "{ $key }" se usa dos veces: ya la tiene el panel { $panel }.
advice-expression = { $fault } No se admiten expresiones: escribe el valor mismo.
advice-name = { $fault } No se admiten nombres: escribe el valor mismo.
advice-comma = { $fault } ¿Falta una coma?
advice-quote = { $fault } ¿Faltan las comillas de cierre?
wanted-number = un número de { $least } a { $most }
wanted-whole = un entero de { $least } a { $most }
wanted-per-cent = un porcentaje de { $least } a { $most }
wanted-seconds = un número de segundos de { $least } a { $most }
wanted-key = un carácter entre comillas dobles
item-width = el ancho de la ventana
item-height = el alto de la ventana
item-background = el color de fondo
item-computer-lit = el tiempo que la máquina enciende un panel
item-between-flashes = el tiempo entre destellos
item-between-turns = el tiempo entre turnos
item-player-lit = el tiempo que el jugador enciende un panel
item-voice = la voz MIDI
item-thickness = el grosor del resalte
item-wrong-colour = el color de resalte del panel erróneo
item-right-colour = el color de resalte del panel correcto
item-count = el número de paneles
item-left = el borde izquierdo del panel { $panel }
item-top = el borde superior del panel { $panel }
item-right = el borde derecho del panel { $panel }
item-bottom = el borde inferior del panel { $panel }
item-resting-colour = el color en reposo del panel { $panel }
item-lit-colour = el color encendido del panel { $panel }
item-note = la nota MIDI del panel { $panel }
item-key = la tecla del panel { $panel }
item-red = { $colour } (rojo)
item-green = { $colour } (verde)
item-blue = { $colour } (azul)
check-no-lit-time = la máquina enciende un panel durante un tiempo nulo, y no se ve ninguna secuencia.
check-strobe = los paneles destellan { $rate } veces por segundo. Más de tres puede provocar una crisis.
check-hidden = el panel { $panel } queda del todo oculto tras los siguientes.
check-alike = el panel { $panel } tiene casi el mismo color encendido y en reposo, y nunca parece encenderse.

## Copies

copy-save = Guardar una copia
copy-bring-in = Importar
copy-advice = Una copia contiene las partidas de todos, las barajas y la clase. Guárdala bien, o impórtala en otro dispositivo.
copy-at-risk = Este navegador puede borrar tus barajas y tu clase. { $last }
copy-last-saved = Tu última copia es del { $date }.
copy-never-saved = Aún no has guardado una copia.
copy-brought-in = Importado. Jugadores: { $players }. Récords: { $bests }. Partidas terminadas: { $finished }. Partidas sin terminar: { $unfinished }.
copy-with-shared = { $games } Archivos de barajas y resultados: { $count }.
copy-nothing-new = Esa copia no tiene partidas que no estén ya aquí.
copy-too-large = Esa copia supera 256 MiB o 100 000 archivos, el máximo permitido. No se cambió nada.
copy-not-a-copy = Eso no es una copia de las partidas de Simon. Elige el archivo zip creado con Guardar una copia.
copy-broken = Esa copia está dañada o incompleta. Vuelve a obtenerla o guarda otra. No se ha cambiado nada.
copy-too-large-to-make = No se ha guardado ninguna copia: tendría más de 256 MiB o 100.000 archivos y no podría importarse. Quita los jugadores o las barajas con imágenes que ya no necesites.
copy-outside = Esa copia nombra una ruta fuera de su carpeta: { $cause }. No se cambió nada.

## The web page. Its loader takes the `page-` messages from here, so each of them is one plain line.

page-loading = Cargando Simon…
page-no-webassembly = Este navegador no puede ejecutar Simon, que necesita WebAssembly. Actívalo o prueba un navegador más reciente.
page-not-loaded = No se pudo cargar Simon. Comprueba la conexión y recarga la página.
page-no-scripts = Simon no puede empezar, porque aquí no se ejecutan scripts. En una vista previa, abre el archivo en el navegador de un ordenador. Si no, activa JavaScript, o pregunta si la política de contenido del sitio prohíbe los scripts.
page-too-old = Este navegador es demasiado antiguo para Simon. Actualízalo, o prueba otro.
page-forbidden = La política de contenido de este sitio no deja funcionar a Simon. Avisa a quien lo administra.
page-cut = Solo ha llegado una parte de Simon. Recarga la página, o descarga el archivo otra vez.
page-crashed = Algo salió mal y Simon se detuvo. Recarga la página para continuar tu partida.
page-reload = Recargar
address-bad-value = La dirección dice { $key }={ $value }, pero { $key } debe ser { $allowed }.
address-unknown-key = La dirección dice «{ $key }», que no está entre { $names }.
address-twice = La dirección dice «{ $key }» dos veces.
allowed-name = una línea de 1 a { $most } caracteres

## The Cards page

cards = Cartas
cards-summary = Tus cartas
status-cards = cartas
status-deck = baraja { $name }
status-editing = editando la baraja
status-preview = lo que se ha leído
status-share = compartir
status-results = resultados
status-hand-in = entregar
cards-decks = Barajas
cards-none = Escribe tus parejas, o abre o pega una lista de palabras o unas fotos. Las barajas se guardan para todos en este dispositivo.
cards-new = Nueva baraja
cards-untitled = Nueva baraja
cards-paste = Pegar
cards-undo = Deshacer
cards-done = Hecho
cards-pairs =
    { $count ->
        [one] { $count } pareja
       *[other] { $count } parejas
    }
cards-known = { $pairs }, sabidas: { $known }
cards-play-one = Jugar a { $name }
cards-edit = Editar
cards-share = Compartir
cards-results = Resultados
cards-hand-in = Entregar
print = Imprimir
cards-save-csv = Guardar como CSV
cards-rename = Renombrar
cards-duplicate = Duplicar
cards-copied = Esta es la copia, «{ $name }».
cards-removed = «{ $name }» se ha eliminado. Se puede recuperar durante 30 días.
cards-removed-decks = Eliminadas en los últimos 30 días, con sus resultados:
cards-bring-back = Recuperar { $name }
cards-send-again = Has cambiado esta baraja desde que la compartiste. Compártela de nuevo y envía el enlace nuevo.
cards-name-to-share = Tu clase verá este nombre, y sus resultados irán bajo él.
cards-options-are-rules = Estas son también las reglas de la tarea, que siempre es boca arriba.
cards-options-are-own = Esto es para Jugar. La tarea mantiene las reglas con que se envió.
cards-changed-here = Esta baraja se ha cambiado aquí. Para la tarea, abre otra vez su enlace.
cards-task = Ejercicio
cards-match = Emparejar
cards-spell = Escribir
cards-side-to-type = Cara que se escribe
cards-listen-to-question = La pregunta se escucha
cards-no-language = Sin elegir
cards-language-asked = Esta cara se leerá en voz alta. ¿En qué idioma está?
cards-have-already = Ya tienes esta lista: «{ $name }».
cards-not-a-deck-link = Es una dirección web, pero no contiene ninguna baraja. Pide el enlace otra vez.
cards-wants-pairs = Una baraja necesita dos filas con anverso y reverso.
cards-front = Anverso
cards-back = Reverso
cards-language-of = { $side }: idioma
cards-column-of = { $side }: columna
cards-language-advice = La voz lee esta cara en ese idioma.
cards-name = Nombre de la baraja
cards-name-empty = Escribe primero un nombre.
cards-name-taken = Ya hay una baraja llamada «{ $name }».
cards-add-file = Añadir fotos o lista
cards-editor-advice = Escribe una pareja; Tab e Intro avanzan. O pega muchas líneas, o suelta fotos aquí.
cards-editor-touch-advice = Escribe una pareja, pega muchas líneas o añade fotos.
cards-saved = { $pairs }. Todo queda guardado. Pulsa el número de una fila para ponerle una imagen o quitarla.
cards-not-saved = { $pairs }. Pulsa el número de una fila para ponerle una imagen o quitarla.
cards-halves = { $pairs }. Filas con una sola cara, que no se reparten: { $count }.
cards-photos-coming = Fotos por llegar: { $count }.
cards-row = Fila { $number }
cards-row-button = Fila { $number }: imágenes, o quitar
cards-picture = Imagen
cards-no-picture = Sin imagen
cards-remove-row = Quitar la fila
cards-added = Parejas añadidas al final: { $count }.
cards-line-too-long = No se ha pegado nada: la línea { $line } tiene más de { $most } caracteres.
cards-pasted-text = El texto pegado
cards-swap = Cambiar las caras
cards-title-skipped = Se omite la línea { $line }: parece un título.
cards-and-more = Y { $count } más.
cards-gone = Esa baraja se ha quitado.
cards-newer = { $file } es de una versión más reciente de Simon.
cards-damaged = { $file } tiene un daño en la línea { $line }. Entre las caras va un tabulador.
cards-share-advice = Toda la baraja va en el enlace, así que no llega a ningún servidor. Tras un cambio, envía el enlace nuevo.
cards-share-ways = El enlace sirve para todos, también en el móvil. El código es para el aula. Una página guardada es para un ordenador: un iPhone o iPad solo muestra sus palabras.
cards-share-page-only = Una página guardada es para quien tiene ordenador: un iPhone o iPad solo muestra sus palabras. En el móvil hace falta un enlace.
cards-code-is-dense = Este código es demasiado fino para leerlo desde el fondo del aula. Hay que acercarse, o usar el enlace.
cards-no-code = No hay código, porque el enlace es demasiado largo.
cards-no-code-for-pictures = No hay código, porque las imágenes hacen el enlace demasiado largo.
cards-cannot-run = El juego no funciona en esta vista previa. Abre este archivo en el navegador de un ordenador, o pide el enlace a tu profesor. Estas son las palabras para aprender.
cards-link = Enlace
cards-the-link = La baraja del enlace
cards-copy-link = Copiar el enlace
cards-code = Código QR del enlace
cards-large-code = Código grande
cards-save-page = Guardar como página
cards-link-is-local = Esa dirección es un archivo de este ordenador, así que un enlace no serviría en otro. Da la dirección de un sitio, o guarda como página.
cards-link-is-long = El enlace es largo y un programa de correo puede cortarlo. Ponlo en la página web de tu clase, o divide la baraja.
cards-too-large-for-link = La baraja es demasiado grande para un enlace. Guárdala como página.
cards-too-large-to-send = Con sus imágenes, la baraja pasa de 20 MB, el máximo que se puede enviar. Divídela en dos.
cards-link-cut = Este enlace está cortado, quizá por un programa de correo. Cópialo entero o pídelo otra vez.
cards-link-damaged = Este enlace está dañado. Pídelo otra vez.
cards-address-advice = ¿Dónde está la página de Simon en la web de tu escuela? Los enlaces llevarán allí. Sin web, guarda como página.
cards-bad-address = Eso no es { $allowed }
cards-your-name = ¿Cómo te llamas?
cards-pupil-advice = Te han enviado «{ $deck }». Tu nombre se queda en este aparato hasta que entregues un resultado.
cards-hand-in-advice = Envía esta línea a tu docente.
cards-line = Tu línea
cards-copy-line = Copiar
cards-send = Enviar
cards-outcome = { $count } de { $pairs }, en { $time }, el { $date }
cards-outcome-matched = { $count } de { $pairs } emparejadas a la primera, en { $time }, el { $date }
cards-outcome-spelt = { $count } de { $pairs } escritas a la primera, en { $time }, el { $date }
cards-paste-here = Pega las líneas
cards-no-results = Nadie ha entregado nada todavía. Pega las líneas de tu clase, de cualquier baraja, con el correo o el chat.
cards-lines-taken = Resultados nuevos: { $count }. Descartados: { $refused }.
cards-no-lines = El texto no tiene ninguna línea entregada. Empiezan por simon2/.
cards-line-damaged = Descartada por estar dañada: { $line }
cards-line-newer = Descartada por ser de una versión más reciente: { $line }
cards-hardest = Las más falladas
cards-missed-by = fallada por { $count } de { $pupils }
cards-missed-by-some = fallada por { $count }
cards-results-note = Un resultado cuenta las parejas acertadas a la primera en la última tarea. Es para practicar, no para poner nota: una línea se puede falsificar.
class = Clase
class-first = Primera clase
class-new = Clase nueva
class-name = Nombre de la clase
class-add-pupil = Añadir nombre
class-pupil-name = Nombre
class-add-advice = Escribe el nombre como lo escribirá, o pega una lista con un nombre en cada línea.
class-bad-names = Se pueden añadir hasta { $count } nombres a la vez, de hasta { $most } caracteres.
class-pupil-removed = { $name } ya no está. Añade de nuevo su nombre para recuperar los resultados.
class-cell = { $name }, { $deck }: { $score }
class-nothing = nada entregado
class-nothing-yet = Todavía no ha entregado nada.
class-deck-button = { $deck }: palabras más falladas
class-deck-not-here = Líneas para «{ $deck }», que no está entre las barajas de aquí: { $count }. Se verán cuando esté.
class-save = Guardar para Excel
class-missed-words = Palabras falladas
class-none-missed = No se ha fallado ninguna palabra en las barajas marcadas.
class-revise = Repasar
class-revise-advice = Repasar crea una baraja con hasta 20 de estas palabras.
class-revision = Repaso
class-try = Intento { $number }: { $outcome }
class-part-of-deck = Una partida en una versión anterior de Simon, quizá solo con parte de la baraja.
class-other-revision = La baraja ha cambiado desde este intento.
class-words-gone = Palabras falladas que ya no están en la baraja: { $count }.
class-merge = Unir
class-merge-advice = Si { $name } tiene otra fila, de otro dispositivo o con otro nombre, elígela aquí.
class-separate = Separar
column-pupils = Alumnado
column-games = Partidas
column-date = Fecha
column-seconds = Segundos
column-missed = Falladas
column-words = Palabras

## The report

history-save = Guardar la tabla
history-for-all = { $does }: todos
report-title = Simon: partidas terminadas
report-made = Hecho el { $date }.
report-dates = Del { $first } al { $last }. { $games }
report-latest = { $games } Último resultado: { $score }.
report-caution = Esto no es un diagnóstico. Los resultados dependen del aparato, del modo de acceso y de los ajustes, y no tienen baremos.
report-legend = Cada gráfico tiene las últimas 200 partidas; un punto hueco es práctica. En Memory a solas y en un sprint, menos es mejor. Los intentos son de las cinco últimas pruebas.
report-usual-settings = Ajustes habituales.
report-yes = sí
report-no = no
report-input =
    { $input ->
        [pointer] Con ratón o dedo.
        [keys] Con teclado.
        [switch] Con pulsador.
        [dwell] Posando el puntero.
        [reader] Con lector de pantalla.
       *[other] No se anotó el modo de acceso.
    }

## The child lock

lock = Bloquear
unlock = Desbloquear
lock-heading = ¿Bloquear este juego?
lock-detail = Solo se podrá jugar a este juego, también tras reiniciar. Para desbloquear, pulsa Pausa, Desbloquear y luego los seis dígitos que indica.
status-locked = bloqueado
unlock-heading = Para mayores
unlock-advice = Pulsa { $digits } y luego Desbloquear.
unlock-digit =
    { $digit ->
        [0] cero
        [1] uno
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
       *[9] nueve
    }

## Letters on the screen

letters-done = Hecho
letters-space = Espacio
letters-erase = Borrar
letters-capital = Mayúscula
letters-more = Más letras
