### The kinds of reason, by their keys.

allows-mate = Allows mate
allows-back-rank-mate = Allows a back-rank mate
misses-mate = Misses mate
misses-back-rank-mate = Misses a back-rank mate
hangs-piece = Hangs a piece
hangs-pawn = Hangs a pawn
loses-by-exchange = Loses material by an exchange
loses-material = Loses material
misses-free-material = Misses free material
misses-material = Misses a win of material
allows-fork = Allows a fork
misses-fork = Misses a fork
allows-pin = Allows a pin
misses-pin = Misses a pin
allows-skewer = Allows a skewer
misses-skewer = Misses a skewer
allows-discovered-attack = Allows a discovered attack
misses-discovered-attack = Misses a discovered attack
allows-trapped-piece = Gets a piece trapped
misses-trapped-piece = Misses trapping a piece
allows-mate-threat = Allows a threat of mate
misses-mate-threat = Misses a threat of mate
allows-promotion = Allows a promotion
misses-promotion = Misses a promotion
allows-lost-pawn-ending = Trades into a lost pawn ending
misses-won-pawn-ending = Misses a won pawn ending
stalemate = Stalemate from a won position
repetition = Repetition from a won position
unexplained = No simple tactic

# What a player should work on.
topic =
    { $theme ->
        [opening] the opening
        [middlegame] the middlegame
        [endgame] the endgame
        [time-trouble] staying out of time trouble
        [allows-mate] looking at every check the opponent has
        [allows-back-rank-mate] guarding the back rank
        [misses-mate] finding forced mates
        [misses-back-rank-mate] spotting a weak back rank
        [hangs-piece] checking that every piece is safe before moving
        [hangs-pawn] keeping pawns defended
        [loses-by-exchange] counting attackers and defenders
        [loses-material] calculating the opponent’s forcing moves
        [misses-free-material] looking at every capture
        [misses-material] calculating checks, captures and threats
        [allows-fork] seeing forks coming
        [misses-fork] finding forks
        [allows-pin] keeping pieces out of pins
        [misses-pin] using pins
        [allows-skewer] seeing skewers coming
        [misses-skewer] finding skewers
        [allows-discovered-attack] seeing discovered attacks coming
        [misses-discovered-attack] finding discovered attacks
        [allows-trapped-piece] leaving pieces a way back
        [misses-trapped-piece] noticing pieces that are short of squares
        [allows-mate-threat] keeping the king safe
        [misses-mate-threat] attacking the king
        [allows-promotion] stopping passed pawns
        [misses-promotion] pushing passed pawns
        [allows-lost-pawn-ending] counting out pawn endings before trading
        [misses-won-pawn-ending] trading down into won pawn endings
        [stalemate] leaving a lost king a move
        [repetition] avoiding repetitions when ahead
       *[unexplained] comparing two or three candidate moves
    }
