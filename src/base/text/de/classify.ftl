unit = Bauern, aus weißer Sicht
thresholds = Die Schwellen
side-that-moved = Wer hat gezogen?
was-top-move = Es war der beste Zug der Engine
win-before = Chance vorher
win-after = Chance nachher
points-lost = Punktverlust
move-accuracy = Zuggenauigkeit
see-example = Auf dem Brett ansehen: { $example }
purpose = Wie heißt so ein Zug? Es zählt, wie viel Gewinnchance er kostet.
choose-side = Wähle Weiß oder Schwarz.
wrong-top = Nur top=1 oder top=0. Setze oder entferne den Haken.

scales-agree = Alle drei Skalen stimmen überein.
lichess-top-move = Lichess bemängelt nie den besten Zug seiner Engine; die anderen richten sich nach dem Punktverlust.
lichess-allows-mate = Lässt ein Zug Matt zu, zählt bei Lichess nicht der Punktverlust, sondern wie verloren die Partie schon war.
lichess-misses-mate = Vergibt ein Zug ein Matt, zählt bei Lichess nicht der Punktverlust, sondern der verbleibende Vorteil.
chesscom-excellent = Nur bei Chess.com gilt ein Verlust unter 2 Punkten als „Ausgezeichnet“.
chesscom-blunder = Bei Chess.com beginnt ein Patzer bei 20 Punkten, auf der einfachen Skala bei 15.
chances-rose = Die Chancen von { side } sind gestiegen, es ging also nichts verloren. War { side } wirklich am Zug?
borderline = Grenzfall: „{ label }“ beginnt bei { points-dative }, eine tiefere Suche könnte die Einstufung also ändern.
chesscom-borderline =
    Grenzfall: „{ label }“ beginnt auf der Skala von Chess.com bei { points-dative }, eine tiefere Suche
    könnte die Einstufung also ändern.
label-means = Auf der einfachen Skala steht „{ label }“ für { $range } verlorene Punkte.
best-means = Als „Bester Zug“ gilt nur die erste Wahl der Engine.
figures =
    Zug von { side }, { $before } → { $after }. Gewinnchance { $chances }: { points-down },
    Zuggenauigkeit { $accuracy }.
on-scale = { $scale }: { label }.

drops-caption = Nötiger Verlust bei dieser Ausgangsbewertung
label-column = Einstufung
pawns-lost = Verlust (Bauern)
evaluation = Bewertung
too-late = zu spät
bands-caption = Die Stufen jeder Skala. Chess.com gibt seine als Punkterwartung an.
plain-column = Einfach, Lichess
chesscom-column = Chess.com
expected-points = Erwartete Punkte
chesscom-label = { label } (Chess.com)

before = Vorher
after = Nachher
empty-chart = Diagramm der Gewinnchance nach Bewertung. Es fehlen noch gültige Eingaben.
chart-title = Chance von { side } nach Bewertung
chart =
    Auf der Kurve der Gewinnchance geht { side } von { $from } auf { $to }. Auf der einfachen Skala lautet die
    Einstufung „{ label }“.
