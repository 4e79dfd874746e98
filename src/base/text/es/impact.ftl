minutes = minutos
unit = peones, según quien movió
game-stage = Fase de la partida
stage-slider = Control de la fase
time-left = Tiempo restante
rating = Elo
whose-rating = de quien movió
really-lost = % de victoria perdido
purpose = ¿Cuánto influyó? La puntuación es orientativa.

minor-means = Leve (menos de { $from }) es un desliz que se puede compensar en el resto de la partida.
serious-means =
    Serio (de { $from } a { $to }) es un error que cambia la partida y que vale la pena estudiar.
deciding-means = Decisivo (más de { $over }) es un error de los que sentencian una partida.
it-rose = Esta jugada no perdió nada: la evaluación subió. La fórmula puntúa cualquier variación.
unchanged = Esta jugada no perdió nada: las opciones de ganar siguen igual.
chances-held =
    La puntuación cuenta peones y aquí exagera: el porcentaje de victoria solo bajó { $lost } puntos.
worse-than-scored =
    La puntuación es baja, pero el porcentaje de victoria cayó { $lost } puntos: sigue siendo { $label ->
        [mistake] un error
       *[blunder] un error grave
    }. La fórmula resta importancia a los errores tempranos o con mucho tiempo en el reloj.
mate-in-pawns = Aquí un mate cuenta como 10 peones.
inputs = { $before } → { $after } en la fase { $stage }, con { $clock } en el reloj y Elo { $rating }.
loss = Porcentaje de victoria { $chances }: { $lost } puntos perdidos.

swing = Variación
stage = Fase
clock = Reloj
least-stage = { $weight } (el mínimo)

chart-title = Impacto según los minutos restantes
empty-chart = Gráfico del impacto según el tiempo restante. Faltan datos válidos.
chart =
    El impacto es { $score }, en el tramo “{ $band }”. Sería { $with-none } sin tiempo en el reloj,
    { $with-ten } con 10 minutos y { $with-twenty } con 20.
