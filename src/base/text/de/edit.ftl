not-here = Das geht bei diesem Zug nicht.
too-large =
    Damit würde die Partie zu groß. Möglich sind { $moves } Züge in Varianten, { $nesting } ineinander
    verschachtelte Varianten und Zugfolgen von { $plies } Halbzügen.
no-moves-left = Eine Partie braucht mindestens einen Zug. Um sie ganz zu entfernen, lösche sie in der Sammlung.
deleted =
    { $count ->
        [one] 1 Zug gelöscht. „Rückgängig“ holt ihn zurück.
       *[other] { $count } Züge gelöscht. „Rückgängig“ holt sie zurück.
    }

notes = Deine Notizen
comment = Kommentar
comment-before = Kommentar vor dem Zug
comment-prompt = Dein Kommentar zu diesem Zug
intro-prompt = Deine Einleitung zur Partie
marks = Deine Zeichen
more-marks = Mehr
promote = Aufwerten
make-main-line = Zur Hauptvariante
delete = Zug löschen
delete-played = Gespielte Züge der Partie löschen?
delete-played-effect =
    Dieser Zug und alle folgenden werden aus der Partie entfernt, auch in deiner Sammlung. „Rückgängig“ holt sie zurück,
    solange die Seite nicht neu geladen wird.
delete-from-here = Ab hier löschen
clear-shapes = Zeichnung löschen
undo = Rückgängig
redo = Wiederholen

edit-details = Daten bearbeiten
details = Partiedaten
details-are-saved = Jedes Feld wird beim Verlassen gespeichert. Bleibt es leer, wird sein Tag entfernt.
tag =
    { $tag ->
        [white] Weiß
        [black] Schwarz
        [whiteelo] Rating Weiß
        [blackelo] Rating Schwarz
        [event] Turnier
        [site] Ort
        [date] Datum
        [round] Runde
       *[timecontrol] Bedenkzeit
    }
result = Ergebnis
no-result = Unbekannt
new-tag = Weiteres PGN-Tag
new-value = Wert
add-tag = Tag hinzufügen
bad-tag-name = Der Name eines Tags ist ein Wort aus den Buchstaben A bis Z und Ziffern, etwa Annotator.
derived-tag = Dieses Tag ergibt sich aus Startstellung oder Ergebnis und lässt sich nicht eingeben.
bad-date = Das ist kein Datum. Schreibe das Jahr zuerst: 2024-03-09, 2024-03 oder 2024.
bad-rating = Ein Rating ist eine ganze Zahl bis 4000.
long-tag = Ein Tag darf höchstens { $count } Zeichen haben.
many-tags = Mehr Tags kann die Partie nicht aufnehmen.
