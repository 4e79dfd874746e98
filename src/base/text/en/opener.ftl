### The box that takes a game, on the review page and on the home page.

field = A game, its address or a user name
prompt = A game, its link or a user name
open = Review
my-last-game =
    { $site ->
        [lichess] My last game: { $name } on Lichess
       *[chesscom] My last game: { $name } on Chess.com
    }
last-game = My last game
my-games = My games
other-address =
    No game was found at that address. Only games, studies and players of Lichess and Chess.com can
    be fetched. From anywhere else, copy the game’s PGN and paste it here.
asks-only = An address or a name is looked up on Lichess or Chess.com. Nothing else leaves your device.

## What it offers

list-games = Games of { $name } on { $site }
get-game = Get this game from { $site }
get-games = Get these games from { $site }
open-position = Open this position
open-link = Open this link
asking = Asking { $site }…
find-game = Find it on Chess.com
latest-games = Latest games of { $name } on { $site }
forget = Forget this name
close-list = Close the list
is-backup = That is a backup of a library. Restoring it adds its games to yours, and removes nothing.
restore = Restore this backup
