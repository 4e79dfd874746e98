### Stepping through a reviewed game.

board = Board
material = Material
step-through = Step through the game
flip-board = Flip board
to-start = Start of the game
previous-move = Previous move
next-move = Next move
to-end = End of the game
next-mistake = Next mistake
moves = Moves
labelled-move = { $move }, { label }
borderline-move = { $move }, { label }, borderline
graph = Move, on the graph
start = Start
took = took { $time }

## The move on the board

this-move = This move
start-position = Start position
mistake-keys = Previous and next mistake
flip-key = Flip the board
unscored = A label needs a score before and after the move.
borderline = Borderline
to-move = { side } to move.

## Side lines

play-the-line = Play the line
best-was = Best was <strong>{ $move }</strong>
best-line = Best line
why = Why
in-line = { $line }. { $move }.
line-start = { $line }. Before its first move.
show-me = Show me
back-to-game = Back to game
