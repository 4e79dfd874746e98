### Taking a review away: files, links, pictures and embeds.

share = Share
this-game = This game
this-position = This position
as-a-file = As a file
copy-fen = Copy FEN
download-pgn = Download PGN
download-json = Download JSON
writing = Writing the file
copy-link = Copy link
copy-embed-code = Copy embed code
embed-options = Embed options…
download-image = Download image
download-diagram = Download diagram

## What became of it

dismiss = Dismiss
link-copied = Link copied.
code-copied = Embed code copied. It opens at the move that is on the board.
fen-copied = FEN copied.
picture-saved = Picture downloaded.
games-saved =
    { $count ->
        [one] Game downloaded.
       *[other] { $count } games downloaded.
    }
unfinished = The review is not finished, so some labels may be missing or may still change.
unreviewed = It has not been reviewed, so it has no labels or reasons.
some-unfinished =
    { $count ->
        [one] The review of 1 is not finished, so some labels may be missing or may still change.
       *[other] The reviews of { $count } are not finished, so some labels may be missing or may still change.
    }
some-unreviewed =
    { $count ->
        [one] 1 has not been reviewed, so it has no labels or reasons. Opening a game reviews it.
       *[other] { $count } have not been reviewed, so they have no labels or reasons. Opening a game reviews it.
    }
link-is-long = The link has { $count } characters, and some chats and forums cut one that has over { $limit }.
short-link-omits = A short link leaves out: { $parts }.
copy-short-link = Copy short link
short-link-copied = Short link copied.

## Making an embed

embed-title = Embed this review
the-start = The start
starting-move = Starting move
this-variation = This variation
at-the-bottom = At the bottom
caption = Caption
hide-engine = Hide the engine’s text

## Making a puzzle

make-a-puzzle = Make a puzzle
puzzle-title = Embed a puzzle
position = Position
before-move = Before { $move }
after-move = After { $move }
finding-solutions = Finding every move that is about as good as the best…
no-move-left = There is no legal move in this position, so it cannot be a puzzle.
answer = Answer
as-played = Played: { $move }
engines-move = Engine: { $move }
accepts = The puzzle accepts { $moves }.
much-worse = The engine finds { $move } much worse than { $best }.
copy-puzzle-link = Copy the puzzle’s link
