### Every word in the window, in English. The syntax is Fluent's: https://projectfluent.org

## The bar

program-name = Simon
decimal-mark = { "." }
new-game = New Game
pause = Pause
sound = Sound
sound-off = Sound off
no-sound = No sound
options = Options
games = Games
help = Help
back = Back
count-of-total = { $count } of { $total }
practice = Practice
best = Best { $best }
best-in-practice = Best in practice: { $best }
statistics = Statistics
result-game-over = Game over
result-you-won = You won!
result-well-done = Well done!
result-in-a-row = Right in a row
new-best = New best!
strobe-warning = This game flashes more than three times a second.
scroll-bar = Scroll bar
scroll-up = Scroll up
scroll-down = Scroll down
stepper-less = { $name }: less
stepper-more = { $name }: more

## The pages

status-paused = paused
status-start = press Start
start = Start
status-help = help
status-options = options
status-menu = choose a game
status-kinds = choose how to play
status-statistics = statistics
status-error = cannot open that
status-goodbye = Goodbye, and thanks for playing!
status-over-game = { $status } (paused)
paused-heading = Paused
resume = Resume
goodbye-heading = Goodbye
goodbye-thanks = Thanks for playing
question-heading = End this game?
question-detail = A new game takes its place.
question-in-full = { $heading } { $detail }
keep-playing = Keep Playing
error-heading = That did not open
help-heading = How to play
help-dropping = You can drop a word list, photos or a layout file on the window.
about-version = About Simon { $version }
about-storage = Players, settings, games, results and decks are stored on this device alone. Nothing is sent anywhere, unless you share it yourself.
menu-heading = Choose a game
menu-rules = Choose a game by its picture. Each game has its own help, on its pause page.
options-heading = { $game } options
options-not-used = The options are as before. To change them, press Play on their page.
play = Play
speed = Speed
speed-value = { $speed }×
speed-is-practice = At this speed a game is practice, and saves no best.
scores-damaged = The score file was damaged. It is kept as { $copy }
not-saved = Not saved yet. { $cause }
saved-now = Everything is saved now.
not-changed = Nothing was changed. { $cause }
status-not-saved = not saved
close-heading = Close, and lose what is not saved?
close-stay = Stay
close-anyway = Close
cause-in-file = { $file }: { $cause }
cause-full = There is no room left. Delete some files that you do not need.
cause-forbidden = It is read-only, or belongs to someone else.
cause-missing = There is no such file or folder.
cause-file-in-the-way = There is a file where a folder should be. Move it away.
cause-folder = That is a folder, and not a file.
cause-newer = It is from a newer version of Simon. Use that version.
cause-no-storage = The browser is keeping nothing for this page. Allow it to store data, or use Save a Copy on the Players page.
cause-offline = This needs a part of Simon that is on the web site, which cannot be reached. Go online, and try again.
cause-other = The system says: { $words }
player-removed = This player has been removed in another window, so nothing more is saved for them.
cannot-read = Cannot read { $cause }

## Continuing and replaying

continue = Continue
replay-status = replay at { $speed }×: { $status }
replay-paused = replay stopped: { $status }
journal-is-not = { $file } is not a journal of a game.
journal-newer = { $file } is from a newer version of simon.
journal-too-large = { $file } is larger than 64 MiB, the most that a journal may be.
journal-damaged = { $file } is damaged at line { $line }.
journal-unknown-game = { $file } is of a game that this version lacks: { $game }.
journal-bad-action = { $file } is damaged: its game has no such action as `{ $line }`.
journal-other-result = { $file } no longer gives its recorded result.
journal-taken = That game is open in another window, or has been finished there.
journal-gone = That game's journal is no longer kept.
journal-bad-setup = That journal is damaged: what it says was dealt does not fit its game.

## Settings

settings = Settings
status-settings = settings
status-keys = keys
status-new-key = press the new key
settings-reset = Reset
reset-heading = Reset the settings?
reset-detail = All of this player's settings and keys go back to the usual ones.
setting-switch = Switch
setting-switch-scan = One: scan
setting-switch-step = Two: step
setting-scan-time = Scan time, in seconds
setting-volume = Volume
setting-mute = Mute
setting-flash = Flashes
setting-flash-normal = Normal
setting-flash-gentle = Gentle
setting-text = Text size
setting-text-100 = 100%
setting-text-150 = 150%
setting-text-200 = 200%
setting-contrast = Contrast
setting-contrast-normal = Normal
setting-contrast-high = High
setting-time-limits = Time limits
setting-repeat-delay = Repeat delay, in ms
setting-repeat-rate = Repeat rate, in ms
setting-language = Language
setting-web-address = Web address
setting-voice = Voice
setting-voice-rate = Voice speed, in %
setting-switch-click = A click is a switch
setting-ignore-repeat = Ignore a repeat, in ms
setting-hold-time = Hold time, in ms
setting-dwell = Press by resting, in seconds
setting-lock = Child lock
setting-small-child = For a small child
setting-games = Games in the menu
allowed-tiles = auto, or one or more of { $names }
setting-resume-count = Count of three on resuming
settings-switches = Switches
settings-hands = Hands
settings-hearing = Sound and voice
settings-seeing = Seeing and reading
settings-playing = Playing
settings-try = Try it here. Presses: { $count }
allowed-off-or = 0 for off, or a number from { $least } to { $most }
status-count = { $count }
setting-unknown = there is no setting '{ $key }'. The settings are { $names }
settings-damaged = settings.toml is damaged, and is left as it is until you mend or delete it: { $fault }
settings-bad-line = line { $line } is left out. { $fault }
settings-bad-lines = lines { $lines } are left out. In line { $line }: { $fault }
settings-not-toml = It is not valid TOML. A word needs quotes, as in language = "fr".
settings-set-again = A later line sets the same thing.
allowed-keys = one key or more, each a letter, digit or sign, Ctrl+ one of those, F1 to F24, Space, Enter, Esc, Pause, Left, Right, Up, Down, PageUp, PageDown, Backspace, Delete, Home, End or Shift
new-key-advice = Press the new key, or Esc to keep the old one.
key-clash = { $key } is already the key for “{ $does }”.
key-cannot-tab = Tab moves between the buttons, so it cannot be chosen.
key-cannot-alone = That key cannot be chosen by itself. You can hold { key-control } and press a letter, a digit or a sign.
key-clash-with-board = { $clash } This board uses it too, and in your turn the board comes first.

