# Under a finished review.

retry = Retry my mistakes
save = Save to library
saved = Saved in your <a>library</a>.
replaced = Saved in your <a>library</a>. It takes the place of the same game with fewer moves.
no-move-yet = Not saved yet: the library takes a game once it has a move.
failed = This review was not saved. { $cause }
