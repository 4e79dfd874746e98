# Under a finished review.

retry = Retry my mistakes
save = Save to library
saved = Saved in your <a>library</a>.
failed = This review was not saved. { $cause }
