### The library page.

reading-older = Reading the older games…
games = Games
show-more = Show more
no-games = No games yet
search = Search the library
search-hint = Player, opening…
any-result = Any result
your-result = Your result
sort = Sort
newest-first = Newest first
oldest-first = Oldest first
most-accurate = Most accurate
least-accurate = Least accurate
most-blunders = Most blunders
count =
    { $count ->
        [one] 1 game
       *[other] { $count } games
    }
found =
    { $count ->
        [one] 1 game
       *[other] { $count } games
    } among { $all ->
        [one] 1 game
       *[other] { $all } games
    }
welcome =
    Import your games, or <a>review one</a>. They are kept on this device, and your mistakes in them
    become exercises.

## One game

won = Won
drawn = Drawn
lost = Lost
delete = Delete
accuracy = Accuracy
not-reviewed = Not reviewed
delete-game = Delete { $game }

## Storage

storage = Storage
is-kept = The browser keeps it until you clear it.
may-be-cleared = The browser may clear it to make room, so back up now and then.
keeping-refused = The browser would not promise to keep it. Install the app, and back up.
ask-to-keep = Ask the browser to keep it
separate-on-ios =
    On an iPhone or iPad, the installed app does not share Safari’s library. Move yours with a
    backup.
space-used = Blunderscope uses { $megabytes } MB on this device.

## What practice and insights say while they lack games

reading = Reading your games…
no-own-games = None of the saved games is under one of these names.
start = Start with your games
how-to-start = Import them from Lichess or Chess.com, or add a PGN file. They stay on this device.
none-reviewed = Your games are not reviewed yet
how-to-review = “Review all” in the library finds the mistakes in them.
open = Open the library
unreviewed =
    { $count ->
        [one]
            The engine has not seen 1 game of yours, so their mistakes or the reasons for them are
            missing. <a>Review them in the library</a>.
       *[other]
            The engine has not seen { $count } games of yours, so their mistakes or the reasons for
            them are missing. <a>Review them in the library</a>.
    }
