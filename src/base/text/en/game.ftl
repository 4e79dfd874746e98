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
mistake-keys = Mistakes
variation-keys = Other moves
unscored = A label needs a score before and after the move.
borderline = Borderline
to-move = { side } to move.

author = Author’s note
whole-comment = The whole comment

## Variations, and the engine’s lines

variation = Variation
nested-variation =
    { $nesting ->
        [one] Variation
       *[other] Variation, level { $nesting }
    }
instead = Instead:
back-to-game = Back to game
play-refutation = Play the refutation
play-better-line = Play the better line
refutation = The refutation
better-line = The better line
keep-line = Keep as a variation
