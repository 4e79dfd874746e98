costs = Lo que te sale más caro
show-more = Ver más
positions = Ver las posiciones
too-few =
    { $games ->
        [one] Aún es pronto: hacen falta { $needed } partidas y hay 1.
       *[other] Aún es pronto: hacen falta { $needed } partidas y hay { $games }.
    }
no-costs = Nada llama la atención en estas { $games } partidas.
cost =
    { $games ->
        [0] Aún no te ha costado ninguna partida
       *[other] Te costó <strong>{ $games }</strong> de tus { $total } partidas
    }
cost-note = Cada partida se atribuye al error que la perdió o que convirtió una victoria en tablas.
practise = Practicar
against = { $move } contra { $opponent }

by-phase = Por fase
by-time-left = Por tiempo restante
commonest-reasons = Causas más comunes
by-opening = Por apertura
phase = Fase
time-left = Tiempo
reason = Causa
opening = Apertura
games = Partidas
moves = Jugadas
times = Veces
score = Puntos
accuracy = Precisión
blunders = Errores graves
blunder-rate = Tasa de err. graves
rate-note = La tasa indica los errores graves por cada 100 jugadas.
clock-note = En proporción al tiempo inicial. Aquí la precisión es una media simple, por eso sale más alta.
no-clocks = Estas partidas no tienen tiempos de reloj.
left-out = No se muestran, porque cada fila necesita { $games } partidas y { $moves } jugadas: { $rows }.
left-out-row = { $name } ({ counted-games }, { move-count })
counted-games =
    { $games ->
        [one] 1 partida
       *[other] { $games } partidas
    }
move-count =
    { $moves ->
        [one] 1 jugada
       *[other] { $moves } jugadas
    }
won-drawn-lost = Gan.–tablas–perd.
explore-openings = <a>Explora tus aperturas jugada a jugada</a>.
reasons-note = Se conoce el tema en { $known } de tus { $all } errores, errores graves y omisiones.
openings-note =
    { $count ->
        [one] Tu única apertura. Cada cifra se refiere a la partida entera.
       *[other] Las más jugadas de tus { $count } aperturas. Cada cifra se refiere a la partida entera.
    }

time-trouble = Apuros de tiempo
phase-cost =
    { $phase ->
        [opening] La apertura
        [middlegame] El medio juego
       *[endgame] El final
    }
rushed-moves = Jugadas precipitadas
habit =
    { $habit ->
       *[loose-pieces] Dejar piezas colgadas
        [opponents-tactics] No ver la táctica del rival
        [king-safety] Descuidar el rey
        [missed-chances] Dejar escapar ocasiones de ganar
        [endgame-technique] Técnica de finales
        [strategy] Jugadas tranquilas que ceden terreno
    }
recurs =
    Ocurrió { $times ->
        [one] una vez
       *[other] { $times } veces
    }, en { counted-games }. Trabaja en { $topic }.
goes-wrong =
    Ahí fallas en el { $here } % de tus jugadas, frente al { $elsewhere } % en el resto ({ move-count } en
    { counted-games }).

blunders-per-hundred = Errores graves por 100 jugadas
trend = { $measure }, evolución: { $points }.
trend-point = { $value } en las { $games } partidas hasta el { $date }

over-half = 50 % o más
over-quarter = 25–50 %
over-tenth = 10–25 %
under-tenth = Menos del 10 %

no-games = Ninguna de tus partidas cumple estos filtros.
conversion = Posiciones ganadas rematadas
accuracy-trend = Evolución de la precisión
over-games =
    { $count ->
        [one] en 1 partida
       *[other] en { $count } partidas
    }
blunders-in = { $blunders } en { move-count }
converted =
    { $total ->
        [one] { $count } de 1 partida
       *[other] { $count } de { $total } partidas
    }
results =
    { $won ->
        [one] 1 ganada
       *[other] { $won } ganadas
    }, { $drawn } en tablas, { $lost ->
        [one] 1 perdida
       *[other] { $lost } perdidas
    }
too-few-moves = Hacen falta { $games } partidas y { $moves } jugadas. Hay { $has-games } y { $has-moves }.
too-few-games = Hacen falta { $needed } partidas revisadas. Por ahora: { $count }.
too-few-results = Hacen falta { $needed } partidas con resultado. Por ahora: { $count }.
too-few-won = Hacen falta { $needed } partidas con posición ganada. Por ahora: { $count }.
no-trend = Para ver una tendencia hacen falta { $needed } partidas revisadas. Por ahora: { $count }.
lately =
    { $how ->
        [up] Al alza
        [down] A la baja
       *[steady] Estable
    }: { $now } % de precisión en las últimas { $count } partidas y { $then } % en las { $count } anteriores.
even-points = Cada punto representa { $count } partidas seguidas.
uneven-points = Cada punto representa { $least } o { $most } partidas seguidas.

against-peers =
    { $how ->
        [more] Cometes más errores graves que los jugadores de tu Elo
        [less] Cometes menos errores graves que los jugadores de tu Elo
       *[same] Cometes más o menos tantos errores graves como los jugadores de tu Elo
    }: { $own } por cada 100 jugadas, frente a { $usual }.
behind-peers =
    { $phase ->
        [opening] Donde más ventaja te sacan es en la apertura.
        [middlegame] Donde más ventaja te sacan es en el medio juego.
       *[endgame] Donde más ventaja te sacan es en el final.
    }

clock = El reloj
rushed =
    { $count ->
        [0] Ninguno de tus errores fue por precipitarte.
       *[other]
            Cometiste { $count } de tus { $all } errores en 3 segundos o menos, con más de 2 minutos en el reloj. { $games ->
                [0] Aún no te ha costado ninguna partida.
                [one] Eso te costó 1 partida.
               *[other] Eso te costó { $games } partidas.
            }
    }
practise-rushed = Practicar las jugadas precipitadas
lost-on-time =
    { $count ->
        [one]
            Perdiste 1 partida por tiempo{ $level ->
                [0] , en posición inferior.
               *[other] , aunque no estabas peor.
            }
       *[other]
            Perdiste { $count } partidas por tiempo{ $level ->
                [0] , todas en posición inferior.
               *[other] , y en { $level } de ellas no estabas peor.
            }
    }
