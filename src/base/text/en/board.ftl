### The board, mostly as a screen reader says it.

from-side = Board, from { side }’s side
occupied-square =
    { $square }, { $side ->
        [white] white { piece }
       *[black] black { piece }
    }
can-move-here = { $square }, can move here
in-check = { $square }, in check
promote-to = Promote to { piece }
promotion = Promotion

## Drawing

draw = Draw
draw-hint = Drag for an arrow, or tap a square twice for a circle. The right mouse button draws at any time.
colour = Colour
brush-name =
    { $brush ->
       *[green] Green
        [red] Red
        [blue] Blue
        [yellow] Yellow
    }
drawn-arrow = { brush-name } arrow from { $from } to { $to }
drawn-circle = { brush-name } circle on { $square }
drawn = Drawn on the board: { $shapes }.
drawing-from = { $square }, drawing from here

## The evaluation bar

no-evaluation = No evaluation
level = The position is level
ahead = { side } is ahead by { $pawns }
mates-in = { side } mates in { $moves }
has-won = { side } has won

## A move. $from is a file, a rank or a square that tells two pieces apart

pawn-move =
    { $capture ->
        [yes] takes { $to }
       *[no] { $to }
    }
pawn-move-from = { $from } { pawn-move }
piece-move = { piece } { pawn-move }
piece-move-from = { piece } { $from } { pawn-move }
promotes = { $move } promotes to { piece }
check = { $move }, check
checkmate = { $move }, checkmate
castles-kingside = castles kingside
castles-queenside = castles queenside
