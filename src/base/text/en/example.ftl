### The calculators’ examples.

a-lead-thrown-away = A lead thrown away
on-move-one = On move one
still-winning = Still winning
into-mate = Into mate
short-of-time = Short of time
an-hour-left = An hour left
near-perfect = Near perfect
a-rough-game = A rough game
no-errors = No errors
two-blunders = Two blunders
opera-nf6 = Opera Game, 6...Nf6
opera-b5 = Opera Game, 9...b5
immortal = Immortal, 20...Na6
evergreen = Evergreen, 17.Nf6+
scales-disagree = Scales disagree
a-close-call = A close call
