games =
    { $blitz ->
        [yes] Blitzpartien
       *[no] Schnellpartien
    }
better-than =
    Nach diesem Maß besser als { $percent } % der Partien von Spielern mit Rating { $rating }{ $nearest ->
        [yes] , dem nächstgelegenen mit genug Partien.
       *[no] .
    }
rating-range = So spielt man mit einem Rating von { $least } bis { $most }. Eine Partie sagt wenig aus, daher ist die Spanne groß.
percentile = Perzentil
source =
    Verglichen mit { games } auf Lichess, für die jemand eine Analyse angefordert hat. Die Ratings von Chess.com und
    der FIDE fallen anders aus.
any-source =
    Verglichen mit Partien auf Lichess, für die jemand eine Analyse angefordert hat. Die Ratings von Chess.com und
    der FIDE fallen anders aus.

among-blunders =
    Der Zug hat einen höheren Wert als { $score } % der echten Patzer von Spielern mit Rating { $rating } und kostet mehr
    Gewinnchance als { $loss } % davon.
far-from-blunder = Für einen echten Patzer kostet der Zug viel zu wenig Gewinnchance.
no-blunder =
    Der Zug hat einen höheren Wert als { $score } % der echten Patzer von Spielern mit Rating { $rating }, kostet aber zu wenig
    Gewinnchance, um selbst einer zu sein.

usual-share = Mittlere Hälfte bei { $rating }
games-by-accuracy = Partien bei { $rating } nach gew. Genauigkeit
ratings-like-this = Ratings, bei denen man so spielt

short = besser als { $percent } % der Partien bei { $rating }
side-standing =
    Die Genauigkeit von { side } ist besser als in { $accuracy } % der { games } von Spielern mit Rating { $rating }, der ACPL
    besser als in { $acpl } %.
side-range = { side } hat hier kein Rating. Mit dieser Genauigkeit spielt man bei einem Rating von { $least } bis { $most }.

peers = Gleich Starke: { $figure }
peers-note = Gleich Starke, auch in Klammern, sind Spieler mit deinem Rating in der jeweiligen Partie: etwa { $rating }.
plays-like = Spieler mit einem Rating von { $least } bis { $most } halten diese Genauigkeit über mehrere Partien.
no-peers = Diese Partien nennen kein Rating für dich, daher ist kein Vergleich möglich.