## What a screen reader says

bar = Status and buttons
say-your-turn = Your turn
say-out = { $text } is out
say-match = { $text }. Match
say-from-to = { $first } to { $last }
read-aloud = Read Aloud
voice-none = There is no voice. Add one in this device's speech settings.
voice-none-on-linux = There is no voice. Install speech-dispatcher and espeak-ng.
voice-none-for = There is no voice for the language “{ $language }”. Add one in the system's speech settings.
say-bar = Bar of { $width } at column { $column }
say-column = Column { $column }
say-rows-cleared =
    { $rows ->
        [one] Row cleared, { $text }
       *[other] { $rows } rows cleared, { $text }
    }
say-piece = { $letter } piece
say-held = { $letter } held
say-nothing-held = Nothing held
say-turned =
    { $facing ->
        [up] Facing up at column { $column }
        [right] Facing right at column { $column }
        [down] Facing down at column { $column }
       *[left] Facing left at column { $column }
    }
say-pieces = { say-piece }. { $place }. Next: { $next }. { $held }
say-heights = { $piece }. Heights: { $heights }

## Players

players = Players
status-players = players
players-heading = Who is playing?
players-unnamed = No name
players-add = Add Player
players-compare = Compare
players-change = { $name }: change the player
players-in-address = This address is for { $name }.
players-play-as = Play as { $name }
players-rename-one = Rename { $name }
players-remove-one = Remove { $name }
players-form-heading = Name and picture
players-name = Name
players-picture = Picture
players-colour = Colour
preset = Who is it for?
preset-anyone = Anyone
preset-child = A small child
preset-switch = A switch user
preset-vision = Low vision
players-save = Save
players-name-taken = Another player has that name.
players-removal-heading = Remove this player?
players-removal-detail = All of { $name }'s bests, history and unfinished games will be deleted.
players-keep = Keep
players-remove = Remove
colour-purple = purple
colour-orange = orange
colour-pink = pink
colour-teal = teal

## History

history = History
status-history = history
status-history-of =
    { $count ->
        [one] history of 1 game
       *[other] history of { $count } games
    }
history-heading = History
history-games = { $count ->
        [one] 1 game
       *[other] { $count } games
    }
history-more = More
history-empty = Each game that you finish will show here.
history-untimed = no time limits
history-option = { $name }: { $value }
history-chart = Chart of scores by date
history-means = Each dot is the mean of { $count } games.
history-count =
    { $count ->
        [one] 1 game.
       *[other] { $count } games.
    }
history-best = { history-count } Best { $best }, on { $date }.
history-latest = Latest games
history-result =
    { $result ->
        [won] Won, score { $score }
       *[other] Score { $score }
    }
history-time =
    { $result ->
        [won] Time { $score }
       *[other] Not finished
    }
history-watch = Watch
result-change = Move or remove
result-heading = Who played this?
result-about = { $game }. Score { $score }, on { $date }.
result-move = Move to { $name }
result-removal-heading = Remove this result?
result-removal-detail = The game of { $date } is deleted from the history, and no longer counts as a best.
result-corrected = The history is corrected.
history-everyone = Everyone's bests

## Keys, and what they do

keys = Keys
key-enter = Enter
key-none = None
key-space = Space
key-tab = Tab
key-escape = Esc
key-pause = Pause
key-left = Left
key-right = Right
key-up = Up
key-down = Down
key-page-up = PgUp
key-page-down = PgDn
key-backspace = Backspace
key-delete = Delete
key-home = Home
key-end = End
key-mouse-left = Left mouse button
key-mouse-right = Right mouse button
key-mouse-middle = Middle mouse button
key-mouse-back = Back mouse button
key-mouse-forward = Forward mouse button
key-swap = Swap the Two
new-switch-advice = Press the switch: any key or mouse button. Esc keeps the old one.
key-shift = Shift
key-control = Ctrl
key-with-control = Ctrl+{ $key }
key-with-command = Cmd+{ $key }
does-tab = Next button
does-enter = Press the bright button
intent-help = Help
intent-new-game = New game
intent-options = Options
intent-menu = Games
intent-full-screen = Full screen
intent-components = List the components
intent-pause = Pause, or go back
intent-settings = Settings
intent-status = Read the status aloud
intent-larger = Larger text
intent-smaller = Smaller text
intent-history = History
intent-players = Players
intent-continue = Bring back the last game
intent-replay-pause = Pause
intent-step-back = Step back
intent-step-forward = Step forward
intent-slower = Slower
intent-faster = Faster
intent-mute = Mute
intent-quit = Quit
intent-pad-1 = Green pad
intent-pad-2 = Red pad
intent-pad-3 = Yellow pad
intent-pad-4 = Blue pad
intent-far-red = Red, in game 3
intent-far-yellow = Yellow, in game 3
intent-far-blue = Blue, in game 3
intent-take-back = Take back a press
intent-try-again = Try this length again
intent-left = Move left
intent-right = Move right
intent-down = Fall faster
intent-drop = Drop at once
intent-turn-right = Turn clockwise
intent-turn-left = Turn anticlockwise
intent-turn-half = Turn half round
intent-switch = First switch, which presses
intent-switch-next = Second switch, which moves the ring
intent-hold = Hold the piece
intent-pause-game = Pause

