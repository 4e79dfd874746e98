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
allows-deflection = Allows a deflection
misses-deflection = Misses a deflection
allows-attraction = Allows a decoy
misses-attraction = Misses a decoy
allows-capturing-defender = Allows capturing the defender
misses-capturing-defender = Misses capturing the defender
allows-in-between-move = Allows an in-between move
misses-in-between-move = Misses an in-between move
allows-interference = Allows an interference
misses-interference = Misses an interference
allows-double-check = Allows a double check
misses-double-check = Misses a double check
allows-clearance = Allows a clearance
misses-clearance = Misses a clearance
allows-x-ray = Allows an x-ray
misses-x-ray = Misses an x-ray
allows-zugzwang = Allows a zugzwang
misses-zugzwang = Misses a zugzwang
allows-attack = Allows an attack on the king
weakens-king = Weakens the king
loses-castling = Loses the right to castle
misses-attack = Misses an attack on the king
allows-passed-pawn = Allows a passed pawn
misses-passed-pawn = Misses a passed pawn
allows-seventh-rank = Lets a rook onto the seventh rank
misses-seventh-rank = Misses a rook on the seventh rank
allows-invasion = Lets a piece in
misses-invasion = Misses a way in
loses-space = Gives up the centre
misses-space = Misses gaining space
shuts-in-piece = Shuts a piece in
wrong-trade = Trades in the opponent’s favour
misses-trade = Misses a good trade
weakens-pawns = Weakens the pawns
misses-weakness = Misses making a weakness
loses-time = Loses time
misses-development = Misses a gain of time
loses-opposition = Gives up the opposition
misses-opposition = Misses taking the opposition
passive-king = Leaves the king passive
misses-active-king = Misses an active king
stalemate = Stalemate from a won position
repetition = Repetition from a won position
unexplained = No simple tactic

# What a player should work on: the $topic of story.ftl and insights.ftl.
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
        [allows-deflection] not overloading a defender
        [misses-deflection] finding overloaded defenders
        [allows-attraction] seeing decoy sacrifices coming
        [misses-attraction] luring pieces onto bad squares
        [allows-capturing-defender] asking whether a defender can be taken
        [misses-capturing-defender] removing defenders
        [allows-in-between-move] not counting on a recapture
        [misses-in-between-move] looking for something stronger before recapturing
        [allows-interference] keeping the lines between pieces open
        [misses-interference] cutting defenders off
        [allows-double-check] keeping the king off open lines
        [misses-double-check] finding double checks
        [allows-clearance] seeing which pieces stand behind the attackers
        [misses-clearance] clearing lines for an attack
        [allows-x-ray] counting the pieces that stand behind others
        [misses-x-ray] seeing through pieces on a line
        [allows-zugzwang] keeping a spare move in endings
        [misses-zugzwang] finding waiting moves
        [allows-attack] keeping defenders near the king
        [weakens-king] keeping the pawns in front of the king
        [loses-castling] castling early
        [misses-attack] opening up the enemy king
        [allows-passed-pawn] holding back enemy pawns
        [misses-passed-pawn] making passed pawns
        [allows-seventh-rank] contesting open files
        [misses-seventh-rank] making the rooks active
        [allows-invasion] guarding the squares near home
        [misses-invasion] finding a way into the enemy camp
        [loses-space] holding the centre
        [misses-space] advancing in the centre
        [shuts-in-piece] giving every piece room
        [wrong-trade] asking whom a trade helps
        [misses-trade] trading when it helps
        [weakens-pawns] keeping the pawns together
        [misses-weakness] making targets to play against
        [loses-time] developing every piece before moving one again
        [misses-development] developing with threats
        [loses-opposition] keeping the opposition in pawn endings
        [misses-opposition] taking the opposition in pawn endings
        [passive-king] bringing the king out in endings
        [misses-active-king] leading with the king in endings
        [stalemate] leaving a lost king a move
        [repetition] avoiding repetitions when ahead
       *[unexplained] comparing two or three candidate moves
    }
