mate =
    { $pattern ->
        [backRankMate] el mate del pasillo
        [smotheredMate] el mate de la coz
        [anastasiaMate] el mate de Anastasia
        [arabianMate] el mate árabe
        [hookMate] el mate del gancho
        [bodenMate] el mate de Boden
        [doubleBishopMate] un mate con los dos alfiles
        [dovetailMate] el mate de Cozio
       *[none] un mate
    }
line-or-start =
    { $whole ->
        [yes] { $line }
       *[no] la línea empieza con { $line }
    }
mate-in =
    { $kind ->
        [misses] Deja escapar { mate } en { $moves }: { line-or-start }.
        [ignored-threat] Ignora la amenaza y permite { mate } en { $moves }: { line-or-start }.
       *[allows] Permite { mate } en { $moves }: { line-or-start }.
    }
mate-by-tactic =
    { $kind ->
        [misses] Deja escapar { mate } en { $moves }, { $tactic }: { line-or-start }.
       *[allows] Permite { mate } en { $moves }, { $tactic }: { line-or-start }.
    }
unguards-mate = { the-piece-capital } deja de controlar { $square } y permite { mate } en { $moves }: { line-or-start }.

line-wins = { $line } gana { $amount }
loses-piece =
    { $means ->
        [ignored-threat] Ignora la amenaza sobre { placed-piece }: { line-wins }.
        [attacked-square] { the-piece-capital } va a una casilla atacada: { line-wins }.
        [undefended] Deja sin defensa { placed-piece }: { line-wins }.
        [outnumbered] Deja { placed-piece } sin suficientes defensores: { line-wins }.
        [trapped] Permite al rival atrapar { placed-piece }: { line-wins }.
       *[taken] Permite al rival capturar { placed-piece }: { line-wins }.
    }
unguards-piece = { the-piece-capital } deja de defender { first-target }: { line-wins }.
miscounts = Calcula mal los cambios en { $square }: { line-wins }.
allows-tactic =
    { $how ->
        [ignored-threat] Ignora { $tactic }: { line-wins }.
        [later] Permite una combinación { $tactic }: { line-wins }.
       *[now] Permite { $tactic }: { line-wins }.
    }
unguards-tactic = { the-piece-capital } deja de controlar { $square } y permite { $tactic }: { line-wins }.
allows-promotion = Permite al rival coronar un peón: { line-promotes }.
line-promotes =
    { $line } lo consigue { $moves ->
        [1] de inmediato
       *[other] en { $moves } jugadas
    }
loses-material = Pierde material: { $line } gana { $amount }{ within }.
within =
    { $moves ->
        [1] { "" }
       *[other] { " " }en { $moves } jugadas
    }

misses-piece =
    { $means ->
        [undefended] Pasa por alto que { placed-piece } está sin defensa: { line-wins }.
        [outnumbered] Pasa por alto que { placed-piece } no tiene suficientes defensores: { line-wins }.
        [trapped] Pasa por alto que se puede atrapar { placed-piece }: { line-wins }.
       *[taken] Pasa por alto que se puede capturar { placed-piece }: { line-wins }.
    }
misses-recapture = Faltó recapturar { placed-piece } con { $line }.
misses-tactic =
    { $how ->
        [later] Deja escapar una combinación { $tactic }: { line-wins }.
       *[now] Deja escapar { $tactic }: { line-wins }.
    }
misses-promotion = Deja escapar la ocasión de coronar un peón: { line-promotes }.
misses-material = Deja escapar una ganancia de material: { $line } gana { $amount }{ within }.

weakness =
    { $weakness ->
        [checks] expone al rey { side-masculine } a una serie de jaques
        [shelter] deja al rey { side-masculine } con pocos peones que lo cubran
        [uncastled] deja al rey { side-masculine } en el centro, sin poder enrocar
        [opposition] deja al rey { side-masculine } sin la oposición y lo obliga a ceder el paso
        [passed-pawn] deja a las { side-plural } ante un nuevo peón pasado en { $square }
        [advanced-pawn] deja a las { side-plural } ante un peón pasado en { $square }
        [seventh-rank] deja a las { side-plural } ante una torre en séptima, en { $square }
        [shut-in] deja { the-piece } { piece-colour } encerrad{ piece-ending } en { $square }
        [trade] cambia { $piece ->
            [queen] las damas
           *[rook] un par de torres
        } cuando las { side-plural } tienen menos material
        [bishop-pair] deja a las { side-plural } sin la pareja de alfiles
        [isolated] deja a las { side-plural } con un peón aislado en { $square }
        [doubled] deja a las { side-plural } con peones doblados en la columna { $file }
        [outpost] deja a las { side-plural } ante un caballo en { $square } que ningún peón puede expulsar
        [invasion] deja que { $piece ->
            [rook] una
            [queen] la
            [king] el
           *[knight] un
        } { piece } entre por { $square } en la posición de las { side-plural }
        [space] deja a las { side-plural } con poco espacio ante un peón en { $square }
        [development] deja a las { side-plural } con retraso en el desarrollo
       *[passive-king] deja a las { side-plural } con el rey más pasivo
    }
