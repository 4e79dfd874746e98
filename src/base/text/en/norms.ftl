### What is normal at a rating. `$blitz` tells blitz games from rapid ones.

games =
    { $blitz ->
        [yes] blitz games
       *[no] rapid games
    }
better-than =
    By this measure, better than { $percent }% of games by players rated { $rating }{ $nearest ->
        [yes] , the nearest rating with enough games.
       *[no] .
    }
rating-range =
    Players rated { $least } to { $most } play games like this. One game says little, so the range is wide.
percentile = percentile
source =
    Compared with Lichess { games } for which someone asked for analysis. Chess.com’s and FIDE’s
    ratings run differently.
any-source =
    Compared with Lichess games for which someone asked for analysis. Chess.com’s and FIDE’s ratings
    run differently.

## A blunder

among-blunders =
    It scores higher than { $score }% of real blunders by players rated { $rating }, and loses more Win%
    than { $loss }% of them.
far-from-blunder = It loses far too little Win% to stand among real blunders.
no-blunder =
    It scores higher than { $score }% of real blunders by players rated { $rating }, but loses too little
    Win% to be one.

## The charts

usual-share = Middle half at { $rating }
games-by-accuracy = Games at { $rating }, by weighted accuracy
ratings-like-this = Ratings that play like this

## A review

short = beats { $percent }% of games at { $rating }
side-standing =
    { $side ->
        [white] White’s
       *[black] Black’s
    } accuracy is better than { $accuracy }% of { games } by players rated { $rating }, and the ACPL
    better than { $acpl }%.
side-range =
    { $side ->
        [white] White
       *[black] Black
    } has no rating here. Players rated { $least } to { $most } play games with this accuracy.

## Insights

peers = Peers: { $figure }
peers-note = Peers, also in brackets, are players with your rating in each game: about { $rating }.
plays-like = Players rated { $least } to { $most } keep up this accuracy over several games.
no-peers = These games give no rating for you, so there is no one to compare with.
