result = { $title }: { $headline }
heading = Wie schlimm war der Zug?
intro = Gib die Zahlen ein oder <a>analysiere eine Partie</a>, dann werden sie für dich eingetragen.
open-in-full = In Blunderscope öffnen
examples = Beispiele
questions = Häufige Fragen
copy-link = Link kopieren
copy-result = Ergebnis kopieren
reset = Zurücksetzen
download-image = Bild speichern
embed = Einbetten
embed-title = Diesen Rechner einbetten
waiting = Es fehlen noch gültige Eingaben.
evaluation-before = Bewertung vorher
evaluation-after = Bewertung nachher
flip-before = ± Vorzeichen vor dem Zug umkehren
flip-after = ± Vorzeichen nach dem Zug umkehren
working = Der Rechenweg

choose = Rechner
short-name =
    { $tool ->
        [impact] Tragweite
        [accuracy] Genauigkeit
       *[classify] Einstufung
    }
from-position = Aus einer Stellung
to-impact = Tragweite des Zuges
to-label = Zug von { side } einstufen

enter-eval = Bauern (1,5; −0,8) oder Matt (#3).
enter-minutes = Minuten (5) oder Uhrstand (2:30).
eval-too-large = Bauern von −9999 bis 9999 eingeben.
enter-stage = Zahl von 0 bis 1 eingeben, etwa 0,7.
enter-rating = Ganze Zahl von 100 bis 4000 eingeben.
enter-count = Ganze Zahl ab 0 eingeben.
like-centipawns = Gilt als Bauern. Für Centipawns: { $pawns }.
rounded = Gilt als { $eval }: ganze Centipawns.
