### The inaccuracy, mistake or blunder calculator.

unit = pawns, White’s view
thresholds = The thresholds
side-that-moved = Side that moved
was-top-move = It was the engine’s top move
win-before = Win% before
win-after = Win% after
points-lost = Points lost
move-accuracy = Move accuracy
see-example = See { $example } on the board
purpose = What is the move called? The winning chances it lost decide.
choose-side = Choose White or Black.
wrong-top = Expected top=1 or top=0. Tick or clear the box.

## What the label means

scales-agree = All three scales agree.
lichess-top-move = Lichess never marks its engine’s top move; the others go by the points lost.
lichess-allows-mate =
    When a move allows mate, Lichess goes by how lost the game already was, not by points.
lichess-misses-mate =
    When a move gives up a mate, Lichess goes by the lead that is left, not by points.
chesscom-excellent = Only Chess.com’s bands call a loss under 2 points Excellent.
chesscom-blunder = Chess.com’s bands start Blunder at 20 points, the plain scale at 15.
chances-rose = { side }’s chances rose, so nothing was lost. Was it { side }’s move?
borderline =
    Borderline: { label } starts at { $points } points, so a deeper search could change the label.
chesscom-borderline =
    Borderline: { label } starts at { $points } points in Chess.com’s bands, so a deeper search
    could change the label.
label-means = On the plain scale, { label } means { $range } points lost.
best-means = Best is kept for the engine’s top move.
figures =
    { side } moved, { $before } → { $after }. Win% { $chances }: { $lost } points lost,
    move accuracy { $accuracy }.
on-scale = { $scale }: { label }.

## The tables

drops-caption = What it takes, from this starting evaluation
label-column = Label
pawns-lost = Pawns lost
evaluation = Evaluation
too-late = too late
bands-caption = Each scale’s bands. Chess.com gives its own in expected points.
plain-column = Plain, Lichess
chesscom-column = Chess.com
expected-points = Expected points
chesscom-label = { label } (Chess.com)

## The chart

before = Before
after = After
empty-chart = Chart of Win% by evaluation, waiting for valid inputs.
chart-title = { side }’s Win% by evaluation
chart =
    On the Win% curve, { side } goes from { $from } to { $to }. On the plain scale the move’s label is
    { label }.
