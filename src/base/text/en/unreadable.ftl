# What the library holds and cannot read.

title = { $count ->
    [one] 1 saved game cannot be read
   *[other] { $count } saved games cannot be read
}
kept = What cannot be read is kept exactly as it is, in backups too. Your other games are not affected.
unnamed = A game with no name
newer = Saved by a newer Blunderscope. Update the app to open it.
damaged = Its saved data is damaged. Add the game again to review it.
download = Download
download-label = Download the record of { $title }
delete = Delete
delete-label = Delete { $title }
settings = Your saved names could not be read. They are kept as they were, in backups too. Give your names again here.
