games =
    { $blitz ->
        [yes] partidas de blitz
       *[no] partidas rápidas
    }
better-than =
    Según esta medida, supera al { $percent } % de las partidas de jugadores con Elo { $rating }{ $nearest ->
        [yes] , el más cercano con suficientes partidas.
       *[no] .
    }
rating-range =
    Así juegan quienes tienen entre { $least } y { $most } de Elo. Una sola partida dice poco, por eso el margen es amplio.
percentile = percentil
source =
    Se compara con { games } de Lichess cuyo análisis pidió alguien. El Elo de Chess.com y el de la FIDE
    siguen otras escalas.
any-source =
    Se compara con partidas de Lichess cuyo análisis pidió alguien. El Elo de Chess.com y el de la FIDE
    siguen otras escalas.

among-blunders =
    Puntúa más alto que el { $score } % de los errores graves reales de jugadores con Elo { $rating }, y pierde más
    porcentaje de victoria que el { $loss } % de ellos.
far-from-blunder = Pierde demasiado poco porcentaje de victoria para compararse con errores graves reales.
no-blunder =
    Puntúa más alto que el { $score } % de los errores graves reales de jugadores con Elo { $rating }, pero pierde
    demasiado poco porcentaje de victoria para ser uno de ellos.

usual-share = Mitad central, Elo { $rating }
games-by-accuracy = Partidas de Elo { $rating }, por precisión ponderada
ratings-like-this = Elo de quienes juegan así

short = supera al { $percent } % con Elo { $rating }
side-standing =
    La precisión de las { side-plural } supera la del { $accuracy } % de las { games } de jugadores con Elo { $rating }, y su
    ACPL es mejor que el del { $acpl } %.
side-range =
    No consta el Elo de las { side-plural }. Con esta precisión juegan quienes tienen entre { $least } y { $most }.

peers = Mismo Elo: { $figure }
peers-note = “Mismo Elo”, también entre paréntesis, corresponde a jugadores con el Elo que tenías en cada partida: en torno a { $rating }.
plays-like = Los jugadores de entre { $least } y { $most } de Elo mantienen esta precisión durante varias partidas.
no-peers = En estas partidas no consta tu Elo, así que no hay con quién comparar.
