from-side = Tablero, desde el lado de las { side-plural }
occupied-square = { $square }, { piece } { piece-colour }
can-move-here = { $square }, se puede mover aquí
in-check = { $square }, en jaque
promote-to = Coronar { piece }
promotion = Coronación

draw = Dibujar
draw-hint = Arrastra para trazar una flecha o toca dos veces una casilla para un círculo. Con el botón derecho puedes dibujar siempre.
colour = Color
brush-name =
    { $brush ->
       *[green] Verde
        [red] Rojo
        [blue] Azul
        [yellow] Amarillo
    }
drawn-arrow =
    flecha { $brush ->
       *[green] verde
        [red] roja
        [blue] azul
        [yellow] amarilla
    } de { $from } a { $to }
drawn-circle =
    círculo { $brush ->
       *[green] verde
        [red] rojo
        [blue] azul
        [yellow] amarillo
    } en { $square }
drawn = Dibujos en el tablero: { $shapes }.
drawing-from = { $square }, dibujando desde aquí

no-evaluation = Sin evaluación
level = La posición está igualada
ahead = Las { side-plural } tienen una ventaja de { $pawns }
mates-in = Las { side-plural } dan mate en { $moves }
has-won = Ganaron las { side-plural }

pawn-move =
    { $capture ->
        [yes] por { $to }
       *[no] { $to }
    }
pawn-move-from = { $from } { pawn-move }
piece-move = { piece } { pawn-move }
piece-move-from = { piece } { $from } { pawn-move }
promotes = { $move } corona { piece }
check = { $move }, jaque
checkmate = { $move }, jaque mate
castles-kingside = enroque corto
castles-queenside = enroque largo
