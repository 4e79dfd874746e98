own-scale = auf unserer eigenen Skala
total-moves = Züge gesamt
total-follows = Summe
rating-optional = optional
speed = Bedenkzeit
rapid = Schnell
blitz = Blitz
one-fewer = Eins weniger: { label }
one-more = Eins mehr: { label }
use-sum-of = Summe übernehmen: { $sum }
purpose = Wie gut hast du gespielt? Die Gewichte sind Faustwerte.
enter-total = Ganze Zahl eingeben oder leer lassen.
enter-moves = Gib die Zugzahl dieses Spielers ein.
total = Gesamt
working-caption = Die Genauigkeit ergibt sich aus Punkten geteilt durch Züge.
category = Kategorie
weight = Gewicht
count = Anzahl
points = Punkte
wrong-total = Die Summe ist { $sum }, nicht { $total }.

report = Woher die Zahlen stammen
six-counts = Sechs Zahlen
from-lichess = Lichess
from-chesscom = Chess.com
paste = Bericht einfügen
no-report = Keine Angaben wie „2 blunders“ gefunden. Der Bericht muss auf Englisch sein.
part-report = Einige Zeilen fehlen und zählen als 0.
whose-counts = Wessen Zahlen
fill-in =
    { $replaces ->
        [yes] „Bester Zug“, „Ausgezeichnet“ und „Gut“ durch eine Schätzung für { $count ->
            [one] 1 Zug
           *[other] { $count } Züge
        } ersetzen
       *[no] { $count ->
            [one] Den übrigen Zug schätzen
           *[other] Die übrigen { $count } Züge schätzen
        }
    }
estimated = ca.
an-estimate = geschätzt
estimate-note = Eine Schätzung: Die nicht markierten Züge sind so verteilt, wie es üblich ist.

no-moves = Ohne Züge keine Genauigkeit. Gib mindestens eine Zahl ein.
all-best = Jeder Zug war der beste: Es gibt nichts zu verbessern.
those-moves =
    { $count ->
        [one] { $label ->
            [excellent] den ausgezeichneten Zug
            [good] den guten Zug
            [inaccuracy] die Ungenauigkeit
            [mistake] den Fehler
           *[blunder] den Patzer
        }
       *[other] die { $count } { $label ->
            [best] besten Züge
            [excellent] ausgezeichneten Züge
            [good] guten Züge
            [inaccuracy] Ungenauigkeiten
            [mistake] Fehler
           *[blunder] Patzer
        }
    }
no-errors = Keine Fehler zu beheben. Ersetzt man { those-moves } durch den besten Zug, sind es { $accuracy } %.
work-on = Nimm dir zuerst { those-moves } vor: Mit gutem Spiel wären es { $accuracy } % gewesen.

typical-share = Üblicher Anteil der Züge
empty-chart = Diagramm mit dem Anteil jeder Kategorie an den Zügen, noch ohne Züge.
share = { label } { $share }, üblich sind { $least } bis { $most } %
shares = Anteil der Züge: { $shares }.
