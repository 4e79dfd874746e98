### A session of practice.

today = Today’s practice
extra = Extra practice
drill = Practice: { $focus }
retry = Retry { side }’s mistakes
switch-to = Switch to { side }
confirming = Confirming the mistake with a deeper search…
searching = Searching
nothing-left = Nothing left to practise here
finished = Finished
back = Back to practice
solved =
    { $total ->
        [one] You solved { $solved } of 1 exercise without help.
       *[other] You solved { $solved } of { $total } exercises without help.
    }
skipped = { $count } skipped
dropped =
    { $count ->
        [one] Dropped 1 mistake, for which a deeper search found no clearly better move.
       *[other] Dropped { $count } mistakes, for which a deeper search found no clearly better move.
    }

## One exercise

exercise = Exercise
confirming-next = Confirming the next mistake with a deeper search…
checking = Asking the engine…
refuted = Not that one
correct = Correct
the-answer = The answer
refutation = Refutation
better-line = Better line
reason-line = Line of the reason
next = Next
show-answer = Show answer
hint = Hint
skip = Skip
place = { $number } of { $total }
task = Find a better move for { side }
in-game = In the game: <strong>{ $move }</strong>
comes-back =
    { $days ->
        [0] It comes back today.
        [1] It comes back tomorrow.
       *[other] It comes back in { $days } days.
    }
go-on = Right. Now find the next move
repeated = You have made this mistake { $times } times.
share = Share as a puzzle
