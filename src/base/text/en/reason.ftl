### Why a move was a mistake. $side made it, unless a comment says otherwise, and $line proves it.

## Mate. $line is its start

mate =
    { $pattern ->
        [backRankMate] a back-rank mate
        [smotheredMate] a smothered mate
        [anastasiaMate] Anastasia’s mate
        [arabianMate] an Arabian mate
        [hookMate] a hook mate
        [bodenMate] Boden’s mate
        [doubleBishopMate] a mate with two bishops
        [dovetailMate] a dovetail mate
       *[none] mate
    }
line-or-start =
    { $whole ->
        [yes] { $line }
       *[no] it starts with { $line }
    }
mate-in =
    { $kind ->
        [misses] This misses { mate } in { $moves }: { line-or-start }.
        [ignored-threat] This ignores the threat, and allows { mate } in { $moves }: { line-or-start }.
       *[allows] This allows { mate } in { $moves }: { line-or-start }.
    }
# $tactic is the `with` form.
mate-by-tactic =
    { $kind ->
        [misses] This misses { mate } in { $moves }, { $tactic }: { line-or-start }.
       *[allows] This allows { mate } in { $moves }, { $tactic }: { line-or-start }.
    }
unguards-mate = The { piece } stops guarding { $square }, which allows { mate } in { $moves }: { line-or-start }.

## Material lost

line-wins = { $line } wins { $amount }
loses-piece =
    { $means ->
        [ignored-threat] This ignores the threat to { placed-piece }: { line-wins }.
        [attacked-square] The { piece } steps onto an attacked square: { line-wins }.
        [undefended] This leaves { placed-piece } undefended: { line-wins }.
        [outnumbered] This leaves { placed-piece } with too few defenders: { line-wins }.
        [trapped] This lets { placed-piece } be trapped: { line-wins }.
       *[taken] This lets { placed-piece } be taken: { line-wins }.
    }
unguards-piece = The { piece } stops defending { first-target }: { line-wins }.
miscounts = This miscounts the captures on { $square }: { line-wins }.
# $tactic is the `threat`, the `with` and the `object` form, in turn.
allows-tactic =
    { $how ->
        [ignored-threat] This ignores { $tactic }: { line-wins }.
        [later] This allows a combination { $tactic }: { line-wins }.
       *[now] This allows { $tactic }: { line-wins }.
    }
# $tactic is the `object` form.
unguards-tactic = The { piece } stops guarding { $square }, which allows { $tactic }: { line-wins }.
allows-promotion = This lets a pawn promote: { $line } { $moves ->
        [1] does it at once
       *[other] does it within { $moves } moves
    }.
loses-material = This loses material: { $line } wins { $amount }{ within }.
within =
    { $moves ->
        [1] {""}
       *[other] {" "}within { $moves } moves
    }

## Material missed

misses-piece =
    { $means ->
        [undefended] This misses that { placed-piece } is undefended: { line-wins }.
        [outnumbered] This misses that { placed-piece } has too few defenders: { line-wins }.
        [trapped] This misses a way to trap { placed-piece }: { line-wins }.
       *[taken] This misses that { placed-piece } can be taken: { line-wins }.
    }
misses-recapture = This fails to take back { placed-piece } with { $line }.
# $tactic is the `with` form, and then the `object` form.
misses-tactic =
    { $how ->
        [later] This misses a combination { $tactic }: { line-wins }.
       *[now] This misses { $tactic }: { line-wins }.
    }
misses-promotion = This misses a way to promote a pawn: { $line } { $moves ->
        [1] does it at once
       *[other] does it within { $moves } moves
    }.
misses-material = This misses a way to win material: { $line } wins { $amount }{ within }.

## Position. $side gets the $weakness

