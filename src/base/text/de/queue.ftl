review-all = Alle analysieren
stop = Anhalten
games-reviewed = Analysierte Partien
purpose = Die Engine findet die Fehler und ihre Gründe.
in-another-tab = Die Analyse läuft in einem anderen Tab.
estimating = Restdauer wird berechnet…
waiting = { counted-games } zu analysieren
progress =
    { $total ->
        [one] { $done } von 1 Partie analysiert
       *[other] { $done } von { $total } Partien analysiert
    }
finished = Alle Partien sind analysiert. <a>Trainiere an deinen Fehlern</a> oder <a>sieh nach, was dich am meisten kostet</a>.
keep-screen-on = Bildschirm anlassen
may-sleep = Die Analyse pausiert, sobald der Bildschirm ausgeht.
cannot-keep-on = Dieser Browser lässt den Bildschirm nicht an, und die Analyse pausiert, sobald er ausgeht.
