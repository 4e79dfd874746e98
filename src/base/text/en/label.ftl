### What a move can be called.

counted =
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