weakness =
    { $weakness ->
        [checks] opens { side }’s king to a run of checks
        [shelter] leaves { side }’s king short of pawn cover
        [uncastled] leaves { side }’s king in the middle, unable to castle
        [opposition] costs { side } the opposition, so that the king must give way
        [passed-pawn] leaves { side } facing a new passed pawn on { $square }
        [advanced-pawn] leaves { side } facing a passed pawn on { $square }
        [seventh-rank] leaves { side } facing a rook on the seventh rank, on { $square }
        [shut-in] leaves { side }’s { piece } shut in on { $square }
        [trade] takes a pair of { $piece ->
            [queen] queens
           *[rook] rooks
        } off while { side } is behind in material
        [bishop-pair] costs { side } the pair of bishops
        [isolated] leaves { side } with an isolated pawn on { $square }
        [doubled] leaves { side } with doubled pawns on the { $file }-file
        [outpost] leaves { side } facing a knight on { $square } that no pawn can drive off
        [invasion] lets a { piece } into { side }’s position, on { $square }
        [space] leaves { side } cramped by a pawn on { $square }
        [development] leaves { side } behind in development
       *[passive-king] leaves { side } with the less active king
    }
# $reply is a main clause: `effect`, in effect.ftl.
weakens-now = This { weakness }, and { $reply }.
weakens-before = This { weakness }, and the best reply is { $line }.
weakens =
    { $whole ->
        [yes] This allows { $line }, which { weakness }.
       *[no] This allows { $line }, the start of a line that { weakness }.
    }
misses-weakness =
    { $whole ->
        [yes] This misses { $line }, which { weakness }.
       *[no] This misses { $line }, the start of a line that { weakness }.
    }
loses-time = This loses time: { $line } drives { placed-piece } away at once.
misses-time = This misses a gain of time: { $line } drives { placed-piece } away.

## Endings

# $side is the opponent.
stalemate = This is stalemate: { side } has no legal move, so a won game is drawn.
allows-stalemate = This lets a won game end in stalemate: { line-or-start }.
repetition = This repeats the position for the third time, and gives away the win.
# $side is the opponent.
allows-repetition = This lets { side } escape with a draw by repetition: { line-or-start }.
allows-pawn-ending = This allows a trade into a pawn ending that { side } should lose: { line-or-start }.
misses-pawn-ending = This misses a trade into a pawn ending that { side } should win: { line-or-start }.

## The reply and the better move

reply = The best reply is { $move }.
instead-mates = Instead, { $move } mates in { $moves }.
avoids = Instead, { $move } avoids that.
better-move = { $move } was better.
no-better-move =
    { side }’s winning chances fall from { $from }% to { $to }%,
    though the engine found no better move.

## The clock. $left and $spent are spans of time, in the one form below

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
        [pawn] the pawn on { $target }
        [knight] the knight on { $target }
        [bishop] the bishop on { $target }
        [rook] the rook on { $target }
        [queen] the queen on { $target }
       *[king] the king
    }
forker =
    { $by ->
        [pawn] pawn
        [knight] knight
        [bishop] bishop
        [rook] rook
        [queen] queen
       *[king] king
    }
# In the $form that its place in a sentence needs. $target is a square.
tactic =
    { $form ->
        [with] with{" "}
        [threat] the threat of{" "}
       *[object] {""}
    }{ $theme ->
        [fork] a { forker } fork of { placed-piece } and { second-target }
        [pin] a pin of { placed-piece } against { second-target }
        [skewer] a skewer of { placed-piece } and { second-target }
        [discoveredCheck] a discovered check from { placed-piece }
        [discoveredAttack] a discovered attack on { placed-piece }
        [mateThreat] a threat of mate on { $target }
        [trap] a trap for { placed-piece }
        [doubleCheck] a double check
        [zugzwang] a zugzwang, where every move loses something
        [attraction] a decoy of the { piece } to { $square }
        [intermezzo] an in-between move before the recapture on { $target }
        [deflection] a deflection of { placed-piece } from guarding { $target }
        [capturingDefender] the capture of { placed-piece }, the defender of { $target }
        [interference] an interference between { placed-piece } and { $target }
        [clearance] a clearance for { placed-piece }
       *[xRayAttack] an x-ray on { $target } by { placed-piece }
    }

## An $amount of material, which is always the object of “wins”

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
