### Why a move was a mistake. $side made it, unless a comment says otherwise, and $line proves it.

## Mate. $kind is `allows` or `misses`

mate-in =
    { $kind ->
        [allows] { $back-rank ->
            [yes] This allows a back-rank mate in { $moves }
           *[no] This allows mate in { $moves }
        }
       *[misses] { $back-rank ->
            [yes] This misses a back-rank mate in { $moves }
           *[no] This misses mate in { $moves }
        }
    }
short-mate = { mate-in }: { $line }.
long-mate = { mate-in }, starting with { $line }.

## Material lost. $down is whether $amount is now the whole difference between the sides

after-line =
    { $down ->
        [yes] after { $line }, { side } is { $amount } down
       *[no] after { $line }, { side } has lost { $amount }
    }
loses-piece =
    { $means ->
        [undefended] This leaves { placed-piece } undefended: { after-line }.
        [outnumbered] This leaves { placed-piece } with too few defenders: { after-line }.
        [trapped] This lets { placed-piece } be trapped: { after-line }.
       *[taken] This lets { placed-piece } be taken: { after-line }.
    }
loses-to-cheaper =
    This leaves { placed-piece } to be taken by { $attacker ->
        [pawn] a pawn
        [knight] a knight
        [bishop] a bishop
        [rook] a rook
        [queen] a queen
       *[king] a king
    }: { after-line }.
loses-exchange = The exchange on { $square } loses material: { after-line }.
allows-tactic = This allows { $tactic }: { after-line }.
allows-promotion = This lets a pawn promote: { $line }.
loses-material = This loses material: { after-line }.

## Material missed

line-wins = { $line } wins { $amount }
misses-piece =
    { $means ->
        [undefended] This misses that { placed-piece } is undefended: { line-wins }.
        [outnumbered] This misses that { placed-piece } has too few defenders: { line-wins }.
        [trapped] This misses a way to trap { placed-piece }: { line-wins }.
       *[taken] This misses that { placed-piece } can be taken: { line-wins }.
    }
misses-recapture = This fails to take back { placed-piece } with { $line }.
misses-tactic = This misses { $tactic }: { line-wins }.
misses-promotion = This misses a way to promote a pawn: { $line }.
misses-material = This misses a way to win material: { line-wins }.

## Endings

# $side is the opponent.
stalemate = This is stalemate: { side } has no legal move, so a won game is drawn.
allows-stalemate = This lets a won game end in stalemate: { $line }.
repetition = This repeats the position for the third time, and gives away the win.
# $side is the opponent.
allows-repetition = This lets { side } escape with a draw by repetition: { $line }.
allows-pawn-ending = This allows a trade into a pawn ending that { side } should lose: { $line }.
misses-pawn-ending = This misses a trade into a pawn ending that { side } should win: { $line }.

## No motif

better-move = { $move } was better: { side }’s winning chances fall from { $from }% to { $to }%.
no-better-move =
    { side }’s winning chances fall from { $from }% to { $to }%,
    though the engine found no better move.

## The clock. $left and $spent are spans of time

played-at-once = It was played at once, with { $left } left.
played-quickly = It was played in { $spent }, with { $left } left.
time-trouble = It was played in time trouble, with { $left } left.
seconds =
    { $count ->
        [0] under a second
        [one] 1 second
       *[other] { $count } seconds
    }
minutes = { $count } minutes
hours = { $count } hours

## Pieces, and a $tactic

placed-piece =
    { $piece ->
        [pawn] the pawn on { $square }
        [knight] the knight on { $square }
        [bishop] the bishop on { $square }
        [rook] the rook on { $square }
        [queen] the queen on { $square }
       *[king] the king
    }
first-target =
    { $first ->
        [pawn] the pawn on { $first-square }
        [knight] the knight on { $first-square }
        [bishop] the bishop on { $first-square }
        [rook] the rook on { $first-square }
        [queen] the queen on { $first-square }
       *[king] the king
    }
second-target =
    { $second ->
        [pawn] the pawn on { $second-square }
        [knight] the knight on { $second-square }
        [bishop] the bishop on { $second-square }
        [rook] the rook on { $second-square }
        [queen] the queen on { $second-square }
       *[king] the king
    }
fork = a { piece } fork of { first-target } and { second-target }
pin = a pin of { first-target } against { second-target }
skewer = a skewer of { first-target } and { second-target }
discovered-check = a discovered check from { placed-piece }
discovered-attack = a discovered attack on { placed-piece }
mate-threat = a threat of mate on { $square }
trap = a trap for { placed-piece }

## An $amount of material

pieces =
    { $piece ->
        [pawn] { $count ->
            [1] a pawn
            [2] two pawns
            [3] three pawns
           *[other] { $count } pawns
        }
        [knight] { $count ->
            [1] a knight
            [2] two knights
            [3] three knights
           *[other] { $count } knights
        }
        [bishop] { $count ->
            [1] a bishop
            [2] two bishops
            [3] three bishops
           *[other] { $count } bishops
        }
        [rook] { $count ->
            [1] a rook
            [2] two rooks
            [3] three rooks
           *[other] { $count } rooks
        }
        [queen] { $count ->
            [1] a queen
            [2] two queens
            [3] three queens
           *[other] { $count } queens
        }
       *[minor] { $count ->
            [1] a piece
            [2] two pieces
            [3] three pieces
           *[other] { $count } pieces
        }
    }
list = { $first } and { $last }
trade = { $won } for { $given }
the-exchange = the exchange