## Options that are not valid

option-unknown = there is no option '{ $key }'
option-not-valid = '{ $value }' is not valid: { $flag } is { $allowed }
switched-on = On
switched-off = Off
allowed-number = a whole number from { $least } to { $most }
allowed-choice = one of { $names }
allowed-columns = two different columns with a comma between, each by its number from 1 or by its heading
allowed-as-logged = the value from a game's `options` line
automatic = Automatic
as-written = { $text }
own-file = Your own
open-file = Open
open-folder = Open Folder
file-no-dialog = This computer gave no dialog for choosing a file. You can drop the file on this window.
file-no-save-dialog = This computer gave no dialog for saving a file.
file-saved = Saved as { $file }
file-not-saved = That could not be saved. { $cause }
file-no-page = The file simon.html is missing. It comes with the packages and the web folder, and belongs beside the program.
copied = Copied.
not-copied = The clipboard cannot be reached. Select the text, and copy it yourself.
not-pasted = There is no text to paste, or it may not be read. Copy some, and paste it with the keyboard or into a field.
allowed-address = the address of a web page, such as https://school.example/simon/
allowed-file = a file, or one of { $names }

## Every Simon game

turn-watch = watch
turn-yours = your turn ({ $entered }/{ $length })
colour-green = green
colour-red = red
colour-yellow = yellow
colour-blue = blue
pad-green = Green, circle
pad-red = Red, triangle
pad-yellow = Yellow, star
pad-blue = Blue, square

## Classic

classic-title = Simon
classic-label = Classic
classic-summary = Watch the flashes, then repeat them
classic-rules =
    Watch the pads flash white, one at a time. Then press the same pads in the same order. When you have pressed as many as flashed, you see whether you were right.
    Each round has a new sequence, one longer. With Adapt, it stays the same after a loss, and gets shorter after two.
classic-length = Length
classic-adapt = Adapt
classic-status = Round { $round }: { $state }
classic-won = Correct! You won
classic-lost = Incorrect, you lost
classic-next-round = Next Round
classic-try-again = Try Again
classic-correct = Correct!
classic-not-quite = Not quite
classic-mistake = Step { $step }: you pressed { $pressed }, it was { $right }
classic-step = Step
classic-simon = Simon
classic-you = You

## Arcade

arcade-title = Simon Arcade
arcade-label = Arcade
arcade-summary = The 1978 toy, faster and faster
arcade-rules =
    Press START, then repeat Simon's signals. Each round adds one more. A wrong pad, or 5 seconds over one signal, ends the game. You score the longest sequence that you repeated. At skill 1, 2, 3 or 4 you win with 8, 14, 20 or 31 signals.
    Game 2, Player Adds: repeat the sequence and add a signal of your own. The next player does the same, with no playback.
    Game 3, Choose Your Colour: each presses only their own colour when it is due. A slip puts a colour out, and the last one left wins.
    Reverse wants each sequence backwards. With Sound only, the signals are heard and not lit.
arcade-game = Game
arcade-game-1 = Simon Says
arcade-game-2 = Player Adds
arcade-game-3 = Your Colour
arcade-level = Signals to win
arcade-level-1 = 8
arcade-level-2 = 14
arcade-level-3 = 20
arcade-level-4 = 31
arcade-level-endless = No end
arcade-players = Players
arcade-reverse = Reverse
arcade-sound-only = Sound only
arcade-players-need-game-2 = Players take turns only in game 2, Player Adds.
arcade-game-2-has-no-playback = In game 2 nothing is played back, so it cannot be reversed or only heard.
arcade-game-3-has-no-level = Game 3 has no level: the last colour left wins.
arcade-game-switch = Game
arcade-skill-switch = Skill
arcade-play-last = Play Last
arcade-play-longest = Play Longest
arcade-needs-sound = no sound: this game needs it
arcade-no-sound = NO SOUND
arcade-add = add a signal
arcade-add-one = ADD ONE
arcade-players-turn = { $player }: { $state }
arcade-slipped = { arcade-over }; { $player } slipped
arcade-won = you won, score { $score }, best { $best }
arcade-colour-won = { $colour } wins
arcade-all-signals = All { $count } signals
arcade-last-colour = The winner is { $colour }
arcade-waiting = press START
arcade-ready = get ready ({ $seconds })
arcade-over = game over, score { $score }, best { $best }
arcade-brand = SIMON
arcade-start = START
arcade-best = Best
arcade-last = Last
# The console has room for about four letters.
arcade-best-short = Best
arcade-last-short = Last
arcade-light-on = Green light: a game is on
arcade-light-off = Red light: no game is on
arcade-get-ready = Get ready
arcade-watch = WATCH
arcade-your-turn = YOUR TURN
arcade-round = Round { $round }
arcade-out-of-time = Time ran out
arcade-wrong-pad = It was { $colour }

## Layout

