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
cost =
    { $games ->
        [0] It has not cost you a game yet
       *[other] Cost you <strong>{ $games }</strong> of your { $total } games
    }
cost-note = A game counts under the mistake that lost it, or that turned a win into a draw.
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
blunders = Blunders
blunder-rate = Blunder rate
rate-note = The rate is blunders in 100 moves.
clock-note = As a share of the starting clock. Accuracy here is a plain mean, so it runs higher.
no-clocks = These games have no clock times.
left-out = Left out, since a row needs { $games } games and { $moves } moves: { $rows }.
left-out-row =
    { $name } ({ $games ->
        [one] 1 game
       *[other] { $games } games
    }, { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    })
won-drawn-lost = Won–drawn–lost
explore-openings = <a>Explore your openings move by move</a>.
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
rushed-moves = Rushed moves
habit =
    { $habit ->
       *[loose-pieces] Leaving pieces to be taken
        [opponents-tactics] Overlooking the opponent’s tactics
        [king-safety] Neglecting the king
        [missed-chances] Missing chances to win
        [endgame-technique] Endgame technique
        [strategy] Quiet moves that give ground
    }
recurs = It happened { $times } times, in { $games } games. Work on { $topic }.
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
too-few-moves = Needs { $games } games and { $moves } moves. There are { $has-games } and { $has-moves }.
too-few-games = Needs { $needed } reviewed games. So far: { $count }.
too-few-results = Needs { $needed } games with a result. So far: { $count }.
too-few-won = Needs { $needed } games in which you stood winning. So far: { $count }.
no-trend = A trend needs { $needed } reviewed games. So far: { $count }.
lately =
    { $how ->
        [up] Improving
        [down] Slipping
       *[steady] Steady
    }: { $now }% accuracy in the last { $count } games, and { $then }% in the { $count } before.
even-points = Each point is { $count } games in a row.
uneven-points = Each point is { $least } or { $most } games in a row.

## Against others of the same rating

against-peers =
    { $how ->
        [more] You blunder more often than players of your rating
        [less] You blunder less often than players of your rating
       *[same] You blunder about as often as players of your rating
    }: { $own } times in 100 moves, against their { $usual }.
behind-peers =
    { $phase ->
        [opening] You are furthest behind them in the opening.
        [middlegame] You are furthest behind them in the middlegame.
       *[endgame] You are furthest behind them in the endgame.
    }

## The clock

clock = The clock
rushed =
    { $count ->
        [0] None of your mistakes was rushed.
       *[other]
            You played { $count } of your { $all } mistakes within 3 seconds, with over 2 minutes left. { $games ->
                [0] That has not cost you a game yet.
                [one] That cost you 1 game.
               *[other] That cost you { $games } games.
            }
    }
practise-rushed = Practise the rushed moves
lost-on-time =
    { $count ->
        [one]
            You lost 1 game on time{ $level ->
                [0] , in a worse position.
               *[other] , though you stood no worse.
            }
       *[other] You lost { $count } games on time, and stood no worse in { $level } of them.
    }
