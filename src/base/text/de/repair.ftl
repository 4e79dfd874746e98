unplayable = { $move } ist nicht möglich.
false-sign =
    { $sign ->
        [capture] { $move } ist als Schlagzug notiert, schlägt aber nichts.
        [check] { $move } ist als Schach notiert, gibt aber keines.
       *[mate] { $move } ist als Matt notiert, ist aber nur ein Schach.
    }

instead = { $move } statt { $written }
swap = Umstellen zu { $first } und { $last }
add = { $move } einfügen
add-pair = { $first } und { $last } einfügen
remove = { $moves } entfernen
keep = { $move } behalten
runs-to-end = Der Rest ist legal
runs-to = Legal bis Zug { $number }
end-here = Partie beim Fehler beenden

title = Korrektur
question = Was wurde gespielt?
withheld = Bis du antwortest, endet die Analyse vor { $move }.
made = Korrigiert: { $repair }.
undo = Korrektur zurücknehmen
replace = Zug ersetzen
play-true-move = Spiele den Zug, der wirklich geschah. Die späteren Züge bleiben erhalten.
