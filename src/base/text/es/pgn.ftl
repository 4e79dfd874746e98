too-large = Este archivo supera el límite de 50 MB. Divídelo en archivos más pequeños.
no-game = No se encontró ninguna partida. Usa un archivo PGN o jugadas como 1. e4 e5 2. Cf3.

too-many-tags = Partida { $game }: supera el límite de { $count } campos, así que se omiten los últimos.
unknown-variant = Partida { $game }: no se admite la modalidad { $variant }, solo ajedrez estándar y Ajedrez 960.
bad-fen = Partida { $game }: no se puede usar el FEN “{ $fen }”, porque { fen-cause }.
stray-fen = Partida { $game }: no se puede usar el FEN “{ $fen }”, porque { fen-cause }; se usa la posición inicial normal.
bad-position = No se puede usar esta posición: { fen-cause }.
fen-cause =
    { $cause ->
        [variant] pertenece a otra modalidad de ajedrez
        [turn] el turno debe ser w o b
        [castling] los derechos de enroque deben escribirse como KQkq o con un guion
        [en-passant] el campo de captura al paso debe ser una casilla o un guion
        [counters] los contadores de jugadas deben ser números enteros
        [fields] debe tener ocho filas de ocho casillas y, como máximo, cinco campos más
        [kings] cada bando necesita exactamente un rey
        [pawn] hay un peón en la primera o en la última fila
        [opposite-check] el bando que no tiene el turno está en jaque
        [impossible-check] ninguna jugada pudo dar ese jaque
        [material] un bando tiene más piezas de las posibles en una partida
       *[impossible] la posición es imposible
    }

place =
    { $side ->
        [white] Partida { $game }, jugada { $move }
       *[black] Partida { $game }, jugada { $move } de las negras
    }
illegal = { $at }: { $written } no es legal aquí.
after-checkmate = { $at }: { $written } no es legal después del mate.
unknown-letter = { $at }: { $written } no corresponde a ninguna pieza en el idioma de esta partida.
no-promotion = { $at }: { $written } no indica en qué pieza se convierte el peón.
ambiguous = { $at }: { $written } es ambigua: puede ser { $one } o { $other }.
two-languages = { $at }: { $written } es una jugada en { $one } y otra en { $other }; usa K, Q, R, B y N.
null-move = { $at }: { $written } es una jugada nula, y no se puede hacer estando en jaque.
not-a-move = { $at }: { $written } no es una jugada.
unclosed = { $at }: el paréntesis o la llave de “{ $written }” no se cierra.
too-long = { $at }: la partida supera el límite de { $plies } medias jugadas, así que se corta aquí.
too-much-text = { $at }: la partida tiene demasiado texto, así que se corta aquí.
too-deep = { $at }: se omiten las variantes anidadas a más de { $depth } niveles.
language =
    { $code ->
       *[en] inglés
        [de] alemán
        [fr] francés
        [es] español
        [pt] portugués
        [nl] neerlandés
        [pl] polaco
        [cs] checo
        [hu] húngaro
        [ro] rumano
        [fi] finés
        [is] islandés
        [et] estonio
        [tr] turco
        [ru] ruso
        [uk] ucraniano
    }
