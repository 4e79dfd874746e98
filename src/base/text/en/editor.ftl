### The position editor.

tools = What a tap or Enter on a square does
move-pieces = Move pieces
erase = Erase
white-or-black-piece =
    { $side ->
        [white] White { piece }
       *[black] Black { piece }
    }
keys = On a square, type a piece’s letter: <kbd>N</kbd> for White’s knight, <kbd>n</kbd> for Black’s. <kbd>Delete</kbd> empties it.
turn = Side to move
to-move = { side } to move
castling = Castling
may-castle =
    { $kingside ->
        [yes] { side } O-O
       *[no] { side } O-O-O
    }
en-passant = En passant
no-en-passant = No en passant
en-passant-on = En passant on { $square }
start-position = Start position
clear-board = Clear board
flip-board = Flip board
fen = FEN
mend-fen = Correct the FEN, or change the board.
use-position = Use this position

## A legal position

legal = The position is legal, with { side } to move.
checkmated = The position is legal, and { side } is checkmated.
stalemated = The position is legal, and { side } is stalemated.

## An impossible one

no-kings = Each side needs a king.
no-king = { side } has no king.
kings = { side } has { $count } kings, and may have only one.
pawn-on-back-rank = { side } has a pawn on { $square }. No pawn can stand on the first or last rank.
pawns = { side } has { $count } pawns, and may have only 8.
promoted =
    { side } has { $count } { $piece ->
        [knight] knights
        [rook] rooks
       *[queen] queens
    } and { pawns-left }. { extra-pieces }
bishops =
    { side } has { $count } bishops on { $light ->
        [yes] light
       *[no] dark
    } squares and { pawns-left }. { extra-pieces }
pawns-left =
    { $pawns ->
        [one] 1 pawn
       *[other] { $pawns } pawns
    }
extra-pieces = Each extra piece must be a promoted pawn, so remove a piece or a pawn.
kings-touch = The kings cannot stand next to each other.
check-out-of-turn = { side } is in check from the { piece } on { $square }, so it must be { side }’s move.
double-check = { side } is in check from both { $first } and { $second }, and no one move gives those two checks.
checks = { side } is in check from { $count } pieces, and one move gives at most two checks.
impossible = No game can reach this position.
