chances-stay = Die Chancen von { side } bleiben bei { $chances } %.
chances-are = Die Chancen von { side } liegen bei { $chances } %.
chances-rise = Die Chancen von { side } steigen von { $from } % auf { $to } %.
chances-fall = Die Chancen von { side } fallen von { $from } % auf { $to } %: { points-down }.
chances-fall-counted =
    Die Chancen von { side } fallen von { $from } % auf { $to } %: { points-down },
    das zählt als { counted-moves }.
threshold = „{ label }“ beginnt bei { points-dative }.
sacrifice =
    { $left ->
        [yes] Ein korrektes Opfer: { side } lässt { placed-accusative } hängen, ohne dadurch schlechter zu stehen.
       *[no] Ein korrektes Opfer: { side } bietet { placed-accusative } an, ohne dadurch schlechter zu stehen.
    }
only-move = Der einzige gute Zug: Nach dem zweitbesten lägen die Chancen von { side } bei { $chances } %.
spoken-move = Zug { $number }, { side }: { $move }
spoken-null = setzt aus
book = Ein bekannter Eröffnungszug.
forced = Der einzige legale Zug.
top-move = Es gab nichts Besseres.
prefers = Die Engine bevorzugt { $move }.
null-move = { side } setzt aus. Ein Nullzug wird nicht eingestuft.

variation-starts =
    { $nesting ->
        [one] Beginn einer Variante
       *[other] Beginn einer Variante, Ebene { $nesting }
    }
variation-ends = Ende der Variante.
authors-marks = Zeichen des Autors: { $marks }.
alternatives = Stattdessen, mit Pfeil nach unten: { $moves }.
