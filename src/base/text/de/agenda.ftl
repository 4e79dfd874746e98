drill-one-motif = Ein Motiv trainieren
nothing-to-practise = In deinen analysierten Partien gibt es keinen Fehler, der sich als Aufgabe lohnt.
all-done = Alles erledigt.
practise-more = Weiter trainieren
start = Starten
spacing = Jede Aufgabe kommt wieder, kurz bevor du sie vergessen würdest.
due-today = <strong>{ $count }</strong> heute fällig
due-and-new = { $due } zum Wiederholen und { $new } neue, aus deinen eigenen Partien.
all-done-until =
    Alles erledigt. Weiter geht es { when } mit { $count ->
        [one] 1 Aufgabe
       *[other] { $count } Aufgaben
    }.
when =
    { $days ->
        [0] heute
        [1] morgen
       *[other] in { $days } Tagen
    }
tried =
    { $all ->
        [one] Bisher versucht: { $tried } von 1 Aufgabe.
       *[other] Bisher versucht: { $tried } von { $all } Aufgaben.
    }

won-positions = Gewinnstellungen, die du nicht gewonnen hast
won-purpose = Spiele jede gegen die Engine aus, bis du sie gewinnst.
won-position = Zug { $move } gegen { $opponent }
new = Neu
due = Fällig
comes-back = Kommt { when } wieder
due-to-play =
    { $count ->
        [one] Unten wartet 1 Gewinnstellung darauf, ausgespielt zu werden.
       *[other] Unten warten { $count } Gewinnstellungen darauf, ausgespielt zu werden.
    }
