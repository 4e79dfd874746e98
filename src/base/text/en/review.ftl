### The review page.

purpose = See where a game turned and what each move cost. It stays on your device.
game = Game
search-and-saving = Search and saving
summary = Summary
close-game = Close game

## Opening a game

paste-another = Paste another game
choose-file = Choose a file
or-drop = You can drop files here too: PGN, ZIP or either site’s export.
classics = Or see a classic reviewed
paste = Paste a game’s link, its PGN or its moves, or type your user name on Lichess or Chess.com
opened = Opened { $game }. The left and right arrow keys step through it.

## A file of many games

reading = Reading the file
none-found = No game matches
search = Search the games
search-hint = Player, event, opening or date
read-so-far =
    { $count ->
        [one] Reading: 1 game so far
       *[other] Reading: { $count } games so far
    }
show-more = Show more ({ $count } left)
game-number = Game { $number } of { $total }
previous-game = Previous game
next-game = Next game
found = { $count } found

## The engine’s progress

engine = Engine
progress = Progress of the review
scoring = Scoring the moves…
finding-better-moves = Finding better moves…
refining = Provisional, refining…
stopped = Stopped before the end.
scores-kept = The scores so far are kept.
from-link = Scores from the link.
from-file = Scores from the file.
search-all = Search all moves
scored-by = Scored by { $engine }.
resume = Continue
