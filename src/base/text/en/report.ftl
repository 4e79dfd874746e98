### The figures beside a reviewed game.

no-moves = This game has no moves.
no-scores = This game has no scores yet, so its moves have no labels.
partly-scored = The figures cover the { $scored } of { $all } moves that have scores.
side-count = { side }: { counted-moves }
# Beside a percentage.
accuracy-caption = accuracy

## Accuracy and labels

accuracy = Accuracy
two-accuracies =
    The two accuracies differ because Lichess’s measures how much each move lost, and counts sharp
    positions more. The weighted one is a rule of thumb that only counts labels.
labels = Labels
no-top-moves =
    These scores do not say which move the engine liked best, so most best moves count as Excellent.
lichess-accuracy = Accuracy, as on Lichess
acpl = Average centipawn loss (ACPL)
weighted-accuracy = Weighted accuracy
measure = Measure
label-column = Label
scale = Scale
sides-moves = { side }’s moves
open-counts = Open { side }’s counts in the calculator
thresholds =
    By points of Win% lost: inaccuracy from { $inaccuracy }, mistake from { $mistake },
    blunder from { $blunder }.
mate-rules = Mates have rules of their own.
dashed-ring = A dashed ring marks a borderline label, within a point of a threshold.

## The costliest moments

costliest-moments = Costliest moments
show-impact = Show each move’s blunder impact
show-fewer = Show fewer
label-calculator = Label calculator
impact-calculator = Impact calculator
show-all = Show all { $count }
points-lost = <strong>−{ $points }</strong> Win%
impact = Impact <strong>{ $score }</strong> { $band }
move-impact =
    Blunder impact <strong>{ $score }</strong>: { $band ->
        [minor] minor
        [serious] serious
       *[game-deciding] game-deciding
    }.
impact-needs =
    A move’s blunder impact also needs the clock and the player’s rating. Fill in what this game
    leaves out.
white-rating = White’s rating
black-rating = Black’s rating
