tools = Was Tippen oder die Eingabetaste auf einem Feld bewirkt
move-pieces = Verschieben
erase = Entfernen
white-or-black-piece =
    { $side ->
        [white] Weiße{ adjective-ending } { piece }
       *[black] Schwarze{ adjective-ending } { piece }
    }
keys = Drücke auf einem Feld den englischen Figurenbuchstaben: <kbd>N</kbd> für einen weißen Springer, <kbd>n</kbd> für einen schwarzen. <kbd>Entf</kbd> leert das Feld.
turn = Am Zug
to-move = { side } am Zug
castling = Rochade
may-castle =
    { $kingside ->
        [yes] { side } O-O
       *[no] { side } O-O-O
    }
en-passant = En passant
no-en-passant = Kein en passant
en-passant-on = En passant auf { $square }
start-position = Grundstellung
clear-board = Brett leeren
flip-board = Brett drehen
fen = FEN
mend-fen = Korrigiere die FEN oder ändere das Brett.
use-position = Stellung übernehmen

legal = Die Stellung ist legal, { side } ist am Zug.
checkmated = Die Stellung ist legal, { side } ist matt.
stalemated = Die Stellung ist legal, { side } ist patt.

no-kings = Jede Seite braucht einen König.
no-king = { side } hat keinen König.
kings = { side } hat { $count } Könige, erlaubt ist nur einer.
pawn-on-back-rank = { side } hat einen Bauern auf { $square }. Auf der ersten und der letzten Reihe kann kein Bauer stehen.
pawns = { side } hat { $count } Bauern, erlaubt sind nur 8.
promoted =
    { side } hat { $count } { $piece ->
        [knight] Springer
        [rook] Türme
       *[queen] Damen
    } und { pawns-left }. { extra-pieces }
bishops =
    { side } hat { $count } { $light ->
        [yes] weißfeldrige
       *[no] schwarzfeldrige
    } Läufer und { pawns-left }. { extra-pieces }
pawns-left =
    { $pawns ->
        [one] einen Bauern
       *[other] { $pawns } Bauern
    }
extra-pieces = Jede zusätzliche Figur muss ein umgewandelter Bauer sein. Entferne also eine Figur oder einen Bauern.
kings-touch = Die Könige dürfen nicht nebeneinander stehen.
check-out-of-turn = { side } steht durch { piece-accusative } auf { $square } im Schach, also muss { side } am Zug sein.
double-check = { side } steht von { $first } und von { $second } aus im Schach, und kein Zug gibt diese beiden Schachs zugleich.
checks = { side } steht durch { $count } Figuren im Schach, ein Zug gibt aber höchstens zwei Schachs.
impossible = Diese Stellung kann in keiner Partie entstehen.
