### Words that only a terminal shows. They are always English, so they need no translation.

## For --help

classic-length-help = Flashes in the first round
classic-adapt-help = Make the next round longer after a win, and shorter after two losses running
arcade-game-help = 1 is Simon Says, 2 is Player Adds, and 3 is Choose Your Colour
arcade-level-help = Win by repeating 8, 14, 20 or 31 signals
arcade-players-help = How many take turns in game 2
arcade-reverse-help = Repeat each sequence backwards
arcade-sound-only-help = Hear the signals, and do not see them
layout-board-help = The board
layout-check-help = Validate the layout, and print its size, panels and keys
layout-print-help = Print the layout as a tidy file to edit
tetris-pieces-help = Flat bars, or the seven pieces that turn
tetris-level-help = The level to start at
tetris-sprint-help = Clear 40 rows against the clock, with --pieces tetrominoes
memory-players-help = Who plays
memory-strength-help = How well the computer remembers
memory-deck-help = The cards, from a word list or a folder of pictures
memory-pairs-help = How many pairs, which is 15 by itself, or 8 for a word list
memory-face-up-help = Lay the cards face up, and join each front to its back
memory-matches-help = Whether matched pairs leave the table
memory-listen-help = Hear the fronts in the system's voice, and do not see them
memory-spell-help = Show each back, and type its front
memory-reverse-help = With --spell, show the front and type the back
memory-homework-help = Play all of a saved deck by its own rules, to hand in
memory-grow-help = Add a pair after a good game, and take one away after a hard one
tetris-soft-drop-help = How many times as fast Down makes a tetromino fall
memory-captions-help = Pair each picture with its file's name
memory-columns-help = The columns of the front and the back
memory-header-help = Whether the first row is a heading
memory-dealt-help = Begin this far through the deck
memory-check-help = Say what was read, guessed and skipped, and open no window
memory-print-help = Print every pair as front, tab, back
span-backward-help = Repeat each sequence in the reverse order
span-standard-help = Use the fixed sequences, and not random ones
span-trials-help = Print CSV with a row for each trial of span

## Errors and reports

cannot-save = cannot save. { $cause }
cannot-write = cannot write { $cause }
option-too-many = '{ $value }' is one value too many: { $flag } is { $allowed }
# In place of the window's, since a command needs the setting's name.
key-clash = { $key } is already the key for “{ $does }” ({ $setting }).
flag-of-other-game = --{ $flag } is only for { $game }
deck-read =
    { $format ->
        [tabs] Read as text, with tabs between the sides.
        [equals] Read as text, with ` = ` between the sides.
        [hyphens] Read as text, with ` - ` between the sides.
        [semicolons] Read as text, with semicolons between the sides.
        [commas] Read as text, with commas between the sides.
        [signs] Read as text, with `{ $signs }` between the sides.
        [declared] Read as text, with the separator that its `sep=` line names.
        [anki] Read as an Anki export.
        [workbook] Read as a spreadsheet, from its first visible sheet that has cells. Hidden rows and columns are left out.
        [document] Read as a Word document. Each row of a table counts as a line.
        [folder] Read as a folder of pictures.
       *[other] Read as text, with nothing found between the sides.
    }
deck-encoding = Its encoding is { $name }.
deck-title = Skipped line { $line }: guessed to be a title.
deck-heading = Took line { $line } for a heading. If it is a pair, use --header no.
deck-no-heading = Took line { $line } for a pair. If it is a heading, use --header yes.
deck-columns = The front is column { $front }, and the back is column { $back }. To choose others, use --columns.
deck-total = { $pairs } pairs, of which a game deals { $dealt }.
fault-label = item { $number }: { $meaning }
item-left-over = the first left over

cards-lines-are-no-deck = that file holds handed-in lines, and no deck. `simon decks results --all FILE` reads them.
cards-no-such-deck = there is no deck called “{ $name }”. `simon decks` lists them.
cards-no-address = no web address is set. Put the web page on a site, and run `simon settings web-address ADDRESS`.