layout-title = Simon Says
layout-label = Layout
layout-summary = Simon on a board of your choice
layout-rules = Watch the panels light up, then press them in the same order. Each stage adds one more. Take all the time you like; one wrong panel ends the game.
layout-board = Board
layout-board-traditional = Traditional
layout-board-keypad = Keypad
layout-board-home-keys = Home keys
layout-waiting = press any key
layout-status = Stage { $stage }: { $state }
layout-over = game over, passed stage { $stage }
layout-panel = { $key }, panel
layout-start = Start
layout-play-again = Play Again
layout-show-me = Show Me

## Tetris

tetris-title = Tetris
tetris-label = Tetris
tetris-summary = Steer falling pieces into full rows
tetris-rules =
    Steer each falling bar so that it fills a row. A full row vanishes and scores 100 times the level. Every ten rows the level goes up, and the bars fall faster.
    The game ends when a new bar has no room to enter.
    { tetris-gestures }
tetris-tetromino-rules =
    Move and turn each piece so that it fills rows. The outline shows where it will land. You can hold one piece for later, once for each piece that falls.
    One to four rows at once score 100, 300, 500 or 800 times the level. You get more for a T-spin, which turns a T into a tight gap; for four rows or T-spins back to back; and for a combo of clears.
    Every ten rows the level goes up. The game ends when the pieces reach the top. A sprint is 40 rows against the clock.
    { tetris-gestures }
tetris-gestures = Drag a piece to move it, and flick down to drop it.
tetris-pieces = Pieces
tetris-pieces-bars = Bars
tetris-pieces-tetrominoes = Tetrominoes
tetris-sprint = Sprint
tetris-sprint-needs-tetrominoes = A sprint is played with the tetrominoes. Choose those as the pieces.
tetris-sprint-over = { $status }, in { $time }
tetris-status = score { $score }, rows { $rows }
tetris-over = game over, score { $score }, rows { $rows }
tetris-well = Well
tetris-next = Next
tetris-left = Left
tetris-down = Down
tetris-right = Right
tetris-drop = Drop
tetris-score = Score
tetris-best = Best
tetris-rows = Rows
tetris-level = Level
tetris-reached = Rows: { $rows }. Level: { $level }.
tetris-switch-to = Switch to { $pieces }
tetris-gestures-with-turn = Drag a piece to move it, tap to turn it, and flick down to drop it.
tetris-turn-left = Turn Left
tetris-turn-right = Turn Right
tetris-hold = Hold
tetris-held = Held
tetris-time = Time
tetris-rows-left = Rows left
tetris-pace = Pieces/s
tetris-back-to-back = Back to back
tetris-t-spin = T-spin
tetris-mini-t-spin = Mini T-spin
tetris-clear =
    { $rows ->
        [1] Single
        [2] Double
        [3] Triple
       *[4] Four rows
    }
tetris-combo = Combo { $steps }
tetris-longest-combo = Combo
tetris-turn-half = Turn Half
tetris-soft-drop = Speed of Down
tetris-soft-drop-5 = ×5
tetris-soft-drop-10 = ×10
tetris-soft-drop-20 = ×20
tetris-soft-drop-40 = ×40
tetris-soft-drop-100 = ×100
tetris-soft-drop-needs-tetrominoes = The speed of Down is for the tetrominoes.

## Memory

memory-title = Memory
memory-label = Memory
memory-summary = Turn the cards and find the pairs
memory-rules =
    Turn over two cards. If they match you keep the pair and go again. If not, they turn back and the next player has a turn. Most pairs wins.
    Alone, clear the table in as few flips as you can.
memory-players = Players
memory-players-1 = One Player
memory-players-2 = Two Players
memory-players-3 = Three
memory-players-4 = Four
memory-players-computer = Computer
memory-strength = Strength
memory-strength-forgetful = Forgetful
memory-strength-sharp = Sharp
memory-strength-perfect = Perfect
memory-deck = Deck
memory-deck-shapes = Shapes
memory-deck-letters = Letters
memory-deck-numbers = Numbers
memory-deck-sums = Sums
memory-deck-sounds = Sounds
memory-pairs = Pairs
memory-captions = Captions
memory-columns = Columns
memory-header = Heading
memory-header-yes = Yes
memory-header-no = No
memory-tie = A tie
memory-short-name = P{ $number }
memory-needs-sound = This deck is only heard, and there is no sound.
memory-a-sound = a sound
memory-capital = capital { $letter }
memory-dots =
    { $count ->
        [one] 1 dot
       *[other] { $count } dots
    }
memory-missed =
    { $count ->
        [0] never missed
        [one] missed once
       *[other] missed { $count } times
    }
memory-flips =
    { $flips ->
        [one] 1 flip
       *[other] { $flips } flips
    }
memory-finished = finished in { $flips } flips
memory-find-pairs = find the pairs
memory-found-all = you found them all
memory-player = Player { $number }
memory-turn = { $player }'s turn
memory-winner = { $player } wins
memory-flips-name = Flips
memory-pairs-name = Pairs
memory-best-name = Best
memory-perfect = A perfect memory averages { $flips } flips.
memory-best-tries = Best: { $tries } tries
memory-card = Card { $place }, { $showing }
memory-face-down = face down
memory-face-up = Face up
memory-matches = Matched pairs
memory-matches-go = Go
memory-matches-stay = Stay
memory-listen = Fronts are heard
memory-grow = Grow with the player
memory-spell = Spell it
memory-reverse = Type the back
memory-homework = Homework
memory-language-unknown = This deck does not say its language, so it is read as English. Choose the language on its page in Cards.
memory-also-right = Right too! But each has another partner here.
memory-marked-card = Card { $place }, { $showing }, missed before
spell-rules = Type the word that goes with the card, and check it. Capitals do not count, but accents do. A word that you miss comes again.
spell-status = { $count } of { $pairs } spelt
spell-answer = Your answer
spell-check = Check
spell-give-up = Show Me
spell-say-again = Say Again
spell-next = Next Word
spell-right = Right: { $word }
spell-was = The last answer was: { $word }
spell-nearly = Nearly right. Look at the accents.
spell-wrong = The answer is
spell-you-typed = You typed
spell-needs-words = Only words can be spelt, and a pair in this deck has none.
say-spelt = { $word }: { $letters }
homework = Homework
homework-again =
    { $count ->
        [one] 1 pair will come again.
       *[other] { $count } pairs will come again.
    }
