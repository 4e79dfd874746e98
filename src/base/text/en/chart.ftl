### A review’s charts and pictures.

average-loss = average loss { $centipawns } cp
chances =
    White’s winning chances go from { $first }% to { $last }%. They are { $least }% at their lowest
    and { $most }% at their highest.
no-chances = Graph of the winning chances, with no scores yet.
time-key = Time: White up, Black down
longest = Longest { $time }
times =
    Time spent on each move. White’s longest took { $white }, and Black’s longest took { $black }.
