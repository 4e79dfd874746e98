from-side = Brett aus Sicht von { side }
occupied-square =
    { $square }, { $side ->
        [white] weiße{ adjective-ending } { piece }
       *[black] schwarze{ adjective-ending } { piece }
    }
can-move-here = { $square }, mögliches Zielfeld
in-check = { $square }, im Schach
promote-to = In { piece } umwandeln
promotion = Umwandlung

draw = Zeichnen
draw-hint = Ziehen ergibt einen Pfeil, zweimal Tippen auf ein Feld einen Kreis. Mit der rechten Maustaste kannst du jederzeit zeichnen.
colour = Farbe
brush-name =
    { $brush ->
       *[green] Grün
        [red] Rot
        [blue] Blau
        [yellow] Gelb
    }
drawn-arrow = { brush-name }er Pfeil von { $from } nach { $to }
drawn-circle = { brush-name }er Kreis auf { $square }
drawn = Auf dem Brett eingezeichnet: { $shapes }.
drawing-from = { $square }, Startfeld der Zeichnung

no-evaluation = Keine Bewertung
level = Die Stellung ist ausgeglichen
ahead = { side } liegt mit { $pawns } vorn
mates-in = { side } setzt in { moves-dative } matt
has-won = { side } hat gewonnen

pawn-move =
    { $capture ->
        [yes] schlägt { $to }
       *[no] { $to }
    }
pawn-move-from = { $from } { pawn-move }
piece-move = { piece } { pawn-move }
piece-move-from = { piece } { $from } { pawn-move }
promotes = { $move }, Umwandlung in { piece }
check = { $move }, Schach
checkmate = { $move }, Schachmatt
castles-kingside = kurze Rochade
castles-queenside = lange Rochade
