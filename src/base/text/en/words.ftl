### Chess words. A message in any file may include these, and then takes their variables.

chess960 = Chess960
white = White
black = Black
side =
    { $side ->
        [white] { white }
       *[black] { black }
    }
piece =
    { $piece ->
        [pawn] pawn
        [knight] knight
        [bishop] bishop
        [rook] rook
        [queen] queen
       *[king] king
    }
placed-piece =
    { $piece ->
        [pawn] the pawn on { $square }
        [knight] the knight on { $square }
        [bishop] the bishop on { $square }
        [rook] the rook on { $square }
        [queen] the queen on { $square }
       *[king] the king
    }

## What a move can be called

best = Best
excellent = Excellent
good = Good
inaccuracy = Inaccuracy
mistake = Mistake
blunder = Blunder
book = Book
forced = Forced
brilliant = Brilliant
great = Great
miss = Miss
label =
    { $label ->
        [best] { best }
        [excellent] { excellent }
        [good] { good }
        [inaccuracy] { inaccuracy }
        [mistake] { mistake }
        [blunder] { blunder }
        [book] { book }
        [forced] { forced }
        [brilliant] { brilliant }
        [great] { great }
       *[miss] { miss }
    }
counted-moves =
    { $label ->
        [best] { $count ->
            [one] 1 best move
           *[other] { $count } best moves
        }
        [excellent] { $count ->
            [one] 1 excellent move
           *[other] { $count } excellent moves
        }
        [good] { $count ->
            [one] 1 good move
           *[other] { $count } good moves
        }
        [inaccuracy] { $count ->
            [one] 1 inaccuracy
           *[other] { $count } inaccuracies
        }
        [mistake] { $count ->
            [one] 1 mistake
           *[other] { $count } mistakes
        }
       *[blunder] { $count ->
            [one] 1 blunder
           *[other] { $count } blunders
        }
    }

## The phases of a game

opening = Opening
middlegame = Middlegame
endgame = Endgame
