### Writing in a game.

not-here = That cannot be done at this move.
too-large =
    That would make the game too large. It can hold { $moves } moves in variations, { $nesting } variations
    inside one another, and lines of { $plies } half-moves.
no-moves-left = A game needs at least one move. To remove all of it, delete it in the library.
deleted =
    { $count ->
        [one] Deleted 1 move. Undo brings it back.
       *[other] Deleted { $count } moves. Undo brings them back.
    }

notes = Your notes
comment = Comment
comment-before = Comment before the move
comment-prompt = Your comment on this move
intro-prompt = Your introduction to the game
marks = Your marks
more-marks = More
promote = Promote
make-main-line = Make main line
delete = Delete move
delete-played = Delete the game’s own moves?
delete-played-effect =
    This move and all after it go from the game, in your library too. Undo brings them back until the page is reloaded.
delete-from-here = Delete from here
clear-shapes = Clear the drawing
undo = Undo
redo = Redo

## Tags

edit-details = Edit details
details = Game details
details-are-saved = Each field is saved as you leave it. An empty one removes its tag.
tag =
    { $tag ->
        [white] White
        [black] Black
        [whiteelo] White’s rating
        [blackelo] Black’s rating
        [event] Event
        [site] Site
        [date] Date
        [round] Round
       *[timecontrol] Time control
    }
result = Result
no-result = Not known
new-tag = Another tag
new-value = Its value
add-tag = Add tag
bad-tag-name = A tag’s name is one word in the letters A to Z and digits, such as Annotator.
derived-tag = That tag follows the game’s start position or result, so it cannot be typed.
bad-date = That is not a date. Write the year first: 2024-03-09, 2024-03 or 2024.
bad-rating = A rating is a whole number up to 4000.
long-tag = A tag can have { $count } characters.
many-tags = The game has as many tags as it can hold.
