tools = Qué pasa al tocar una casilla o pulsar Intro en ella
move-pieces = Mover piezas
erase = Borrar
white-or-black-piece =
    { $piece ->
        [pawn] Peón
        [knight] Caballo
        [bishop] Alfil
        [rook] Torre
        [queen] Dama
       *[king] Rey
    } { piece-colour }
keys = En una casilla, escribe la letra inglesa de la pieza: <kbd>N</kbd> para el caballo blanco, <kbd>n</kbd> para el negro. <kbd>Supr</kbd> la vacía.
turn = Turno
to-move = Juegan { side-plural }
castling = Enroque
may-castle =
    { $kingside ->
        [yes] { side } O-O
       *[no] { side } O-O-O
    }
en-passant = Captura al paso
no-en-passant = Sin captura al paso
en-passant-on = Al paso en { $square }
start-position = Posición inicial
clear-board = Vaciar tablero
flip-board = Girar tablero
fen = FEN
mend-fen = Corrige el FEN o cambia el tablero.
use-position = Usar esta posición

legal = La posición es legal y juegan las { side-plural }.
checkmated = La posición es legal y las { side-plural } han recibido mate.
stalemated = La posición es legal y el rey { side-masculine } está ahogado.

no-kings = Cada bando necesita un rey.
no-king = Las { side-plural } no tienen rey.
kings = Las { side-plural } tienen { $count } reyes y solo pueden tener uno.
pawn-on-back-rank = Las { side-plural } tienen un peón en { $square }. No puede haber peones en la primera ni en la última fila.
pawns = Las { side-plural } tienen { $count } peones y solo pueden tener 8.
promoted =
    Las { side-plural } tienen { $count } { $piece ->
        [knight] caballos
        [rook] torres
       *[queen] damas
    } y { pawns-left }. { extra-pieces }
bishops =
    Las { side-plural } tienen { $count } alfiles de casillas { $light ->
        [yes] claras
       *[no] oscuras
    } y { pawns-left }. { extra-pieces }
pawns-left =
    { $pawns ->
        [one] 1 peón
       *[other] { $pawns } peones
    }
extra-pieces = Cada pieza de más tiene que ser un peón coronado, así que quita una pieza o un peón.
kings-touch = Los reyes no pueden estar juntos.
check-out-of-turn = { the-piece-capital } de { $square } da jaque a las { side-plural }, así que les tiene que tocar a ellas.
double-check = Las { side-plural } reciben jaque desde { $first } y desde { $second }, y ninguna jugada da esos dos jaques a la vez.
checks = Las { side-plural } reciben jaque de { $count } piezas, y una jugada da dos jaques como máximo.
impossible = Ninguna partida puede llegar a esta posición.