homework-open = Your homework: { $deck }
homework-due =
    { $count ->
        [one] 1 word to practise: { $deck }
       *[other] { $count } words to practise: { $deck }
    }
homework-someone-else = Someone else: type your name
homework-needs-deck = Homework needs a saved deck, as it was sent. Open the teacher's link.
homework-not-kept = This player's history has no finished homework with that deck.
homework-changed = This homework has been corrected
homework-changed-detail = You began it before the change. The new one starts from the beginning.
homework-keep-old = Finish the Old One
homework-start-new = Start the New One
memory-cannot-listen = With no sound or no voice, the fronts are shown.
memory-face-up-alone = Cards that lie face up are for one player.
memory-face-up-rules = Choose a card, and then its partner among the cards of the other colour. A pair that you miss comes back in the next game. One that you know waits a few days.
memory-joined = { $count } of { $pairs } joined
memory-joined-all = finished in { $tries } tries
memory-knew = You knew { $count } of { $pairs }
memory-look-again = Look at these again
say-put-back = Put back
say-joined = Right
say-not-joined = Not a pair
face-star = star
face-heart = heart
face-moon = moon
face-sun = sun
face-umbrella = umbrella
face-leaf = leaf
face-flower = flower
face-fish = fish
face-bolt = bolt
face-crown = crown
face-key = key
face-house = house
face-tree = tree
face-note = note
face-boat = boat
face-apple = apple
face-bell = bell
face-car = car
face-cloud = cloud
face-drop = drop
face-flag = flag
face-gem = gem
face-cup = cup
face-cat = cat
face-mushroom = mushroom
face-anchor = anchor
face-balloon = balloon
face-clock = clock
face-rocket = rocket
face-snowflake = snowflake

## Decks

deck-one-side = Skipped line { $line }: it has no front or no back.
deck-too-long = Skipped line { $line }: a side is longer than { $most } characters.
deck-repeat = Skipped line { $line }: it repeats an earlier pair.
deck-doubtful-split = Line { $line } was read as “{ $front }” and “{ $back }”. If that is wrong, put tabs between the sides.
deck-doubtful-columns = The cards are from columns { $first } and { $second }, as in “{ $front }” and “{ $back }”. You can change that in Options.
deck-doubtful-heading = “{ $front }” and “{ $back }” were taken for the headings of the columns. You can change that in Options.
deck-doubtful-pair = “{ $front }” and “{ $back }” were taken for a pair, and not for headings. You can change that in Options.
deck-more-skipped = Skipped { $count } more. --check lists them all.
deck-picture-skipped =
    { $fault ->
        [heic] Skipped { $name }: HEIC pictures cannot be read. Export it as JPEG.
        [large] Skipped { $name }: it is over 100 megapixels.
        [name] Skipped { $name }: its name is not plain text.
       *[broken] Skipped { $name }: it is broken, or is not a picture.
    }
deck-no-font = No font on this computer has { $letters }. Install one for that script, such as Noto.
deck-too-small = { $file } has fewer than two pairs that can be played. { $cause }
deck-all-share-a-side = Its pairs all share a side with the first.
deck-wants-pictures = A deck needs two JPEG, PNG, WebP or GIF pictures in the folder itself.
deck-wants-rows = Each line needs a front and a back, with a tab, a semicolon, a comma, ` - ` or ` = ` between them.
deck-no-column = There is no column { $name }. The list has { $count }.
deck-no-such-heading = There is no column { $name }. The headings are { $headings }.
deck-same-column = The front and the back must be different columns.
deck-needs-folder = { $flag } needs a folder of pictures as the deck.
deck-needs-list = { $flag } needs a word list as the deck.
deck-empty = { $file } is empty.
deck-not-text = { $file } is not a word list that can be read. Save it as plain text, .docx, .csv, .xlsx or .ods.
deck-bad-workbook = { $file } is damaged, or is not an .xlsx or .ods spreadsheet. Save it again as one of those, or as plain text.
deck-bad-document = { $file } is damaged, or is not a Word document. Save it again as .docx, or as plain text.
deck-side-by-side = { $count } lists that stood side by side were read one after the other.
deck-anki-package = { $file } is an Anki package. In Anki, choose File, Export and Notes in Plain Text (.txt), and open that file here.
deck-one-picture = { $file } is one picture. Drop several together, or use the folder that they are in.
deck-too-large = { $file } is larger than 20 MB, the most that a word list may be.
deck-unpacks-too-large = { $file } holds too much to be a word list. Copy the words into a spreadsheet of their own.
deck-too-many-rows = { $file } has more than 100,000 rows, the most that a word list may have.
deck-too-many-pictures = { $file } has more than 100,000 pictures, the most that a deck may have.
deck-odd-path = The path of { $file } is not plain text. Rename the folder.

## Span

span-title = Simon Span
span-label = Span
span-summary = A test of memory for places
span-rules =
    Blocks light up, one each second. Then press the same blocks in the same order, or with Backward in the reverse order. There is no time limit.
    There are two trials at each length from 2 to 9, and the test stops when both fail. Your span is the longest length that you repeated. The total is the span times the number of correct trials.
    { span-caution }
