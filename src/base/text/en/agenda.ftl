### What there is to practise.

drill-one-motif = Drill one motif
nothing-to-practise = Your reviewed games hold no mistake that is worth an exercise.
all-done = All done.
practise-more = Practise more
start = Start
spacing = Each comes back just before you would forget it.
due-today = <strong>{ $count }</strong> due today
due-and-new = { $due } to repeat and { $new } new, from your own games.
all-done-until =
    All done. Next: { $count ->
        [one] 1 exercise
       *[other] { $count } exercises
    } { when }.
when =
    { $days ->
        [0] today
        [1] tomorrow
       *[other] in { $days } days
    }
tried =
    { $all ->
        [one] Tried so far: { $tried } of 1 exercise.
       *[other] Tried so far: { $tried } of { $all } exercises.
    }

## Won positions

won-positions = Won positions that you did not win
won-purpose = Play each one out against the engine, until you win it.
won-position = Move { $move } against { $opponent }
new = New
due = Due
comes-back = Back { when }
due-to-play =
    { $count ->
        [one] 1 won position, below, is due to be played out.
       *[other] { $count } won positions, below, are due to be played out.
    }
