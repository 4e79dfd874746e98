share = Teilen
this-game = Diese Partie
this-position = Diese Stellung
as-a-file = Als Datei
copy-fen = FEN kopieren
download-pgn = PGN speichern
download-json = JSON speichern
writing = Datei wird erstellt
copy-link = Link kopieren
copy-embed-code = Einbettungscode kopieren
embed-options = Einbettung anpassen…
download-image = Bild speichern
download-diagram = Diagramm speichern

dismiss = Schließen
link-copied = Link kopiert.
code-copied = Einbettungscode kopiert. Die Partie öffnet sich bei dem Zug, der gerade auf dem Brett steht.
fen-copied = FEN kopiert.
picture-saved = Bild heruntergeladen.
games-saved =
    { $count ->
        [one] Partie heruntergeladen.
       *[other] { $count } Partien heruntergeladen.
    }
unfinished = Die Analyse ist nicht abgeschlossen, Einstufungen können also fehlen oder sich noch ändern.
unreviewed = Sie ist nicht analysiert und hat daher weder Einstufungen noch Begründungen.
some-unfinished = Bei { $count } davon ist die Analyse nicht abgeschlossen, Einstufungen können also fehlen oder sich noch ändern.
some-unreviewed =
    { $count ->
        [one] 1 davon ist nicht analysiert und hat daher weder Einstufungen noch Begründungen.
       *[other] { $count } davon sind nicht analysiert und haben daher weder Einstufungen noch Begründungen.
    } Eine Partie wird analysiert, wenn du sie öffnest.
link-is-long = Der Link hat { $count } Zeichen, und manche Chats und Foren schneiden Links mit mehr als { $limit } ab.
short-link-omits = Was im Kurzlink fehlt: { $parts }.
copy-short-link = Kurzlink kopieren
short-link-copied = Kurzlink kopiert.

embed-title = Diese Analyse einbetten
the-start = Partieanfang
starting-move = Startzug
this-variation = Diese Variante
at-the-bottom = Unten spielt
caption = Beschriftung
hide-engine = Text der Engine ausblenden

make-a-puzzle = Rätsel erstellen
puzzle-title = Ein Rätsel einbetten
position = Stellung
before-move = Vor { $move }
after-move = Nach { $move }
finding-solutions = Alle Züge werden gesucht, die etwa so gut sind wie der beste…
no-move-left = In dieser Stellung gibt es keinen legalen Zug, sie taugt also nicht als Rätsel.
answer = Lösung
as-played = Gespielt: { $move }
engines-move = Engine: { $move }
accepts = Als Lösung gilt: { $moves }.
much-worse = Die Engine hält { $move } für viel schlechter als { $best }.
copy-puzzle-link = Link zum Rätsel kopieren
