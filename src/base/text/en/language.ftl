### How the language writes numbers and moves.

decimal-point = { "." }
thousands-separator = ,
# With any space that stands before it.
percent-sign = %
# King, queen, rook, bishop and knight.
piece-letters = K Q R B N
