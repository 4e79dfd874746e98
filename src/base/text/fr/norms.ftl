games =
    { $blitz ->
        [yes] parties de blitz
       *[no] parties rapides
    }
better-than =
    Selon cette mesure, c’est mieux que { $percent } % des parties des joueurs classés { $rating }{ $nearest ->
        [yes] , le classement le plus proche qui compte assez de parties.
       *[no] .
    }
rating-range =
    Les joueurs classés de { $least } à { $most } jouent de telles parties. Une seule partie en dit peu, d’où cet
    intervalle large.
percentile = centile
source =
    Comparaison avec des { games } de Lichess dont l’analyse a été demandée. Les classements de Chess.com et de la
    FIDE suivent d’autres échelles.
any-source =
    Comparaison avec des parties de Lichess dont l’analyse a été demandée. Les classements de Chess.com et de la
    FIDE suivent d’autres échelles.

among-blunders =
    Ce coup a un score supérieur à celui de { $score } % des vraies gaffes des joueurs classés { $rating }, et perd plus de
    chances de gain que { $loss } % d’entre elles.
far-from-blunder = Ce coup perd bien trop peu de chances de gain pour figurer parmi les vraies gaffes.
no-blunder =
    Ce coup a un score supérieur à celui de { $score } % des vraies gaffes des joueurs classés { $rating }, mais perd trop
    peu de chances de gain pour en être une.

usual-share = Moitié centrale à { $rating }
games-by-accuracy = Parties à { $rating }, par précision pondérée
ratings-like-this = Elo de ceux qui jouent ainsi

short = mieux que { $percent } % des parties à { $rating }
side-standing =
    La précision des { side } est meilleure que dans { $accuracy } % des { games } des joueurs classés { $rating },
    et leur ACPL que dans { $acpl } %.
side-range =
    Les { side } n’ont pas de classement ici. Les joueurs classés de { $least } à { $most } jouent des parties de
    cette précision.

peers = Même Elo : { $figure }
peers-note =
    « Même Elo », également entre parenthèses, désigne les joueurs de votre classement dans chaque partie : environ
    { $rating }.
plays-like = Les joueurs classés de { $least } à { $most } tiennent cette précision sur plusieurs parties.
no-peers = Ces parties n’indiquent pas votre classement : aucune comparaison n’est possible.
