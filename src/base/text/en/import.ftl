### The form that imports games.

title = Import games
site = Site
source = User name, or address of a game or study
player = User name of either player
start = Import
add-pgn = Add PGN
which-games = Which games
new-games = New games
open-it = Open it
running = Importing…
progress = Importing
latest = Latest { $count }
so-far = { $count } so far

## Why it ended early

no-lichess-player = Lichess has no player called { $name }. Check the spelling.
no-game = { $site } has no game at that address.
gone = { $site } has removed that for good.
refused = { $site } refused the request.
no-games = { $name } has no games on { $site }.
not-their-game = That game is not among the games of { $name }.
rate-limit = { $site } has had too many requests. Wait { $seconds } s, then try again.
cut-off = The connection to { $site } was cut off.
unreachable = { $site } could not be reached. Check your connection.
unreadable = The answer from { $site } could not be read.
status = { $site } is having trouble (error { $status }).
no-chesscom-player =
    Chess.com found no player called { $name }. If the name is right, the fault is theirs: try
    again.
no-study = Lichess has no public study at that address.
no-moves = That address holds no moves of standard chess or Chess960.
offline = You are offline. Importing needs a connection.
in-play = That game is still being played, and analysing it would be help in a live game. Open it once it is over.
bot-game = Chess.com does not give out games against bots.
event = Chess.com does not give out the games of its events.
broadcast = That is a whole broadcast. Give the address of one of its rounds or games.
other-page = That page of { $site } is not a game, a study or a profile.
months =
    { $others ->
        [0] Chess.com did not give the games of { $month }.
        [one] Chess.com did not give the games of { $month }, nor those of 1 earlier month.
       *[other] Chess.com did not give the games of { $month }, nor those of { $others } earlier months.
    }
how-to-copy =
    { $site ->
        [lichess] You can paste its PGN instead: on Lichess, open the game’s analysis board, choose “Share & export”, and copy the PGN.
       *[chesscom] You can paste its PGN instead: on Chess.com, open the game, choose Share and then PGN, and copy it.
    }
