named-opening = Die Eröffnung war { $name } ({ $eco }).
left-book = Die Eröffnung war { $name } ({ $eco }); <a>{ $move }</a> verließ die Theorie.

faulty-move =
    { $fault ->
        [none] <a>{ $move }</a>
       *[named] <a>{ $move }</a> ({ $fault })
    }
chances-fell =
    { $whose ->
        [you] Deine Chancen
        [opponent] Die Chancen deines Gegners
       *[side] Die Chancen von { side }
    } fielen von { $from } % auf { $to } %
result = { result-subject } { result-participle }
result-subject =
    { $whose ->
        [you] Du hast
        [opponent] Du hast
       *[side] { side } hat
    }
result-participle =
    { $whose ->
        [opponent] gewonnen
       *[side] verloren
    }
outcome =
    { $how ->
        [at-once] { result-subject } durch { faulty-move } { result-participle }: { chances-fell }.
        [slowly] { result-subject } nach und nach { result-participle }. Ein Schritt dahin war { faulty-move }: { chances-fell }.
       *[undecided] Der Wendepunkt war { faulty-move }: { chances-fell }.
    }
lost-off-the-board =
    { result }, aber nicht auf dem Brett: { $whose ->
        [you] Deine Chancen
        [opponent] Die Chancen deines Gegners
       *[side] Die Chancen
    } lagen noch bei { $chances } %.
lost-without-mark = { result-subject } nach und nach { result-participle }, ohne dass es an einem einzelnen Zug lag.
no-turning-point = Keiner Seite unterlief auch nur eine Ungenauigkeit.
cost =
    { $moves ->
        [one] Ein Zug kostete
       *[other] { $moves } Züge kosteten
    } { $points } Punkte Gewinnchance
lesson =
    { $whose ->
        [you] Arbeite daran, { $topic }: { cost }.
       *[side] { side } sollte daran arbeiten, { $topic }: { cost }.
    }
