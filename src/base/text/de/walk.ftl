verdict = Fazit und Schlüsselmomente
start =
    { $yours ->
        [yes] { $count ->
            [one] Zu deinem Schlüsselmoment
           *[other] Deine { $count } Schlüsselmomente
        }
       *[no] Schlüsselmomente von { side }
    }
place = { $number } von { $count }
a-mark =
    { $label ->
        [inaccuracy] eine Ungenauigkeit
        [mistake] ein Fehler
       *[blunder] ein Patzer
    }
question = Hier war { $move } { a-mark }. Spiele auf dem Brett einen besseren Zug.
found = Ja: { $move } ist der beste Zug.
as-good = Ja: { $move } ist auch gut.
same = { $move } ist der Partiezug.
marked = Nicht { $move }: Das ist { a-mark }.
back-to-question = Zurück zur Frage
see-why = Warum?
show-answer = Lösung zeigen
next = Nächster Moment
finish = Fertig
end = Durchgang beenden
mistakes-of = Nächster Fehler von
both-sides = beiden Seiten