weakens-now = Esto { weakness }, y { $reply }.
weakens-before = Esto { weakness }, y la mejor respuesta es { $line }.
weakens =
    { $whole ->
        [yes] Permite { $line }, que { weakness }.
       *[no] Permite { $line }, inicio de una línea que { weakness }.
    }
misses-weakness =
    { $whole ->
        [yes] Pasa por alto { $line }, que { weakness }.
       *[no] Pasa por alto { $line }, inicio de una línea que { weakness }.
    }
loses-time = Pierde un tiempo: { $line } expulsa enseguida { placed-piece }.
misses-time = Pasa por alto una ganancia de tiempo: { $line } expulsa { placed-piece }.

stalemate = Rey ahogado: las { side-plural } no tienen jugadas legales, y una partida ganada acaba en tablas.
allows-stalemate = Permite que una partida ganada acabe en ahogado: { line-or-start }.
repetition = Repite la posición por tercera vez y deja escapar la victoria.
allows-repetition = Permite que las { side-plural } se salven con tablas por repetición: { line-or-start }.
allows-pawn-ending = Permite al rival pasar a un final de peones que las { side-plural } deberían perder: { line-or-start }.
misses-pawn-ending = Deja escapar el paso a un final de peones que las { side-plural } deberían ganar: { line-or-start }.

reply = La mejor respuesta es { $move }.
instead-mates = Era mejor { $move }, con mate en { $moves }.
avoids = Era mejor { $move }, que lo evita.
better-move = Era mejor { $move }.
no-better-move =
    Las opciones de ganar de las { side-plural } caen del { $from } % al { $to } %,
    aunque el motor no encontró ninguna jugada mejor.

played-at-once = Se jugó al instante, con { $left } en el reloj.
played-quickly = Se jugó en { $spent }, con { $left } en el reloj.
time-trouble = Se jugó en apuros de tiempo, con { $left } en el reloj.
seconds =
    { $count ->
        [0] menos de un segundo
        [one] 1 segundo
       *[other] { $count } segundos
    }
minutes = { $count } minutos
hours = { $count } horas

first-target =
    { $first ->
        [pawn] el peón de { $first-square }
        [knight] el caballo de { $first-square }
        [bishop] el alfil de { $first-square }
        [rook] la torre de { $first-square }
        [queen] la dama de { $first-square }
       *[king] el rey
    }
second-target =
    { $second ->
        [pawn] el peón de { $target }
        [knight] el caballo de { $target }
        [bishop] el alfil de { $target }
        [rook] la torre de { $target }
        [queen] la dama de { $target }
       *[king] el rey
    }
forker =
    { $by ->
        [pawn] peón
        [knight] caballo
        [bishop] alfil
        [rook] torre
        [queen] dama
       *[king] rey
    }
tactic =
    { $form ->
        [with] con{ " " }
        [threat] la amenaza de{ " " }
       *[object] { "" }
    }{ $theme ->
        [fork] un ataque doble de { forker } sobre { placed-piece } y { second-target }
        [pin] una clavada { of-placed-piece } contra { second-target }
        [skewer] una enfilada sobre { placed-piece } y { second-target }
        [discoveredCheck] un jaque a la descubierta { of-placed-piece }
        [discoveredAttack] un ataque a la descubierta sobre { placed-piece }
        [mateThreat] una amenaza de mate en { $target }
        [trap] { $form ->
            [threat] atrapar { placed-piece }
           *[object] el encierro { of-placed-piece }
        }
        [doubleCheck] un jaque doble
        [zugzwang] un zugzwang, en el que toda jugada pierde algo
        [attraction] la atracción { of-the-piece } a { $square }
        [intermezzo] una jugada intermedia antes de recapturar en { $target }
        [deflection] la desviación { of-placed-piece }, que defiende { $target }
        [capturingDefender] la eliminación { of-placed-piece }, que defiende { $target }
        [interference] una interferencia entre { placed-piece } y la casilla { $target }
        [clearance] un despeje para { placed-piece }
       *[xRayAttack] un ataque de rayos X { of-placed-piece } sobre { $target }
    }

pieces =
    { $piece ->
        [pawn] { $count ->
            [1] un peón
            [2] dos peones
            [3] tres peones
           *[other] { $count } peones
        }
        [knight] { $count ->
            [1] un caballo
            [2] dos caballos
            [3] tres caballos
           *[other] { $count } caballos
        }
        [bishop] { $count ->
            [1] un alfil
            [2] dos alfiles
            [3] tres alfiles
           *[other] { $count } alfiles
        }
        [rook] { $count ->
            [1] una torre
            [2] dos torres
            [3] tres torres
           *[other] { $count } torres
        }
        [queen] { $count ->
            [1] la dama
            [2] dos damas
            [3] tres damas
           *[other] { $count } damas
        }
       *[minor] { $count ->
            [1] una pieza
            [2] dos piezas
            [3] tres piezas
           *[other] { $count } piezas
        }
    }
list = { $first } y { $last }
trade = { $won } por { $given }
the-exchange = la calidad
