### The names of scales, classes and bands.

## Weighted accuracy

best-or-brilliant = Best / Brilliant
good-or-book = Good / Book
novice = Novice
beginner = Beginner
club = Club
strong = Strong
elite = Elite

## Scales

plain = Plain
lichess = Lichess
chesscom = Chess.com’s bands

## Blunder impact

early-middlegame = Early middlegame
late-middlegame = Late middlegame
minor = Minor
serious = Serious
game-deciding = Game-deciding
