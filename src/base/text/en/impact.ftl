### The blunder impact calculator.

minutes = minutes
unit = pawns, mover’s view
game-stage = Game stage
stage-slider = Stage slider
time-left = Time left
rating = Rating
whose-rating = the mover’s
really-lost = Win% really lost
purpose = How much did it matter? The score is a rule of thumb.

## What the score means

minor-means = Minor (under { $from }) means a slip that the rest of the game can make up for.
serious-means =
    Serious ({ $from } to { $to }) means an error that changes the game, and is worth studying.
deciding-means = Game-deciding (over { $over }) means the kind of error that settles a game.
it-rose = This move lost nothing: the evaluation rose. The formula scores any swing.
unchanged = This move lost nothing: the winning chances are as they were.
chances-held =
    The score counts pawns, and overstates this move: only { $lost } points of Win% were lost.
worse-than-scored =
    The score is low, but { $lost } points of Win% were lost: that is still { $label ->
        [mistake] a mistake
       *[blunder] a blunder
    }. The formula plays down an early error, or one with much time left.
mate-in-pawns = A mate counts as 10 pawns here.
inputs = { $before } → { $after } at stage { $stage }, with { $clock } left, rated { $rating }.
loss = Win% { $chances }: { $lost } points lost.

## The working

swing = Swing
stage = Stage
clock = Clock
least-stage = { $weight } (the least)

## The chart

chart-title = Impact by minutes left on the clock
empty-chart = Chart of impact by time left, waiting for valid inputs.
chart =
    The impact is { $score }, in the { $band } band. It would be { $with-none } with no time left,
    { $with-ten } with 10 minutes and { $with-twenty } with 20.
