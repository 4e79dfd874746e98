named-opening = Apertura: { $name } ({ $eco }).
left-book = Apertura: { $name } ({ $eco }); <a>{ $move }</a> se apartó de la teoría.

faulty-move =
    { $fault ->
        [none] <a>{ $move }</a>
       *[named] <a>{ $move }</a> ({ $fault })
    }
chances-fell =
    { $whose ->
        [you] redujo tus opciones del { $from } % al { $to } %
        [opponent] redujo las opciones de tu rival del { $from } % al { $to } %
       *[side] redujo las opciones de las { side-plural } del { $from } % al { $to } %
    }
result =
    { $whose ->
        [you] Perdiste
        [opponent] Ganaste
       *[side] Las { side-plural } perdieron
    }
outcome =
    { $how ->
        [at-once] { result } { $whose ->
            [opponent] gracias a
           *[you] por
        } { faulty-move }, que { chances-fell }.
        [slowly] { result } poco a poco. Uno de los pasos fue { faulty-move }, que { chances-fell }.
       *[undecided] El momento crítico fue { faulty-move }, que { chances-fell }.
    }
lost-off-the-board =
    { $whose ->
        [you] Perdiste, pero no en el tablero: tus opciones aún eran del { $chances } %.
        [opponent] Ganaste, pero no en el tablero: las opciones de tu rival aún eran del { $chances } %.
       *[side] Las { side-plural } perdieron, pero no en el tablero: sus opciones aún eran del { $chances } %.
    }
lost-without-mark = { result } poco a poco, sin que lo decidiera una sola jugada.
no-turning-point = Ningún bando cometió ni siquiera una imprecisión.
cost =
    { $moves ->
        [one] una jugada restó
       *[other] { $moves } jugadas restaron
    } { $points } puntos
lesson =
    { $whose ->
        [you] Trabaja en { $topic }: { cost } a tus opciones de ganar.
       *[side] Las { side-plural } deberían trabajar en { $topic }: { cost } a sus opciones de ganar.
    }