span-caution = This is not a diagnosis. Norms for the wooden Corsi board do not carry over to a screen.
span-no-diagnosis = This is not a diagnosis.
span-finished-heading = Finished
span-about = Span is the Corsi block-tapping task, after Kessels and others (2000), played on a screen. The span is the longest sequence repeated, and the total is the span times the correct trials.
span-column-score = Span
span-column-total = Total
span-report = { $date }: span { $score }, total { $total }
span-column-length = Length
span-column-trial = Trial
span-column-sequence = Sequence
span-column-answer = Answer
span-column-correct = Correct
span-column-first-ms = First press, ms
span-column-last-ms = Last press, ms
span-backward = Backward
span-standard = Standard sequences
span-replaced =
    { $count ->
        [one] 1 standard sequence was interrupted, and replaced by a random one.
       *[other] { $count } standard sequences were interrupted, and replaced by random ones.
    }
span-not-as-planned = { $name }, but partly replaced by random ones
span-status = length { $length }, trial { $trial }: { $state }
span-practising = practice: { $state }
span-finished = finished, span { $span }, total { $total }
span-same-order = Watch the blocks light up. Then press them in the same order.
span-reverse-order = Watch the blocks light up. Then press them in reverse, the last one first.
span-practice-right = That is how it goes. Press START when you are ready.
span-practice-wrong = Not quite. { $order }
span-block = Block { $number }
span-take-back = Take Back
span-result = Span { $score }, total { $total }
span-first = There is no earlier span to compare with.
span-earlier = Your earlier spans, the latest last: { $spans }
span-trials = Trials
span-trial-right =
    { $length } right
    { $seconds } s
span-trial-wrong =
    { $length } wrong
    { $seconds } s
span-legend = The wide line is the path that was wanted, and the thin one is yours. Each begins at its dot.

## Files that cannot be used

file-not-ordinary = What was dropped is not an ordinary file.
file-missing = { $file } does not exist.
file-as-before = { $problem } This game uses it as it was before.
file-misspelt = { $problem } Did you mean the built-in `{ $name }`?
file-not-built-in = { $problem } The built-in ones are { $names }.
file-unreadable = { $file } cannot be read: { $cause }
file-is-folder = { $file } is a folder. Name a layout file inside it.
file-too-large = { $file } is larger than 1 MiB, the most that a layout file may be.
file-empty = { $file } is empty. `simon layout --print` writes a layout to start from.
file-binary = { $file } is a binary file, not text. Save the layout as plain text.
file-rich-text = { $file } is rich text (RTF). Save the layout as plain text.
file-commented-out = { $file } has every `data` line commented out. Remove the ' or `rem` at the start of those lines to enable them.
file-no-data = { $file } has no `data` lines, and no list of values. `simon layout --print` shows what a layout looks like.

## Faults in a layout file

fault-place = { $file }, line { $line }, column { $column }: { $fault }
fault-wrong = { $meaning } must be { $wanted }, but it is `{ $found }`.
fault-empty = { $meaning } must be { $wanted }, but it is empty.
fault-too-few = too few items: the data ends after { $count }, and { $meaning } is missing.
fault-left-over = data is left over after the last panel ({ $spare } more), and is ignored. The number of panels is { $count }.
fault-no-width = panel { $panel } is empty: its right edge ({ $end }) must be beyond its left edge ({ $start }).
fault-no-height = panel { $panel } is empty: its bottom edge ({ $end }) must be beyond its top edge ({ $start }).
fault-outside = panel { $panel } is wholly outside the { $width }×{ $height } window.
fault-key-twice = the key "{ $key }" is used twice: panel { $panel } has it already.
advice-expression = { $fault } Only literals are supported, not expressions: write the value itself.
advice-name = { $fault } Only literals are supported, not names: write the value itself.
advice-comma = { $fault } Is a comma missing?
advice-quote = { $fault } Is the closing quote missing?
wanted-number = a number from { $least } to { $most }
wanted-whole = a whole number from { $least } to { $most }
wanted-per-cent = a per cent from { $least } to { $most }
wanted-seconds = a number of seconds from { $least } to { $most }
wanted-key = one character in double quotes
item-width = the window width
item-height = the window height
item-background = the background colour
item-computer-lit = the time that the computer lights a panel
item-between-flashes = the time between flashes
item-between-turns = the time between turns
item-player-lit = the time that the player lights a panel
item-voice = the MIDI voice
item-thickness = the highlight thickness
item-wrong-colour = the wrong-panel highlight colour
item-right-colour = the right-panel highlight colour
item-count = the number of panels
item-left = panel { $panel }'s left edge
item-top = panel { $panel }'s top edge
item-right = panel { $panel }'s right edge
item-bottom = panel { $panel }'s bottom edge
item-resting-colour = panel { $panel }'s resting colour
item-lit-colour = panel { $panel }'s lit colour
item-note = panel { $panel }'s MIDI note
item-key = panel { $panel }'s key
item-red = the red of { $colour }
item-green = the green of { $colour }
item-blue = the blue of { $colour }
check-no-lit-time = the computer lights a panel for no time, so no sequence can be seen.
check-strobe = the panels flash { $rate } times a second. More than three can bring on a seizure.
check-hidden = panel { $panel } is wholly hidden behind later panels.
check-alike = panel { $panel }'s lit and resting colours are alike, so it never seems to light.

## Copies

