board = Tablero
material = Material
step-through = Recorrer la partida
flip-board = Girar tablero
to-start = Inicio de la partida
previous-move = Jugada anterior
next-move = Jugada siguiente
to-end = Fin de la partida
next-mistake = Siguiente error
moves = Jugadas
labelled-move = { $move }, { label }
borderline-move = { $move }, { label }, al límite
graph = Jugada, en el gráfico
start = Inicio
took = tardó { $time }

this-move = Esta jugada
start-position = Posición inicial
mistake-keys = Errores
variation-keys = Otras jugadas
unscored = Para etiquetar una jugada hace falta la evaluación de antes y la de después.
borderline = Al límite
to-move = Juegan las { side-plural }.

author = Nota del autor
whole-comment = Comentario completo

variation = Variante
nested-variation =
    { $nesting ->
        [one] Variante
       *[other] Variante, nivel { $nesting }
    }
instead = En su lugar:
back-to-game = Volver a la partida
play-refutation = Ver la refutación
play-better-line = Ver la mejor línea
refutation = La refutación
better-line = La mejor línea
keep-line = Guardar como variante
