### A position, embedded as a puzzle.

to-move = { side } to move
task = { side } played { $move } here. Find a better move.
find-the-move = Find { side }’s move.
find-the-best = Find the best move for { side }.
is-best = Correct: { $move } is the best move.
is-answer = Correct: { $move } is the answer.
is-as-good = Correct: { $move } is about as good as the best move.
is-good-too = Correct: { $move } is good too. The author’s answer is { $answer }.
was-played = { $move } is the move that was played. Look for a better one.
is-worse = { $move } is not good enough. Try another move.
is-unknown = { $move } is not the engine’s choice. Try another move.
is-not-answer = { $move } is not the answer. Try another move.
best = The best move is { $move }.
answer = The answer is { $move }.
also-good = Also good: { $moves }.
game-went = The game went { $move }.
show-the-answer = Show the answer
play-the-answer = Play the answer
show-why = Show why { $move } fails
try-again = Try again

## Why there is none

no-such-move = The puzzle must name a move of this game: a ply from 1 to { $plies }, or a variation’s move as “Make a puzzle” writes it.
no-better-move = The review knows no better move than { $move }. Make this puzzle with “Make a puzzle”, which searches for one.
