# After a game is deleted.

deleted = Deleted { $title }
undo = Undo