copy-save = Save a Copy
copy-bring-in = Bring In
copy-advice = A copy holds everyone's games, and the decks and the class. Keep it safe, or bring it in on another device.
copy-at-risk = This browser may clear your decks and your class. { $last }
copy-last-saved = You last saved a copy on { $date }.
copy-never-saved = You have not saved a copy yet.
copy-brought-in = Brought in. Players: { $players }. Bests: { $bests }. Finished games: { $finished }. Unfinished games: { $unfinished }.
copy-with-shared = { $games } Files of decks and results: { $count }.
copy-nothing-new = That copy has no games that are not here already.
copy-too-large = That copy holds more than 256 MiB or 100,000 files, the most that a copy may. Nothing was changed.
copy-not-a-copy = That is not a copy of Simon's games. Choose the zip file that Save a Copy made.
copy-broken = That copy is damaged or cut short. Fetch it again, or save a new one. Nothing was changed.
copy-too-large-to-make = No copy was saved: it would hold more than 256 MiB or 100,000 files, and could not be brought in. Remove players or decks with pictures that you no longer need.
copy-outside = That copy names a path outside its folder: { $cause }. Nothing was changed.

## The web page. Its loader takes the `page-` messages from here, so each of them is one plain line.

page-loading = Loading Simon…
page-no-webassembly = This browser cannot run Simon, which needs WebAssembly. Turn that on, or try a newer browser.
page-not-loaded = Simon could not be loaded. Check the connection, and reload the page.
page-no-scripts = Simon cannot start, since no scripts run here. In a preview, open the file in a computer's browser. Otherwise turn on JavaScript, or ask whoever runs the site whether its content policy forbids scripts.
page-too-old = This browser is too old for Simon. Update it, or try another.
page-forbidden = This site's content policy does not let Simon run. Tell whoever runs the site.
page-cut = Only a part of Simon has arrived. Reload the page, or download the file again.
page-crashed = Something went wrong, and Simon has stopped. Reload the page to continue your game.
page-reload = Reload
address-bad-value = The address has { $key }={ $value }, but { $key } must be { $allowed }.
address-unknown-key = The address has “{ $key }”, which is none of { $names }.
address-twice = The address has “{ $key }” twice.
allowed-name = one line of 1 to { $most } characters

## The Cards page

cards = Cards
cards-summary = Your own cards
status-cards = cards
status-deck = deck { $name }
status-editing = editing the deck
status-preview = what was read
status-share = share
status-results = results
status-hand-in = hand in
cards-decks = Decks
cards-none = Type your own pairs, or open or paste a word list or some photos. The decks are kept for everyone on this device.
cards-new = New Deck
cards-untitled = New deck
cards-paste = Paste
cards-undo = Undo
cards-done = Done
cards-pairs =
    { $count ->
        [one] { $count } pair
       *[other] { $count } pairs
    }
