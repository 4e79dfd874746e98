purpose = Sieh, wo eine Partie gekippt ist und was jeder Zug gekostet hat. Sie bleibt auf deinem Gerät.
game = Partie
search-and-saving = Suche und Speichern
summary = Überblick
close-game = Partie schließen

paste-another = Andere Partie einfügen
choose-file = Datei wählen
or-drop = Du kannst auch Dateien hierher ziehen: PGN, ZIP oder den Export einer der beiden Websites.
classics = Oder sieh dir die Analyse eines Klassikers an
paste = Füge den Link, die PGN oder die Züge einer Partie ein, oder gib deinen Benutzernamen bei Lichess oder Chess.com ein
opened = { $game } geöffnet. Mit den Pfeiltasten links und rechts spielst du die Partie nach.

reading = Datei wird gelesen
none-found = Keine passende Partie
search = Partien durchsuchen
search-hint = Spieler, Turnier, Eröffnung, Datum
read-so-far = Wird gelesen: bisher { counted-games }
show-more = Mehr zeigen (noch { $count })
game-number = Partie { $number } von { $total }
previous-game = Vorherige Partie
next-game = Nächste Partie
found = { $count } gefunden

engine = Engine
progress = Fortschritt der Analyse
scoring = Züge werden bewertet…
finding-better-moves = Bessere Züge werden gesucht…
refining = Vorläufig, wird verfeinert…
stopped = Vorzeitig angehalten.
scores-kept = Die bisherigen Bewertungen bleiben erhalten.
from-link = Bewertungen aus dem Link.
from-file = Bewertungen aus der Datei.
search-all = Alle Züge prüfen
scored-by = Bewertet von { $engine }.
resume = Fortsetzen
