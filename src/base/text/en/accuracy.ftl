### The weighted accuracy calculator.

own-scale = on our own scale
total-moves = Total Moves
total-follows = follows the counts
total-typed = as you typed it
one-fewer = One fewer: { label }
one-more = One more: { label }
use-sum = Use the sum
use-sum-of = Use the sum, { $sum }
purpose = How well did you play? The weights are a rule of thumb.
enter-total = Enter a whole number of moves, or leave it empty.
total = Total
working-caption = Accuracy is the points divided by the moves.
category = Category
weight = Weight
count = Count
points = Points
wrong-total = The counts add up to { $sum }, not { $total }.

## What to work on

no-moves = With no moves there is no accuracy. Enter at least one count.
all-best = Every move was the best one: there is nothing to mend.
no-errors =
    No errors to mend. Finding the best move in place of the { counted-moves } would make it
    { $accuracy }%.
work-on = Work on the { counted-moves } first: good play there would have made it { $accuracy }%.

## The chart

typical-share = Typical share of moves
empty-chart = Chart of each category’s share of the moves, with no moves yet.
share = { label } { $share }, typically { $least } to { $most }%
shares = Share of moves: { $shares }.