cards-known = { $pairs }, { $known } known
cards-play-one = Play { $name }
cards-edit = Edit
cards-share = Share
cards-results = Results
cards-hand-in = Hand In
print = Print
cards-save-csv = Save as CSV
cards-rename = Rename
cards-duplicate = Copy
cards-copied = This is the copy, “{ $name }”.
cards-removed = “{ $name }” is removed. It can be brought back for 30 days.
cards-removed-decks = Removed in the last 30 days, with their results:
cards-bring-back = Bring Back { $name }
cards-send-again = You have changed this deck since you shared it. Share it again, and send the new link.
cards-name-to-share = Your pupils will see this name, and their results go under it.
cards-options-are-rules = These are the rules of its homework too, which is always face up.
cards-options-are-own = These are for Play. Homework has your teacher's rules.
cards-changed-here = This deck has been changed here. For the homework, open its link again.
cards-task = Task
cards-match = Match
cards-spell = Spell
cards-side-to-type = Side to type
cards-listen-to-question = The question is heard
cards-no-language = Not chosen
cards-language-asked = This side will be read aloud. Which language is it in?
cards-have-already = You have this list already, as “{ $name }”.
cards-not-a-deck-link = That is a web address, but it holds no deck. Ask for the link again.
cards-wants-pairs = A deck needs two rows that each have a front and a back.
cards-front = Front
cards-back = Back
cards-language-of = { $side } language
cards-column-of = { $side } column
cards-language-advice = The voice reads this side in it.
cards-name = Name of the deck
cards-name-empty = Type a name first.
cards-name-taken = There is a deck called “{ $name }” already.
cards-add-file = Add Photos or a List
cards-editor-advice = Type a pair; Tab and Enter go on. Or paste many lines, or drop photos here.
cards-editor-touch-advice = Type a pair, paste many lines, or add photos.
cards-saved = { $pairs }, saved as you type. Press a row's number to give it a picture or remove it.
cards-not-saved = { $pairs }. Press a row's number to give it a picture or remove it.
cards-halves = { $pairs }. Rows with only one side, which are not dealt: { $count }.
cards-photos-coming = Photos still to come: { $count }.
cards-row = Row { $number }
cards-row-button = Row { $number }: pictures, or remove
cards-picture = Picture
cards-no-picture = No Picture
cards-remove-row = Remove Row
cards-added = Pairs added at the end: { $count }.
cards-line-too-long = Nothing was pasted: line { $line } is longer than { $most } characters.
cards-pasted-text = The pasted text
cards-swap = Swap Sides
cards-title-skipped = Skipped line { $line }: it looks like a title.
cards-and-more = And { $count } more.
cards-gone = That deck has been removed.
cards-newer = { $file } is from a newer version of Simon.
cards-damaged = { $file } is damaged at line { $line }. A row needs a tab between its sides.
cards-share-advice = The whole deck is in the link, so it reaches no server. After a change, send the new link.
cards-share-ways = The link suits any pupil, on a phone too. The code is for the classroom. A saved page is for a computer: an iPhone or iPad only shows its words.
cards-share-page-only = A saved page is for pupils with a computer: an iPhone or iPad only shows its words. Phones need a link.
cards-code-is-dense = This code is too fine to be read from the back of a room. Pupils must come close, or use the link.
cards-no-code = There is no code, since the link is too long for one.
cards-no-code-for-pictures = There is no code, since the deck's pictures make the link too long for one.
cards-cannot-run = The game cannot run in this preview. Open this file in a computer's browser, or ask your teacher for the link. Here are the words to learn.
cards-link = Link
cards-the-link = The deck in the link
cards-copy-link = Copy Link
cards-code = QR code of the link
cards-large-code = Large Code
cards-save-page = Save as Page
cards-link-is-local = That web address is a file on this computer, so a link would work nowhere else. Give a site's address, or use Save as Page.
cards-link-is-long = The link is long, and a mail program may cut it short. Put it on your class's web page, or split the deck.
cards-too-large-for-link = The deck is too large for a link. Use Save as Page.
cards-too-large-to-send = With its pictures the deck is over 20 MB, the most that can be sent. Split it in two.
cards-link-cut = This link has been cut short, perhaps by a mail program. Copy all of it, or ask for it again.
cards-link-damaged = This link is damaged. Ask for it again.
cards-address-advice = Where is Simon's web page on your school's site? Links will point there. With no site, use Save as Page.
cards-bad-address = That is not { $allowed }
cards-your-name = What is your name?
cards-pupil-advice = You have been sent “{ $deck }”. Your name stays on this device, until you hand in a result.
cards-hand-in-advice = Send this line to your teacher.
cards-line = Your line
cards-copy-line = Copy
cards-send = Send
cards-outcome = { $count } of { $pairs }, in { $time }, on { $date }
cards-outcome-matched = { $count } of { $pairs } matched at the first try, in { $time }, on { $date }
cards-outcome-spelt = { $count } of { $pairs } spelt at the first try, in { $time }, on { $date }
cards-paste-here = Paste the pupils' lines
cards-no-results = Nobody has handed anything in yet. Paste your pupils' lines for any decks, with the mail or chat around them.
cards-lines-taken = New results: { $count }. Left out: { $refused }.
cards-no-lines = The text has no handed-in line. Such a line begins with simon2/.
cards-line-damaged = Left out, since it is damaged: { $line }
cards-line-newer = Left out, since it is from a newer version: { $line }
cards-hardest = Missed most
cards-missed-by = missed by { $count } of { $pupils }
cards-missed-by-some = missed by { $count }
cards-results-note = A result is the pairs that were right at the first try, in the pupil's latest homework. This is for practice, not for marks: a line can be forged.
class = Class
class-first = First class
class-new = New Class
class-name = Name of the class
class-add-pupil = Add Pupil
class-pupil-name = Pupil's name
class-add-advice = Type a name as the pupil will, or paste a list with a name on each line.
class-bad-names = Up to { $count } names can be added at once, each of up to { $most } characters.
class-pupil-removed = { $name } is removed. Add the name again to bring the results back.
class-cell = { $name }, { $deck }: { $score }
class-nothing = nothing handed in
class-nothing-yet = Nothing has been handed in yet.
class-deck-button = { $deck }: words missed most
class-deck-not-here = Lines for “{ $deck }”, which is not among the decks here: { $count }. They show once it is.
class-save = Save for Excel
class-missed-words = Missed Words
class-none-missed = No word has been missed in the decks that are ticked.
class-revise = Revise
class-revise-advice = Revise makes a new deck of up to 20 of these words.
class-revision = Revision
class-try = Try { $number }: { $outcome }
class-part-of-deck = One game in an earlier version of Simon. It may have had only a part of the deck.
class-other-revision = The deck has changed since this was played.
class-words-gone = Missed words that are no longer in the deck: { $count }.
class-merge = Merge
class-merge-advice = If { $name } has a second row, from another device or under another name, press it here.
class-separate = Separate
column-pupils = Pupils
column-games = Games
column-date = Date
column-seconds = Seconds
column-missed = Missed
column-words = Words

## The report

history-save = Save Table
history-for-all = { $does } for All
report-title = Simon: finished games
report-made = Made on { $date }.
report-dates = From { $first } to { $last }. { $games }
report-latest = { $games } Latest score: { $score }.
report-caution = This is not a diagnosis. Scores depend on the device, the input and the settings, and no norms apply to them.
report-legend = A chart has the latest 200 games, and a hollow dot is practice. In Memory alone and in a sprint, lower is better. Trials are given for the latest five tests.
report-usual-settings = The usual settings.
report-yes = yes
report-no = no
report-input =
    { $input ->
        [pointer] By mouse or touch.
        [keys] By keyboard.
        [switch] By switch.
        [dwell] By resting the pointer.
        [reader] By screen reader.
       *[other] The input was not recorded.
    }

## The child lock

lock = Lock
unlock = Unlock
lock-heading = Lock this game?
lock-detail = Only this game can then be played, also after a restart. To unlock, press Pause, Unlock, and then the six digits that it names.
status-locked = locked
unlock-heading = For grown-ups
unlock-advice = Press { $digits }, and then Unlock.
unlock-digit =
    { $digit ->
        [0] zero
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
       *[9] nine
    }

## Letters on the screen

letters-done = Done
letters-space = Space
letters-erase = Erase
letters-capital = Capital
letters-more = More letters
