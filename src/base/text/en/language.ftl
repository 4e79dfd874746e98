### How the language writes numbers and moves.

decimal-point = { "." }
thousands-separator = ,
percent = { $figure }%
# King, queen, rook, bishop and knight.
piece-letters = K Q R B N
