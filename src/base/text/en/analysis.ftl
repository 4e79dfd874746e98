### The analysis board.

board = Board
moves = Moves
position = Position
review-this-game = Review this game
new-game = New game
take-back = Take back
next-move = Next move
or-several = or several
play = Play
not-a-move = That is not one legal move here. Write it like Nf3, exd5, O-O or e8=Q.
fen = FEN
fen-hint = paste one to start from it
how-to-move = Drag or tap a piece, or type a move. Each move gets its label.

## The engine’s lines

best-lines = Best lines
play-first = Play the first move
no-line = No line yet
depth = depth { $depth }
thinking = thinking…
