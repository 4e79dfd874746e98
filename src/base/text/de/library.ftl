reading-older = Ältere Partien werden gelesen…
games = Partien
show-more = Mehr zeigen
no-games = Noch keine Partien
search = Sammlung durchsuchen
search-hint = Spieler, Eröffnung…
any-result = Alle Ergebnisse
your-result = Dein Ergebnis
sort = Sortierung
newest-first = Neueste zuerst
oldest-first = Älteste zuerst
most-accurate = Genaueste
least-accurate = Ungenaueste
most-blunders = Meiste Patzer
count = { counted-games }
found =
    { $count } von { $all ->
        [one] 1 Partie
       *[other] { $all } Partien
    }
welcome =
    Importiere deine Partien oder <a>analysiere eine</a>. Sie bleiben auf diesem Gerät, und aus deinen Fehlern
    werden Aufgaben.

won = Gewonnen
drawn = Remis
lost = Verloren
delete = Löschen
accuracy = Genauigkeit
not-reviewed = Nicht analysiert
delete-game = { $game } löschen

storage = Speicher
is-kept = Der Browser behält die Daten, bis du sie löschst.
may-be-cleared = Der Browser kann die Daten löschen, um Platz zu schaffen. Sichere sie also ab und zu.
keeping-refused = Der Browser sagt nicht zu, die Daten zu behalten. Installiere die App und lege eine Sicherung an.
ask-to-keep = Dauerhaftes Speichern anfragen
separate-on-ios =
    Auf iPhone und iPad hat die installierte App eine andere Sammlung als Safari. Übertrage deine mit einer
    Sicherung.
space-used = Blunderscope belegt auf diesem Gerät { $megabytes } MB.

reading = Deine Partien werden gelesen…
no-own-games = Keine der gespeicherten Partien wurde unter einem dieser Namen gespielt.
start = Beginne mit deinen Partien
how-to-start = Importiere sie von Lichess oder Chess.com oder füge eine PGN-Datei hinzu. Sie bleiben auf diesem Gerät.
none-reviewed = Deine Partien sind noch nicht analysiert
how-to-review = „Alle analysieren“ in der Sammlung findet die Fehler darin.
open = Sammlung öffnen
unreviewed =
    Die Engine hat { $count } deiner Partien noch nicht gesehen, daher sind die Fehler darin oder deren Gründe unbekannt.
    <a>Analysiere sie in der Sammlung</a>.
