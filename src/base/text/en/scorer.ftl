### “From a position”, in the calculators.

play-move = { side } to move. Play the move to be judged, after any that lead to it.
game-over = There is no move to play in this position.
searching = Stockfish is scoring { $move }…
scored = { $move }: { $before } → { $after } in White’s view. { label }.
take-back = Take back
set-up = Set up
use-move = Use this move
fen-hint = paste a position
