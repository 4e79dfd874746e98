### What is said about a try at an exercise.

is-best = { $move } is the best move.
is-as-good = { $move } is about as good as the engine’s { $best }.
is-worse = After { $line } your winning chances are { $chances }%. The best move keeps { $best }%.
hint = Move the { piece } on { $square }.
answer = The best move is { $move }.
whole-answer = The combination is { $line }.
is-whole = That is the whole combination: { $line }.
is-not-answer = { $move } is not the answer. Try another move.
lets-go = { $move } lets the chance go. There is a stronger move.
