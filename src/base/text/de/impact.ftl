minutes = Minuten
unit = Bauern, aus Spielersicht
game-stage = Partiephase
stage-slider = Regler für die Phase
time-left = Restzeit
rating = Rating
whose-rating = des Spielers
really-lost = Echter Chancenverlust
purpose = Wie schwer wog der Zug? Der Wert folgt einer Faustregel.

minor-means = „Gering“ (unter { $from }) ist ein Ausrutscher, der sich im Lauf der Partie wettmachen lässt.
serious-means = „Ernst“ ({ $from } bis { $to }) ist ein Fehler, der die Partie verändert und einen genauen Blick lohnt.
deciding-means = „Entscheidend“ (über { $over }) ist ein Fehler, wie er Partien entscheidet.
it-rose = Dieser Zug hat nichts gekostet: Die Bewertung ist gestiegen. Die Formel wertet jeden Ausschlag.
unchanged = Dieser Zug hat nichts gekostet: Die Gewinnchance ist unverändert.
chances-held = Der Wert zählt Bauern und übertreibt hier: Die Gewinnchance sank nur um { lost-points }.
worse-than-scored =
    Der Wert ist niedrig, doch die Gewinnchance sank um { lost-points }: Das ist trotzdem { $label ->
        [mistake] ein Fehler
       *[blunder] ein Patzer
    }. Die Formel unterschätzt frühe Fehler und solche mit viel Restzeit.
mate-in-pawns = Ein Matt zählt hier als 10 Bauern.
inputs = { $before } → { $after } in Phase { $stage }, Restzeit { $clock }, Rating { $rating }.
loss = Gewinnchance { $chances }: { points-down }.

swing = Ausschlag
stage = Phase
clock = Uhr
least-stage = { $weight } (Minimum)

chart-title = Tragweite nach Restzeit in Minuten
empty-chart = Diagramm der Tragweite nach Restzeit. Es fehlen noch gültige Eingaben.
chart =
    Die Tragweite beträgt { $score }, Stufe „{ $band }“. Ohne Restzeit läge sie bei { $with-none },
    mit 10 Minuten bei { $with-ten } und mit 20 bei { $with-twenty }.
