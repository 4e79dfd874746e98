# Back up, restore and export.

back-up = Back up
restore = Restore
export-pgn = Export PGN
writing = Writing the file…
written = { $count ->
    [one] 1 game
   *[other] { $count } games
}
restoring = Restoring…
restoring-label = Restoring
downloaded = Your download is { $name }.
restored = { $count ->
    [one] Restored 1 game.
   *[other] Restored { $count } games.
}
new-games = { $count ->
    [one] New to this library: 1 game.
   *[other] New to this library: { $count } games.
}
kept-unreadable = { $count ->
    [one] One record cannot be read, and is kept as it is: { $titles }.
   *[other] { $count } records cannot be read, and are kept as they are: { $titles }.
}
exported-unreviewed = { $count ->
    [one] One record cannot be read, so the file has its game as it was given, with no review: { $titles }.
   *[other] { $count } records cannot be read, so the file has their games as they were given, with no review: { $titles }.
}
left-out = { $count ->
    [one] One record holds no game that can be read, and is left out. A backup keeps it.
   *[other] { $count } records hold no game that can be read, and are left out. A backup keeps them.
}
refused = { $cause } Nothing was changed.

## Why a file is refused.

unreadable = That file could not be read.
foreign = This file is not a Blunderscope backup.
newer = This backup was made by a newer Blunderscope. Update the app, then try again.
damaged = This backup is damaged or incomplete.
too-large = This file is larger than the 1 GB that a backup may be.
