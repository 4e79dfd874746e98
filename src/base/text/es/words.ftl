chess960 = Ajedrez 960
white = Blancas
black = Negras
side =
    { $side ->
        [white] { white }
       *[black] { black }
    }
side-plural =
    { $side ->
        [white] blancas
       *[black] negras
    }
side-masculine =
    { $side ->
        [white] blanco
       *[black] negro
    }
piece =
    { $piece ->
        [pawn] peón
        [knight] caballo
        [bishop] alfil
        [rook] torre
        [queen] dama
       *[king] rey
    }
piece-ending =
    { $piece ->
        [rook] a
        [queen] a
       *[king] o
    }
piece-colour =
    { $side ->
        [white] blanc{ piece-ending }
       *[black] negr{ piece-ending }
    }
the-piece =
    { $piece ->
        [rook] la
        [queen] la
       *[king] el
    } { piece }
the-piece-capital =
    { $piece ->
        [rook] La
        [queen] La
       *[king] El
    } { piece }
of-the-piece =
    { $piece ->
        [rook] de la
        [queen] de la
       *[king] del
    } { piece }
placed-piece =
    { $piece ->
        [pawn] el peón de { $square }
        [knight] el caballo de { $square }
        [bishop] el alfil de { $square }
        [rook] la torre de { $square }
        [queen] la dama de { $square }
       *[king] el rey
    }
of-placed-piece =
    { $piece ->
        [pawn] del peón de { $square }
        [knight] del caballo de { $square }
        [bishop] del alfil de { $square }
        [rook] de la torre de { $square }
        [queen] de la dama de { $square }
       *[king] del rey
    }

best = Mejor
excellent = Excelente
good = Buena
inaccuracy = Imprecisión
mistake = Error
blunder = Error grave
book = Teoría
forced = Forzada
brilliant = Brillante
great = Genial
miss = Omisión
label =
    { $label ->
        [best] { best }
        [excellent] { excellent }
        [good] { good }
        [inaccuracy] { inaccuracy }
        [mistake] { mistake }
        [blunder] { blunder }
        [book] { book }
        [forced] { forced }
        [brilliant] { brilliant }
        [great] { great }
       *[miss] { miss }
    }
counted-moves =
    { $label ->
        [best] { $count ->
            [one] 1 mejor jugada
           *[other] { $count } mejores jugadas
        }
        [excellent] { $count ->
            [one] 1 jugada excelente
           *[other] { $count } jugadas excelentes
        }
        [good] { $count ->
            [one] 1 jugada buena
           *[other] { $count } jugadas buenas
        }
        [inaccuracy] { $count ->
            [one] 1 imprecisión
           *[other] { $count } imprecisiones
        }
        [mistake] { $count ->
            [one] 1 error
           *[other] { $count } errores
        }
       *[blunder] { $count ->
            [one] 1 error grave
           *[other] { $count } errores graves
        }
    }

opening = Apertura
middlegame = Medio juego
endgame = Final
