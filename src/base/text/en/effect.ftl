### What a move does. The piece is the one that the sentence is about.

# A main clause.
effect =
    { $effect ->
        [mates] { $move } is checkmate
        [promotes] { $move } makes a new { piece }
        [en-passant] { $move } takes a pawn en passant
        [recaptures] { $move } takes back on { $square }
        [trades] { $move } trades off { placed-piece }
        [takes-defended] { $move } takes { placed-piece } even though it is defended
        [takes-with-check] { $move } takes { placed-piece } with check
        [takes] { $move } takes { placed-piece }
        [checks] { $move } gives check
        [threatens-mate] { $move } threatens mate on { $square }
        [leaves-check] { $move } steps out of check
        [blocks-check] { $move } blocks the check
        [stops-mate] { $move } stops the mate on { $square }
        [saves] { $move } moves the attacked { piece } away
        [defends] { $move } protects { placed-piece }
        [meets-threat] { $move } meets the threat to { placed-piece }
        [attacks] { $move } attacks { placed-piece }
        [castles] { $move } tucks the king away
        [pins] { $move } pins { placed-piece }
        [develops] { $move } develops the { piece }
        [pushes-passed-pawn] { $move } pushes the passed pawn
        [takes-centre] { $move } puts a pawn in the centre
        [takes-open-file] { $move } puts the rook on an open file
        [centralises] { $move } brings the king towards the centre
        [offers-trade] { $move } offers a trade for { placed-piece }
        [presses] { $move } puts pressure on { placed-piece }
       *[activates] { $move } gives the { piece } more scope
    }
sentence = { effect }.

## After a mistake: the opponent’s reply, and the better move

now = Now { effect }.
instead = Instead, { effect }.
avoids-too = Instead, { effect } and avoids that.
