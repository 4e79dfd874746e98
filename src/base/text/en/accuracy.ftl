### The weighted accuracy calculator.

own-scale = on our own scale
total-moves = Total Moves
total-follows = sum
rating-optional = optional
speed = Speed
rapid = Rapid
blitz = Blitz
one-fewer = One fewer: { label }
one-more = One more: { label }
use-sum-of = Use the sum, { $sum }
purpose = How well did you play? The weights are a rule of thumb.
enter-total = Enter a whole number, or leave it empty.
enter-moves = Enter how many moves this player made.
total = Total
working-caption = Accuracy is the points divided by the moves.
category = Category
weight = Weight
count = Count
points = Points
wrong-total = The counts add up to { $sum }, not { $total }.

## A site’s report

report = Where the counts come from
six-counts = Six counts
from-lichess = Lichess
from-chesscom = Chess.com
paste = Paste a report
no-report = No counts found, such as “2 blunders”.
part-report = Some rows are missing, and count as 0.
whose-counts = Whose counts
fill-in =
    { $replaces ->
        [yes] Replace Best, Excellent and Good with an estimate of { $count }
       *[no] { $count ->
            [one] Fill in the other move as an estimate
           *[other] Fill in the other { $count } moves as an estimate
        }
    }
estimated = est.
an-estimate = an estimate
estimate-note = An estimate: the moves without a mark are split as they usually are.

## What to work on

no-moves = With no moves there is no accuracy. Enter at least one count.
all-best = Every move was the best one: there is nothing to mend.
those-moves =
    { $count ->
        [one] { $label ->
            [excellent] the excellent move
            [good] the good move
            [inaccuracy] the inaccuracy
            [mistake] the mistake
           *[blunder] the blunder
        }
       *[other] the { counted-moves }
    }
no-errors =
    No errors to mend. Finding the best move in place of { those-moves } would make it
    { $accuracy }%.
work-on = Work on { those-moves } first: good play there would have made it { $accuracy }%.

## The chart

typical-share = Typical share of moves
empty-chart = Chart of each category’s share of the moves, with no moves yet.
share = { label } { $share }, typically { $least } to { $most }%
shares = Share of moves: { $shares }.
