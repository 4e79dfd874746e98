no-moves = Esta partida no tiene jugadas.
no-scores = Esta partida aún no tiene evaluaciones, así que sus jugadas no tienen etiqueta.
partly-scored = Las cifras solo abarcan las jugadas evaluadas: { $scored } de { $all }.
side-count = { side }: { counted-moves }
accuracy-caption = precisión

accuracy = Precisión
two-accuracies =
    Las dos precisiones difieren porque la de Lichess mide cuánto perdió cada jugada y da más peso a las
    posiciones agudas. La ponderada es orientativa y solo cuenta etiquetas.
labels = Etiquetas
no-top-moves =
    Estas evaluaciones no indican qué jugada prefería el motor, así que casi todas las mejores cuentan como excelentes.
lichess-accuracy = Precisión, como en Lichess
acpl = Pérdida media en centipeones (ACPL)
weighted-accuracy = Precisión ponderada
measure = Medida
label-column = Etiqueta
scale = Escala
sides-moves = Jugadas de las { side-plural }
open-counts = Abrir las cifras de las { side-plural } en la calculadora
thresholds =
    Según los puntos perdidos de porcentaje de victoria: imprecisión desde { $inaccuracy }, error desde { $mistake }
    y error grave desde { $blunder }.
mate-rules = Los mates tienen sus propias reglas.
dashed-ring = Un círculo discontinuo señala una etiqueta al límite, a un punto o menos de un umbral.

costliest-moments = Los errores más caros
show-impact = Ver el impacto de cada error
show-fewer = Ver menos
label-calculator = Calcular etiqueta
impact-calculator = Calcular impacto
show-all = Ver todos ({ $count })
points-lost = <strong>−{ $points }</strong> puntos
impact = Impacto <strong>{ $score }</strong> { $band }
move-impact =
    Impacto del error <strong>{ $score }</strong>: { $band ->
        [minor] leve
        [serious] serio
       *[game-deciding] decisivo
    }.
impact-needs =
    Para calcular el impacto de un error también hacen falta el reloj y el Elo del jugador. Completa lo que no
    conste en esta partida.
white-rating = Elo de las blancas
black-rating = Elo de las negras
