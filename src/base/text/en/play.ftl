### Playing a position out against the engine.

strength =
    { $key ->
        [beginner] Beginner
        [casual] Casual
       *[club] Club
        [strong] Strong
        [full] Full strength
    }
engine = Stockfish ({ $strength })
you = You
opponent = Opponent’s strength
game = Game
your-move = Your move, as { side }
thinking = Stockfish is thinking…
answered = Stockfish played { $move }.
won = You won
drawn = Drawn
lost = You lost
fifty-moves = Fifty moves without a capture or a pawn move
resigned = You resigned
must-win = You had this position won. Win it this time.
take-back = Take back
resign = Resign
review = Review the game
again = Start again
again-warning = This clears the moves of this game. To keep them, review the game first.
switch-sides = Switch sides
moves = Moves
from-here = Play it out against the engine
