drill-one-motif = Practicar un tema
nothing-to-practise = En tus partidas revisadas no hay errores que den para un ejercicio.
all-done = Todo hecho.
practise-more = Practicar más
start = Empezar
spacing = Cada uno vuelve justo antes de que lo olvides.
due-today = <strong>{ $count }</strong> para hoy
due-and-new =
    { $due } de repaso y { $new ->
        [one] 1 nuevo
       *[other] { $new } nuevos
    }, de tus propias partidas.
all-done-until =
    Todo hecho. Lo siguiente: { $count ->
        [one] 1 ejercicio
       *[other] { $count } ejercicios
    } { when }.
when =
    { $days ->
        [0] hoy
        [1] mañana
       *[other] en { $days } días
    }
tried =
    { $all ->
        [one] Has intentado { $tried } de 1 ejercicio.
       *[other] Has intentado { $tried } de { $all } ejercicios.
    }

won-positions = Posiciones ganadas que no remataste
won-purpose = Juega cada una contra el motor hasta ganarla.
won-position = Jugada { $move } contra { $opponent }
new = Nueva
due = Pendiente
comes-back = Vuelve { when }
due-to-play =
    { $count ->
        [one] Más abajo tienes 1 posición ganada por rematar.
       *[other] Más abajo tienes { $count } posiciones ganadas por rematar.
    }
