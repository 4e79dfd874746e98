verdict = Veredicto y momentos clave
start =
    { $yours ->
        [yes] { $count ->
            [one] Ir a tu momento clave
           *[other] Repasar tus { $count } momentos clave
        }
       *[no] Momentos clave de las { side-plural }
    }
place = { $number } de { $count }
a-mark =
    { $label ->
        [inaccuracy] una imprecisión
        [mistake] un error
       *[blunder] un error grave
    }
question = Aquí { $move } fue { a-mark }. Haz una jugada mejor en el tablero.
found = Sí: { $move } es la mejor jugada.
as-good = Sí: { $move } también es buena.
same = { $move } es lo que se jugó en la partida.
marked = { $move } no: es { a-mark }.
back-to-question = Volver a la pregunta
see-why = Ver por qué
show-answer = Ver la solución
next = Siguiente momento
finish = Terminar
end = Salir del repaso
mistakes-of = Siguiente error de
both-sides = cualquier bando
