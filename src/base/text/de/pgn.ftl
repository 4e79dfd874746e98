too-large = Diese Datei überschreitet die Grenze von 50 MB. Teile sie in kleinere Dateien auf.
no-game = Keine Partie gefunden. Gib eine PGN-Datei an oder Züge wie 1. e4 e5 2. Nf3.

too-many-tags = Partie { $game }: Sie hat mehr als die erlaubten { $count } Tags, die weiteren werden ausgelassen.
unknown-variant = Partie { $game }: Die Schachvariante { $variant } wird nicht unterstützt, nur Normalschach und Schach960.
bad-fen = Partie { $game }: Die FEN „{ $fen }“ ist nicht verwendbar, denn { fen-cause }.
stray-fen = Partie { $game }: Die FEN „{ $fen }“ ist nicht verwendbar, denn { fen-cause }; es gilt die Grundstellung.
bad-position = Diese Stellung ist nicht verwendbar, denn { fen-cause }.
fen-cause =
    { $cause ->
        [variant] sie gehört zu einer Schachvariante
        [turn] die Seite am Zug muss w oder b sein
        [castling] die Rochaderechte müssen die Form KQkq haben oder ein Strich sein
        [en-passant] die En-passant-Angabe muss ein Feld oder ein Strich sein
        [counters] die Zugzähler müssen ganze Zahlen sein
        [fields] sie muss aus acht Reihen zu acht Feldern und höchstens fünf weiteren Angaben bestehen
        [kings] jede Seite braucht genau einen König
        [pawn] ein Bauer steht auf der ersten oder letzten Reihe
        [opposite-check] die Seite, die nicht am Zug ist, steht im Schach
        [impossible-check] kein Zug kann dieses Schach gegeben haben
        [material] eine Seite hat mehr Figuren, als in einer Partie möglich sind
       *[impossible] sie kann in keiner Partie entstehen
    }

place =
    { $side ->
        [white] Partie { $game }, Zug { $move }
       *[black] Partie { $game }, Zug { $move } von Schwarz
    }
illegal = { $at }: { $written } ist hier nicht legal.
after-checkmate = { $at }: { $written } ist nach dem Matt nicht legal.
unknown-letter = { $at }: { $written } nennt in der Sprache dieser Partie keine Figur.
no-promotion = { $at }: { $written } sagt nicht, in welche Figur der Bauer umgewandelt wird.
ambiguous = { $at }: { $written } ist mehrdeutig: Gemeint sein kann { $one } oder { $other }.
two-languages = { $at }: { $written } ist auf { $one } ein anderer Zug als auf { $other }; schreibe K, Q, R, B und N.
null-move = { $at }: { $written } ist ein Nullzug, und wer im Schach steht, kann keinen machen.
not-a-move = { $at }: { $written } ist kein Zug.
unclosed = { $at }: Die Klammer bei „{ $written }“ wird nie geschlossen.
too-long = { $at }: Die Partie ist länger als die erlaubten { $plies } Halbzüge und endet daher hier.
too-much-text = { $at }: Die Partie enthält zu viel Text und endet daher hier.
too-deep = { $at }: Varianten, die tiefer als { $depth } Ebenen verschachtelt sind, werden ausgelassen.
language =
    { $code ->
       *[en] Englisch
        [de] Deutsch
        [fr] Französisch
        [es] Spanisch
        [pt] Portugiesisch
        [nl] Niederländisch
        [pl] Polnisch
        [cs] Tschechisch
        [hu] Ungarisch
        [ro] Rumänisch
        [fi] Finnisch
        [is] Isländisch
        [et] Estnisch
        [tr] Türkisch
        [ru] Russisch
        [uk] Ukrainisch
    }
