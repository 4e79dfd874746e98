### A mistake, embedded as a puzzle.

to-move = { side } to move
task = { side } played { $move } here. Find a better move.
is-best = Correct: { $move } is the best move.
is-as-good = Correct: { $move } is about as good as the best move.
was-played = { $move } is the move that was played. Look for a better one.
is-worse = { $move } is not good enough. Try another move.
is-unknown = { $move } is not the engine’s choice. Try another move.
answer = The best move is { $move }.
also-good = Also good: { $moves }.
game-went = The game went { $move }.
show-me = Show me
show-the-answer = Show the answer
try-again = Try again
