### The sentences that a review opens with. <a> leads to the move.

named-opening = The opening was { $name } ({ $eco }).
left-book = The opening was { $name } ({ $eco }); <a>{ $move }</a> left the book.
turning-point =
    The turning point was <a>{ $move }</a>, which took { side }’s winning chances
    from { $from }% to { $to }%.
no-turning-point = Neither side made so much as an inaccuracy.
lesson =
    { side } should work on { $topic }: { $moves ->
        [one] one move
       *[other] { $moves } moves
    } cost { $points } points of winning chances.
