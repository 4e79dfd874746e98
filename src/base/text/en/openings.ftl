### The opening tree of a player’s own games.

building = Sorting your games…
no-games = None of your games as { side } fits these filters.
position = Position
moves-here = Moves played here
move-column = Move
games = Games
score = Score
results = Won–drawn–lost
in-book = Book
leaves-book = Leaves the book
first-error =
    { $count ->
        [one] First error in 1 game
       *[other] First error in { $count } games
    }
no-result = No result
none-here = None of your games goes on from here.
too-deep = The tree ends after { $count } moves.
latest = Latest game
start = Start
back = Back
analyse = Analyse
line = Moves so far
count =
    { $count ->
        [one] 1 game as { side }
       *[other] { $count } games as { side }
    }
departures = Where you leave the book
departures-note = The book is the moves that lead to a named opening.
first-errors = Where you first go wrong
first-errors-note = Your first Inaccuracy or worse, in the first { $count } moves of each reviewed game.
none-yet = None so far.
