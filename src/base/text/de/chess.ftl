checkmate = Schachmatt
stalemate = Patt
insufficient-material = Ungenügendes Material
threefold = Dreifache Stellungswiederholung

bullet = Bullet
blitz = Blitz
rapid = Schnellschach
classical = Klassisch
daily = Fernschach
days-a-move =
    { $days ->
        [one] 1 Tag pro Zug
       *[other] { $days } Tage pro Zug
    }

classic =
    { $key ->
       *[opera] Die Opernpartie
        [immortal] Die Unsterbliche Partie
        [evergreen] Die Immergrüne Partie
    }
