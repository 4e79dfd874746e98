### What many games say about their player.

costs = What costs you most
show-more = Show more
positions = See the positions
too-few =
    { $games ->
        [one] Too few to tell: this needs { $needed } games, and has 1 game.
       *[other] Too few to tell: this needs { $needed } games, and has { $games } games.
    }
no-costs = Nothing stands out in these { $games } games.
cost = <strong>{ $points }</strong> points of Win% a game
practise = Practise
against = { $move } against { $opponent }

## The tables

by-phase = By phase
by-time-left = By time left
commonest-reasons = Commonest reasons
by-opening = By opening
phase = Phase
time-left = Time left
reason = Reason
opening = Opening
games = Games
moves = Moves
times = Times
score = Score
accuracy = Accuracy
blunder-rate = Blunder rate
rate-note = The rate is blunders in 100 moves.
clock-note = As a share of the starting clock. Accuracy here is a plain mean, so it runs higher.
no-clocks = These games have no clock times.
reasons-note = A motif is known for { $known } of your { $all } Mistakes, Blunders and Misses.
openings-note =
    { $count ->
        [one] The most played of your 1 opening. Each figure is for the whole game.
       *[other] The most played of your { $count } openings. Each figure is for the whole game.
    }

## A cost’s name and figures

time-trouble = Time trouble
phase-cost =
    { $phase ->
        [opening] The opening
        [middlegame] The middlegame
       *[endgame] The endgame
    }
recurs =
    { $times ->
        [one] 1 time
       *[other] { $times } times
    }, in { $games } of your { $total } games. Work on { $topic }.
goes-wrong =
    { $here }% of your moves go wrong there, against { $elsewhere }% elsewhere ({ $moves ->
        [one] 1 move
       *[other] { $moves } moves
    } in { $games ->
        [one] 1 game
       *[other] { $games } games
    }).

## A figure over time

blunders-per-hundred = Blunders in 100 moves
trend = { $measure } over time: { $points }.
trend-point = { $value } in the { $games } games up to { $date }

## How much of the clock was left

over-half = 50% or more
over-quarter = 25 to 50%
over-tenth = 10 to 25%
under-tenth = Under 10%

## The headline figures

no-games = None of your games fits these filters.
conversion = Won positions converted
accuracy-trend = Accuracy over time
over-games =
    { $count ->
        [one] over 1 game
       *[other] over { $count } games
    }
blunders-in =
    { $moves ->
        [one] { $blunders } in 1 move
       *[other] { $blunders } in { $moves } moves
    }
converted =
    { $total ->
        [one] { $count } of 1 game
       *[other] { $count } of { $total } games
    }
results = { $won } won, { $drawn } drawn, { $lost } lost
dash-note = A dash means too few to judge by: a figure needs { $count } games.
no-trend = A trend needs { $count } games.
even-points = Each point is { $count } games in a row.
uneven-points = Each point is { $least } or { $most } games in a row.
