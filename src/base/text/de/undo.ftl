deleted =
    { $earlier ->
        [0] { $title } gelöscht
        [one] { $title } gelöscht, davor 1 weitere Partie
       *[other] { $title } gelöscht, davor { $earlier } weitere Partien
    }
undo = Rückgängig
dismiss = Schließen
