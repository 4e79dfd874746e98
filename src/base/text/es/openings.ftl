building = Ordenando tus partidas…
no-games = Ninguna de tus partidas con { side-plural } cumple estos filtros.
position = Posición
moves-here = Jugadas en esta posición
move-column = Jugada
games = Partidas
score = Puntos
results = Gan.–tablas–perd.
in-book = Teoría
leaves-book = Sale de la teoría
first-error =
    { $count ->
        [one] Primer error en 1 partida
       *[other] Primer error en { $count } partidas
    }
no-result = Sin resultado
none-here = Ninguna de tus partidas sigue desde aquí.
too-deep = El árbol termina tras { $count } jugadas.
latest = Última partida
start = Inicio
back = Atrás
analyse = Analizar
line = Jugadas hasta aquí
count =
    { $count ->
        [one] 1 partida con { side-plural }
       *[other] { $count } partidas con { side-plural }
    }
departures = Dónde sales de la teoría
departures-note = La teoría son las jugadas que llevan a una apertura con nombre.
first-errors = Dónde fallas por primera vez
first-errors-note = Tu primera imprecisión, o algo peor, en las { $count } primeras jugadas de cada partida revisada.
none-yet = Nada por ahora.
