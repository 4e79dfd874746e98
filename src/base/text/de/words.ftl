chess960 = Schach960
white = Weiß
black = Schwarz
side =
    { $side ->
        [white] { white }
       *[black] { black }
    }
piece =
    { $piece ->
        [pawn] Bauer
        [knight] Springer
        [bishop] Läufer
        [rook] Turm
        [queen] Dame
       *[king] König
    }
piece-accusative =
    { $piece ->
        [pawn] den Bauern
        [knight] den Springer
        [bishop] den Läufer
        [rook] den Turm
        [queen] die Dame
       *[king] den König
    }
adjective-ending =
    { $piece ->
        [queen] { "" }
       *[king] r
    }
placed-piece =
    { $piece ->
        [pawn] der Bauer auf { $square }
        [knight] der Springer auf { $square }
        [bishop] der Läufer auf { $square }
        [rook] der Turm auf { $square }
        [queen] die Dame auf { $square }
       *[king] der König
    }
placed-accusative =
    { $piece ->
        [king] den König
       *[rook] { piece-accusative } auf { $square }
    }

best = Bester Zug
excellent = Ausgezeichnet
good = Gut
inaccuracy = Ungenauigkeit
mistake = Fehler
blunder = Patzer
book = Theorie
forced = Erzwungen
brilliant = Brillant
great = Großartig
miss = Verpasst
label =
    { $label ->
        [best] { best }
        [excellent] { excellent }
        [good] { good }
        [inaccuracy] { inaccuracy }
        [mistake] { mistake }
        [blunder] { blunder }
        [book] { book }
        [forced] { forced }
        [brilliant] { brilliant }
        [great] { great }
       *[miss] { miss }
    }
counted-moves =
    { $label ->
        [best] { $count ->
            [one] 1 bester Zug
           *[other] { $count } beste Züge
        }
        [excellent] { $count ->
            [one] 1 ausgezeichneter Zug
           *[other] { $count } ausgezeichnete Züge
        }
        [good] { $count ->
            [one] 1 guter Zug
           *[other] { $count } gute Züge
        }
        [inaccuracy] { $count ->
            [one] 1 Ungenauigkeit
           *[other] { $count } Ungenauigkeiten
        }
        [mistake] { $count } Fehler
       *[blunder] { $count } Patzer
    }
counted-games =
    { $count ->
        [one] 1 Partie
       *[other] { $count } Partien
    }
moves-dative =
    { $moves ->
        [one] 1 Zug
       *[other] { $moves } Zügen
    }
points-dative =
    { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkten
    }
lost-points =
    { $lost ->
        [one] 1 Punkt
       *[other] { $lost } Punkte
    }
points-down = { lost-points } verloren

opening = Eröffnung
middlegame = Mittelspiel
endgame = Endspiel
