# How an import has gone.

expected = Give a user name, or the address of a game, a profile, a study or a broadcast.
needs-player = Chess.com finds a game only by its player. Give the name of either.
chesscom-delay = Chess.com can take up to a day to list a game.
cancelled = The import was cancelled.
name-adopted = { $name } now counts as your name.
more-problems = Open it under Review to see { $count } more.
added = { $count ->
    [0] No new games.
    [one] Added 1 game.
   *[other] Added { $count } games.
}
corrected = { $count ->
    [one] Corrected 1 game that had a wrong move.
   *[other] Corrected { $count } games that had a wrong move.
}
known = { $count ->
    [one] The library already had 1 game.
   *[other] The library already had { $count } games.
}
skipped = { $count ->
    [one] Skipped 1 game of another variant, without moves, against the coach or still in play.
   *[other] Skipped { $count } games of another variant, without moves, against the coach or still in play.
}
