expected = Gib einen Benutzernamen an oder die Adresse einer Partie, eines Profils, einer Studie oder einer Übertragung.
needs-player = Chess.com findet eine Partie nur über ihre Spieler. Gib den Namen eines der beiden an.
chesscom-delay = Es kann bis zu einem Tag dauern, bis Chess.com eine Partie auflistet.
cancelled = Der Import wurde abgebrochen.
name-adopted = { $name } gilt jetzt als dein Name.
more-problems = Öffne die Datei unter „Analyse“, um { $count } weitere zu sehen.
added =
    { $count ->
        [0] Keine neuen Partien.
       *[other] { counted-games } hinzugefügt.
    }
corrected = In { counted-games } wurde ein falscher Zug korrigiert.
known = Schon in der Sammlung: { counted-games }.
skipped = { counted-games } übersprungen: andere Schachvariante, ohne Züge, gegen den Coach oder noch nicht beendet.
