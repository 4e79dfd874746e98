### The sentences that a review opens with. <a> leads to the move.

named-opening = The opening was { $name } ({ $eco }).
left-book = The opening was { $name } ({ $eco }); <a>{ $move }</a> left the book.

## $whose is `you`, `opponent` or, where the reader's side is not known, `side`

# $fault is a name from motif.ftl.
faulty-move =
    { $fault ->
        [none] <a>{ $move }</a>
       *[named] <a>{ $move }</a> ({ $fault })
    }
chances-fell =
    { $whose ->
        [you] took your chances from { $from }% to { $to }%
        [opponent] took your opponent’s chances from { $from }% to { $to }%
       *[side] took { side }’s chances from { $from }% to { $to }%
    }
result =
    { $whose ->
        [you] You lost
        [opponent] You won
       *[side] { side } lost
    }
outcome =
    { $how ->
        [at-once] { result } through { faulty-move }, which { chances-fell }.
        [slowly] { result } little by little. One step was { faulty-move }, which { chances-fell }.
       *[undecided] The turning point was { faulty-move }, which { chances-fell }.
    }
lost-off-the-board =
    { $whose ->
        [you] You lost, but not on the board: your chances were still { $chances }%.
        [opponent] You won, but not on the board: your opponent’s chances were still { $chances }%.
       *[side] { side } lost, but not on the board: the chances were still { $chances }%.
    }
lost-without-mark = { result } little by little, with no one move to blame.
no-turning-point = Neither side made so much as an inaccuracy.
cost =
    { $moves ->
        [one] one move
       *[other] { $moves } moves
    } cost { $points } points of winning chances
lesson =
    { $whose ->
        [you] Work on { $topic }: { cost }.
       *[side] { side } should work on { $topic }: { cost }.
    }
