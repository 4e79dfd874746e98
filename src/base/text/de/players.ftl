me = Ich
player = Spieler

your-names = Deine Namen
names-of = Namen von { $pupil }
names-purpose = Training und Statistik nutzen die Partien, die unter diesen Namen gespielt wurden.
name-field = Einer deiner Namen
name-field-of = Ein Name, unter dem { $pupil } spielt
name-hint = Name oder Benutzername
add-name = Hinzufügen
remove-name = { $name } entfernen
coaching = Gibst du Training? <a>Füge deine Schüler hinzu</a>.
choose-pupil = Keine der Partien ist von dir. Wähle oben in der Liste einen Schüler oder <a>sieh dir alle an</a>.
see-pupils = <a>Alle deine Schüler ansehen</a>.

is-this-you = Bist du das?
you-or-pupil = Bist du das oder ein Schüler?
unknown-purpose = Diese Partien zählen erst für Training und Statistik, wenn du angibst, von wem sie sind.
claim-name = Ich bin { $name }
whose = Wer ist { $name }?
new-pupil = Neuer Schüler
assign = Zuordnen
none-of-these = Keiner davon
stop-asking = Nicht mehr nach den übrigen Namen fragen ({ $count })

pupils = Schüler
no-pupils = Füge einen Schüler hinzu und importiere dann seine Partien. Jeder bekommt eigenes Training, eine eigene Statistik und eigene Hausaufgaben.
pupil-name = Name des Schülers
add-pupil = Schüler hinzufügen
name-missing = Gib zuerst den Namen des Schülers ein.
name-taken = Unter deinen Schülern gibt es { $name } schon.
no-games = Noch keine Partien. Füge die Spielernamen hinzu und <a>importiere die Partien</a>.
unreviewed = Die Partien sind noch nicht analysiert. <a>Analysiere sie in der Sammlung</a>.
reviewed-games =
    { $count ->
        [one] 1 analysierte Partie
       *[other] { $count } analysierte Partien
    }
trend = Trend
weakness = Größte Schwäche
weakness-figures =
    { $habit }: { $times ->
        [one] einmal
       *[other] { $times }-mal
    }, das hat { $games ->
        [0] noch keine Partie
        [one] 1 Partie
       *[other] { $games } Partien
    } gekostet.
no-weakness = Bisher zeigt sich keine.
practice-figures =
    { $tried } von { $all ->
        [one] 1 Aufgabe
       *[other] { $all } Aufgaben
    } versucht. Heute zu wiederholen: { $due }.
set-homework = Hausaufgabe stellen
edit = Namen und Einstellungen
rename = Umbenennen
remove = Schüler entfernen
remove-warning = Das entfernt { $pupil } samt Namen und Hausaufgabenergebnissen. Die Partien und Lösungsversuche bleiben in der Sammlung.

result = Ergebnis der Hausaufgabe
result-from = Ergebnis von { $pupil } zu „{ $title }“
result-of = Ergebnis zu „{ $title }“
filed = Bei { $pupil } abgelegt.
for-coach = Dieser Link ist für den Trainer, der die Hausaufgabe gestellt hat. Wenn du das bist, gib an, von wem das Ergebnis ist.
file-under = Bei { $pupil } ablegen
file = Bei neuem Schüler ablegen
instead-of = Besser als { $move }:
remove-result = Ergebnis entfernen
remove-result-warning = Das entfernt das Ergebnis bei { $pupil }. Öffnest du den Link erneut, ist es wieder da.
