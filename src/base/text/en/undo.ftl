# After a game is deleted.

deleted = { $earlier ->
    [0] Deleted { $title }
    [one] Deleted { $title }, and 1 game before it
   *[other] Deleted { $title }, and { $earlier } games before it
}
undo = Undo
dismiss = Dismiss
