chances-stay = Las opciones de las { side-plural } siguen en el { $chances } %.
chances-are = Las opciones de las { side-plural } son del { $chances } %.
chances-rise = Las opciones de las { side-plural } pasan del { $from } % al { $to } %.
chances-fall = Las opciones de las { side-plural } caen del { $from } % al { $to } %: { points-lost }.
chances-fall-counted =
    Las opciones de las { side-plural } caen del { $from } % al { $to } %: { points-lost },
    lo que cuenta como { counted-moves }.
points-lost = { $lost } puntos perdidos
threshold = “{ label }” empieza en { $points } puntos.
sacrifice =
    { $left ->
        [yes] Un sacrificio correcto: las { side-plural } se dejan capturar { placed-piece } sin empeorar su posición.
       *[no] Un sacrificio correcto: las { side-plural } ofrecen { placed-piece } sin empeorar su posición.
    }
only-move = La única jugada buena: la segunda mejor dejaría las opciones de las { side-plural } en el { $chances } %.
spoken-move = Jugada { $number }, { side-plural }: { $move }
spoken-null = pasan
book = Una jugada conocida de la apertura.
forced = La única jugada legal.
top-move = No había nada mejor.
prefers = El motor prefiere { $move }.
null-move = Las { side-plural } pasan. Una jugada nula no recibe etiqueta.

variation-starts =
    { $nesting ->
        [one] Inicio de una variante
       *[other] Inicio de una variante, nivel { $nesting }
    }
variation-ends = Fin de la variante.
authors-marks = Signo del autor: { $marks }.
alternatives = En su lugar, con la flecha abajo: { $moves }.
