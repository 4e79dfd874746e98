### Trying moves, in a review and on the analysis board.

position = Position
review-this-game = Review this game
new-game = New game
take-back = Take back
set-up = Set up a position
bring-back = Bring the last game back
typing = Typing moves
type-a-move = Type a move
or-several = or several
play = Play
not-a-move = “{ $written }” is not one legal move here. Write it like { $piece-move }, exd5, O-O or { $promotion }.
fen = FEN
fen-hint = paste one to start from it
how-to-move = Drag or tap a piece, or type a move. Each move gets its label.

## The engine’s lines

best-lines = Best lines
play-first = Play the first move
no-line = No line yet
depth = depth { $depth }
thinking = thinking…
engine = Live engine
engine-lines = Engine lines
show-threat = Show threat
threats = Threats
threat = If { side } did nothing, { $move } would come next.
threat-in-check = { side } is in check: that is the threat.
