no-moves = Diese Partie hat keine Züge.
no-scores = Diese Partie hat noch keine Bewertungen, daher sind ihre Züge nicht eingestuft.
partly-scored = Die Zahlen gelten nur für die bewerteten Züge: { $scored } von { $all }.
side-count = { side }: { counted-moves }
accuracy-caption = Genauigkeit

accuracy = Genauigkeit
two-accuracies =
    Die beiden Genauigkeiten unterscheiden sich, weil die von Lichess misst, wie viel jeder Zug gekostet hat, und scharfe
    Stellungen stärker wertet. Die gewichtete ist eine Faustregel, die nur Einstufungen zählt.
labels = Einstufungen
no-top-moves = Diese Bewertungen nennen den besten Zug der Engine nicht, daher zählen die meisten besten Züge als „Ausgezeichnet“.
lichess-accuracy = Genauigkeit wie bei Lichess
acpl = Ø Centipawn-Verlust (ACPL)
weighted-accuracy = Gewichtete Genauigkeit
measure = Kennzahl
label-column = Einstufung
scale = Skala
sides-moves = Züge von { side }
open-counts = Zahlen von { side } im Rechner öffnen
thresholds =
    Nach Verlust an Gewinnchance in Punkten: Ungenauigkeit ab { $inaccuracy }, Fehler ab { $mistake },
    Patzer ab { $blunder }.
mate-rules = Für Matts gelten eigene Regeln.
dashed-ring = Ein gestrichelter Ring zeigt einen Grenzfall, höchstens einen Punkt von einer Schwelle entfernt.

costliest-moments = Die teuersten Momente
show-impact = Tragweite jedes Zuges zeigen
show-fewer = Weniger zeigen
label-calculator = Einstufungsrechner
impact-calculator = Tragweitenrechner
show-all = Alle { $count } zeigen
points-lost = Chance <strong>−{ $points }</strong>
impact = Tragweite <strong>{ $score }</strong> { $band }
move-impact =
    Tragweite <strong>{ $score }</strong>: { $band ->
        [minor] gering
        [serious] ernst
       *[game-deciding] entscheidend
    }.
impact-needs =
    Für die Tragweite eines Zuges braucht es auch die Restzeit und das Rating des Spielers. Ergänze, was in dieser
    Partie fehlt.
white-rating = Rating Weiß
black-rating = Rating Schwarz
