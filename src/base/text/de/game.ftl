board = Brett
material = Material
step-through = Partie nachspielen
flip-board = Brett drehen
to-start = Zum Partieanfang
previous-move = Vorheriger Zug
next-move = Nächster Zug
to-end = Zum Partieende
next-mistake = Nächster Fehler
moves = Züge
labelled-move = { $move }, { label }
borderline-move = { $move }, { label }, Grenzfall
graph = Zug in der Verlaufskurve
start = Anfang
took = Dauer { $time }

this-move = Dieser Zug
start-position = Startstellung
mistake-keys = Fehler
variation-keys = Andere Züge
unscored = Zur Einstufung braucht es eine Bewertung vor und nach dem Zug.
borderline = Grenzfall
to-move = { side } am Zug.

author = Anmerkung des Autors
whole-comment = Ganzer Kommentar

variation = Variante
nested-variation =
    { $nesting ->
        [one] Variante
       *[other] Variante, Ebene { $nesting }
    }
instead = Stattdessen:
back-to-game = Zurück zur Partie
play-refutation = Widerlegung zeigen
play-better-line = Bessere Variante zeigen
refutation = Die Widerlegung
better-line = Die bessere Variante
keep-line = Als Variante behalten
