### Writing in a game.

not-here = That cannot be done at this move.
too-large =
    That would make the game too large. It can hold { $moves } moves in variations, { $nesting } variations
    inside one another, and lines of { $plies } half-moves.
