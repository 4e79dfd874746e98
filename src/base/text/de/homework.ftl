untitled = Finde den besseren Zug
window-title = { $title } · Blunderscope
count =
    { $count ->
        [one] 1 Aufgabe
       *[other] { $count } Aufgaben
    }
for-pupil = Für { $pupil }

new-set = Neue Hausaufgabe
purpose = Wähle Aufgaben aus und verschicke sie mit einem einzigen Link. Man kann sie am Handy lösen, in einen Blog einbetten oder ausdrucken.
title = Titel
notes = Hinweise
names-pupil = An { $pupil } richten
begun-for = Dieser Entwurf wurde für { $pupil } begonnen.
start-afresh = Entwurf verwerfen
which = Welche Fehler
all-mistakes = Alle Fehler
choose-first =
    { $count ->
        [one] Die erste wählen
       *[other] Die ersten { $count } wählen
    }
clear = Keine wählen
chosen = { $count } gewählt
full = Eine Hausaufgabe fasst höchstens { $count } Aufgaben.
none-offered = Es gibt keine Aufgabe dieser Art.
show-more = Mehr zeigen
repeated = { $times }-mal
gone = Eine Aufgabe, deren Partie geändert oder gelöscht wurde
make = Link erstellen
searching = Alle guten Züge werden gesucht: { $done } von { $total }
none-holds = Eine tiefere Suche fand in diesen Aufgaben keinen klar besseren Zug. Wähle andere.
made = Der Link ist fertig.
left-out =
    { $count ->
        [one] 1 Aufgabe entfällt, weil eine tiefere Suche den Fehler nicht bestätigt hat.
       *[other] { $count } Aufgaben entfallen, weil eine tiefere Suche die Fehler nicht bestätigt hat.
    }

sets = Von dir gestellte Hausaufgaben
is-long = Dieser Link hat { $count } Zeichen, und manche Apps schneiden Links mit mehr als { $limit } ab. Mit weniger Aufgaben oder knapperen Hinweisen wird er kürzer.
copy-link = Link kopieren
open = Öffnen
worksheet = Arbeitsblatt
embed = Einbetten
embed-title = Diese Hausaufgabe einbetten
delete = Löschen
delete-warning = Damit verschwindet „{ $title }“ aus der Liste. Der Link funktioniert weiter und abgelegte Ergebnisse bleiben, spätere zählen aber nicht mehr als Training.

start = Starten
resume = Fortsetzen
overview = Alle Aufgaben
exercise = Aufgabe { $number }
solved = Gelöst
solved-with-hint = Mit Tipp gelöst
solved-after = Gelöst nach dem Versuch { $move }
unsolved-after = { $move } versucht, nicht gelöst
solved-after-line = { $line } gefunden, { $move } versucht und dann gelöst
unsolved-after-line = { $line } gefunden, dann { $move } versucht und nicht gelöst
gave-up = Lösung angesehen
not-answered = Nicht beantwortet
score =
    { $solved } von { $total } ohne Hilfe gelöst{ $left ->
        [0] .
       *[other] , { $left } nicht beantwortet.
    }
first-go = Es zählt dein erster Versuch.
hand-over = Als andere Person starten
hand-over-warning = Das löscht die Antworten auf diesem Gerät. Verschicke vorher den Ergebnislink.
send = Ergebnis senden
send-purpose = Schicke diesen Link deinem Trainer. Bis dahin verlässt nichts dieses Gerät.
your-name = Dein Name
result-link = Ergebnislink
copy-result = Ergebnislink kopieren
share-result = Teilen…
not-kept = Dieser Browser speichert deine Antworten nicht. Verschicke sie also, bevor du die Seite verlässt.
made-with = Erstellt mit <a>Blunderscope</a>, das aus deinen eigenen Fehlern Aufgaben macht.

print = Drucken
name-line = Name:
task = { side } spielte { $move }. Finde einen besseren Zug.
answers = Lösungen
