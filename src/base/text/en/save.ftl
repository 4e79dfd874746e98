# Under a finished review.

retry = Retry my mistakes
save = Save to library
saved = Saved in your <a>library</a>.
replaced = Saved in your <a>library</a>. It takes the place of the same game with fewer moves.
failed = This review was not saved. { $cause }
