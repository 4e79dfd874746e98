### What is said about one move.

chances-stay = { side }’s chances stay at { $chances }%.
chances-are = { side }’s chances are { $chances }%.
chances-rise = { side }’s chances go from { $from }% to { $to }%.
chances-fall = { side }’s chances fall from { $from }% to { $to }%: { $lost } points lost.
chances-fall-counted =
    { side }’s chances fall from { $from }% to { $to }%: { $lost } points lost,
    which counts as { counted-moves }.
threshold = { label } starts at { $points } points.
sacrifice =
    { $left ->
        [yes] A sound sacrifice: { side } leaves { placed-piece } to be taken, and is no worse for it.
       *[no] A sound sacrifice: { side } offers { placed-piece }, and is no worse for it.
    }
only-move = The only good move: the next best would leave { side }’s chances at { $chances }%.
spoken-move = Move { $number }, { side }: { $move }
spoken-null = passes
book = A known opening move.
forced = The only legal move.
top-move = There was nothing better.
prefers = The engine prefers { $move }.
null-move = { side } passes. A null move gets no label.

## For a screen reader

variation-starts =
    { $nesting ->
        [one] Start of a variation
       *[other] Start of a variation, level { $nesting }
    }
variation-ends = End of the variation.
authors-marks = The author’s mark: { $marks }.
alternatives = Instead of it, by the down arrow: { $moves }.
