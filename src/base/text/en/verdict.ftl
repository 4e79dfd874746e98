### What is said about one move.

chances-stay = { side }’s chances stay at { $chances }%.
chances-rise = { side }’s chances go from { $from }% to { $to }%.
chances-fall = { side }’s chances fall from { $from }% to { $to }%: { $lost } points lost.
chances-fall-counted =
    { side }’s chances fall from { $from }% to { $to }%: { $lost } points lost,
    which counts as { counted-moves }.
threshold = { label } starts at { $points } points.
sacrifice = A sound sacrifice: { side } gives up material, and is no worse for it.
only-move = The only good move: the next best would leave { side }’s chances at { $chances }%.
spoken-move = Move { $number }, { side }: { $move }
spoken-start = Start position.
