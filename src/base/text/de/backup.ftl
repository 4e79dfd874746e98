back-up = Sichern
restore = Wiederherstellen
export-pgn = PGN exportieren
writing = Datei wird erstellt…
written =
    { $count ->
        [one] 1 Partie
       *[other] { $count } Partien
    }
restoring = Wird wiederhergestellt…
restoring-label = Wiederherstellung
downloaded = Dein Download heißt { $name }.
restored = { written } wiederhergestellt.
new-games = Neu in dieser Sammlung: { written }.
kept-unreadable =
    { $count ->
        [one] Ein Eintrag ist nicht lesbar und bleibt unverändert erhalten: { $titles }.
       *[other] { $count } Einträge sind nicht lesbar und bleiben unverändert erhalten: { $titles }.
    }
exported-unreviewed =
    { $count ->
        [one] Ein Eintrag ist nicht lesbar, daher enthält die Datei seine Partie im Original, ohne Analyse: { $titles }.
       *[other] { $count } Einträge sind nicht lesbar, daher enthält die Datei ihre Partien im Original, ohne Analyse: { $titles }.
    }
left-out =
    { $count ->
        [one] Ein Eintrag enthält keine lesbare Partie und wurde ausgelassen. In einer Sicherung bleibt er erhalten.
       *[other] { $count } Einträge enthalten keine lesbare Partie und wurden ausgelassen. In einer Sicherung bleiben sie erhalten.
    }
refused = { $cause } Es wurde nichts geändert.

unreadable = Die Datei konnte nicht gelesen werden.
foreign = Diese Datei ist keine Sicherung von Blunderscope.
newer = Diese Sicherung stammt aus einer neueren Version von Blunderscope. Aktualisiere die App und versuche es noch einmal.
damaged = Diese Sicherung ist beschädigt oder unvollständig.
too-large = Diese Datei ist zu groß: Eine Sicherung darf höchstens 1 GB haben.
