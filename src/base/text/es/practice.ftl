today = Práctica de hoy
extra = Práctica extra
drill = Práctica: { $focus }
retry = Corrige los errores de las { side-plural }
switch-to = Cambiar a { side-plural }
confirming = Confirmando el error con un análisis más profundo…
searching = Analizando
nothing-left = Aquí no queda nada por practicar
finished = Terminado
back = Volver a Práctica
solved =
    { $total ->
        [one] Resolviste { $solved } de 1 ejercicio sin ayuda.
       *[other] Resolviste { $solved } de { $total } ejercicios sin ayuda.
    }
skipped =
    { $count ->
        [one] 1 saltado
       *[other] { $count } saltados
    }
dropped =
    { $count ->
        [one] Se descartó 1 error, porque un análisis más profundo no encontró ninguna jugada claramente mejor.
       *[other] Se descartaron { $count } errores, porque un análisis más profundo no encontró ninguna jugada claramente mejor.
    }

exercise = Ejercicio
confirming-next = Confirmando el siguiente error con un análisis más profundo…
checking = Consultando al motor…
refuted = Esa no
correct = Correcto
the-answer = La solución
refutation = Refutación
better-line = Mejor línea
reason-line = Línea que lo explica
next = Siguiente
show-answer = Ver solución
hint = Pista
skip = Saltar
place = { $number } de { $total }
task = Encuentra una jugada mejor para las { side-plural }
in-game = En la partida: <strong>{ $move }</strong>
comes-back =
    { $days ->
        [0] Vuelve hoy.
        [1] Vuelve mañana.
       *[other] Vuelve en { $days } días.
    }
go-on = Bien. Ahora encuentra la siguiente
repeated = Has cometido este error { $times } veces.
share = Compartir como problema
