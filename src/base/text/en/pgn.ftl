### Why a file, a game or a position cannot be read.

too-large = This file is larger than the limit of 50 MB. Split it into smaller files.
no-game = No game was found. Give a PGN file, or moves such as 1. e4 e5 2. Nf3.

## A game's start

too-many-tags = Game { $game }: it has more than the limit of { $count } tags, so the later ones are left out.
unknown-variant = Game { $game }: the variant { $variant } is not supported, only chess and Chess960.
bad-fen = Game { $game }: the FEN “{ $fen }” cannot be used, as { fen-cause }.
stray-fen = Game { $game }: the FEN “{ $fen }” cannot be used, as { fen-cause }; the standard start is used.
bad-position = This position cannot be used: { fen-cause }.
fen-cause =
    { $cause ->
        [variant] it belongs to a chess variant
        [turn] the side to move must be w or b
        [castling] the castling rights must be like KQkq, or a dash
        [en-passant] the en passant field must be a square, or a dash
        [counters] the move counters must be whole numbers
        [fields] it must be eight ranks of eight squares, then at most five more fields
        [kings] each side needs exactly one king
        [pawn] a pawn is on the first or last rank
        [opposite-check] the side that is not to move is in check
        [impossible-check] no move could have given that check
        [material] a side has more pieces than a game allows
       *[impossible] the position is impossible
    }

## A game's moves. `$at` is a `place`, and `$written` is quoted from the file.

place =
    { $side ->
        [white] Game { $game }, move { $move }
       *[black] Game { $game }, move { $move } for Black
    }
illegal = { $at }: { $written } is not legal here.
after-checkmate = { $at }: { $written } is not legal after checkmate.
unknown-letter = { $at }: { $written } names no piece in this game’s language.
no-promotion = { $at }: { $written } does not say which piece the pawn becomes.
ambiguous = { $at }: { $written } is ambiguous: it could be { $one } or { $other }.
two-languages = { $at }: { $written } is one move in { $one } and another in { $other }; write K, Q, R, B and N.
null-move = { $at }: { $written } is a null move, which a side in check cannot make.
not-a-move = { $at }: { $written } is not a move.
unclosed = { $at }: the bracket at “{ $written }” is never closed.
too-long = { $at }: the game is longer than the limit of { $plies } plies, so it stops here.
too-much-text = { $at }: the game has too much text, so it stops here.
too-deep = { $at }: variations nested more than { $depth } deep are left out.
language =
    { $code ->
       *[en] English
        [de] German
        [fr] French
        [es] Spanish
        [pt] Portuguese
        [nl] Dutch
        [pl] Polish
        [cs] Czech
        [hu] Hungarian
        [ro] Romanian
        [fi] Finnish
        [is] Icelandic
        [et] Estonian
        [tr] Turkish
        [ru] Russian
        [uk] Ukrainian
    }
