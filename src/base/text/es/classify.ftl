unit = peones, según blancas
thresholds = Los umbrales
side-that-moved = Bando que movió
was-top-move = Era la mejor jugada del motor
win-before = % victoria antes
win-after = % victoria después
points-lost = Puntos perdidos
move-accuracy = Precisión de jugada
see-example = Ver en el tablero: { $example }
purpose = ¿Qué etiqueta merece? Depende de las opciones de ganar perdidas.
choose-side = Elige blancas o negras.
wrong-top = Debe ser top=1 o top=0. Usa la casilla.

scales-agree = Las tres escalas coinciden.
lichess-top-move = Lichess nunca marca la mejor jugada de su motor; las demás escalas se guían por los puntos perdidos.
lichess-allows-mate =
    Si una jugada permite mate, Lichess se guía por lo perdida que ya estaba la partida, no por los puntos.
lichess-misses-mate =
    Si una jugada deja escapar un mate, Lichess se guía por la ventaja que queda, no por los puntos.
chesscom-excellent = Solo los tramos de Chess.com llaman Excelente a una pérdida de menos de 2 puntos.
chesscom-blunder = El error grave empieza en 20 puntos en los tramos de Chess.com, y en 15 en la escala simple.
chances-rose = Las opciones de las { side-plural } subieron, así que no se perdió nada. ¿Seguro que movían las { side-plural }?
borderline =
    Al límite: “{ label }” empieza en { $points } puntos, así que un análisis más profundo podría cambiar la etiqueta.
chesscom-borderline =
    Al límite: “{ label }” empieza en { $points } puntos en los tramos de Chess.com, así que un análisis más
    profundo podría cambiar la etiqueta.
label-means = En la escala simple, “{ label }” significa perder { $range } puntos.
best-means = “Mejor” se reserva para la primera opción del motor.
figures =
    Movieron las { side-plural }, { $before } → { $after }. Porcentaje de victoria { $chances }: { $lost } puntos perdidos,
    precisión de la jugada { $accuracy }.
on-scale = { $scale }: { label }.

drops-caption = Cuánto hay que perder, partiendo de esta evaluación
label-column = Etiqueta
pawns-lost = Peones perdidos
evaluation = Evaluación
too-late = ya es tarde
bands-caption = Los tramos de cada escala. Chess.com da los suyos en puntos esperados.
plain-column = Simple, Lichess
chesscom-column = Chess.com
expected-points = Puntos esperados
chesscom-label = { label } (Chess.com)

before = Antes
after = Después
empty-chart = Gráfico del porcentaje de victoria según la evaluación. Faltan datos válidos.
chart-title = % de victoria ({ side-plural }) por evaluación
chart =
    En la curva del porcentaje de victoria, las { side-plural } pasan de { $from } a { $to }. En la escala simple, la etiqueta
    de la jugada es “{ label }”.
