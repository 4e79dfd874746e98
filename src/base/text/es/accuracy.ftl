own-scale = en nuestra escala
total-moves = Total de jugadas
total-follows = suma
rating-optional = opcional
speed = Ritmo
rapid = Rápidas
blitz = Blitz
one-fewer = Una menos: { label }
one-more = Una más: { label }
use-sum-of = Usar la suma, { $sum }
purpose = ¿Qué tal jugaste? Los pesos son orientativos.
enter-total = Escribe un entero o déjalo vacío.
enter-moves = Escribe cuántas jugadas hizo.
total = Total
working-caption = La precisión es el total de puntos dividido entre las jugadas.
category = Categoría
weight = Peso
count = Jugadas
points = Puntos
wrong-total = Las cifras suman { $sum }, no { $total }.

report = De dónde salen las cifras
six-counts = Seis cifras
from-lichess = Lichess
from-chesscom = Chess.com
paste = Pegar un informe
no-report = No hay cifras como “2 blunders”. El informe debe estar en inglés.
part-report = Faltan algunas filas, que cuentan como 0.
whose-counts = De quién son las cifras
fill-in =
    { $replaces ->
        [yes] Sustituir Mejor, Excelente y Buena por una estimación de { $count } { $count ->
            [one] jugada
           *[other] jugadas
        }
       *[no] { $count ->
            [one] Estimar la jugada restante
           *[other] Estimar las { $count } jugadas restantes
        }
    }
estimated = est.
an-estimate = estimación
estimate-note = Es una estimación: las jugadas sin marca se reparten en la proporción habitual.

no-moves = Sin jugadas no hay precisión. Escribe al menos una cifra.
all-best = Siempre jugaste la mejor: no hay nada que corregir.
those-moves =
    { $count ->
        [one] { $label ->
            [excellent] la jugada excelente
            [good] la jugada buena
            [inaccuracy] la imprecisión
            [mistake] el error
           *[blunder] el error grave
        }
       *[other] { $label ->
            [mistake] los
            [blunder] los
           *[inaccuracy] las
        } { counted-moves }
    }
no-errors =
    No hay errores que corregir. Si cambiaras { those-moves } por la mejor opción, llegarías al
    { $accuracy } %.
work-on = Empieza por { those-moves }: jugando bien ahí habrías llegado al { $accuracy } %.

typical-share = Proporción habitual
empty-chart = Gráfico de la proporción de jugadas de cada categoría, aún sin jugadas.
share = { label } { $share }, normalmente del { $least } al { $most } %
shares = Proporción de jugadas: { $shares }.
