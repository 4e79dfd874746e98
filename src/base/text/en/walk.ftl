### The verdict, and the walk through the key moments.

verdict = Verdict and key moments
start =
    { $yours ->
        [yes] { $count ->
            [one] Go to your key moment
           *[other] Go through your { $count } key moments
        }
       *[no] { side }’s key moments
    }
place = { $number } of { $count }
a-mark =
    { $label ->
        [inaccuracy] an inaccuracy
        [mistake] a mistake
       *[blunder] a blunder
    }
question = Here { $move } was { a-mark }. Play a better move on the board.
found = Yes: { $move } is the best move.
as-good = Yes: { $move } is good too.
same = { $move } is what was played in the game.
marked = Not { $move }: that is { a-mark }.
back-to-question = Back to the question
see-why = See why
show-answer = Show the answer
next = Next moment
finish = Finish
end = End the walk-through
mistakes-of = Next mistake by
both-sides = either side
