today = Heutiges Training
extra = Zusatztraining
drill = Training: { $focus }
retry = Fehler von { side } üben
switch-to = Zu { side } wechseln
confirming = Der Fehler wird mit einer tieferen Suche geprüft…
searching = Suche läuft
nothing-left = Hier gibt es nichts mehr zu üben
finished = Geschafft
back = Zurück zum Training
solved =
    { $total ->
        [one] Du hast { $solved } von 1 Aufgabe ohne Hilfe gelöst.
       *[other] Du hast { $solved } von { $total } Aufgaben ohne Hilfe gelöst.
    }
skipped = { $count } ausgelassen
dropped =
    { $count ->
        [one] 1 Fehler entfällt, weil eine tiefere Suche keinen klar besseren Zug fand.
       *[other] { $count } Fehler entfallen, weil eine tiefere Suche keinen klar besseren Zug fand.
    }

exercise = Aufgabe
confirming-next = Der nächste Fehler wird mit einer tieferen Suche geprüft…
checking = Die Engine prüft…
refuted = Leider nicht
correct = Richtig
the-answer = Die Lösung
refutation = Widerlegung
better-line = Bessere Variante
reason-line = Variante zur Begründung
next = Weiter
show-answer = Lösung zeigen
hint = Tipp
skip = Auslassen
place = { $number } von { $total }
task = Finde einen besseren Zug für { side }
in-game = In der Partie: <strong>{ $move }</strong>
comes-back =
    { $days ->
        [0] Die Aufgabe kommt heute wieder.
        [1] Die Aufgabe kommt morgen wieder.
       *[other] Die Aufgabe kommt in { $days } Tagen wieder.
    }
go-on = Richtig. Finde jetzt den nächsten Zug
repeated = Diesen Fehler hast du { $times }-mal gemacht.
share = Als Rätsel teilen
