expected = Indica un nombre de usuario o la dirección de una partida, un perfil, un estudio o una transmisión.
needs-player = Chess.com solo encuentra una partida por sus jugadores. Indica el nombre de uno de los dos.
chesscom-delay = Chess.com puede tardar hasta un día en mostrar una partida.
cancelled = Se canceló la importación.
name-adopted = { $name } cuenta ahora como nombre tuyo.
more-problems = Ábrelo en “Revisión” para ver { $count } más.
added =
    { $count ->
        [0] No hay partidas nuevas.
        [one] Se añadió 1 partida.
       *[other] Se añadieron { $count } partidas.
    }
corrected =
    { $count ->
        [one] Se corrigió 1 partida con una jugada mal anotada.
       *[other] Se corrigieron { $count } partidas con una jugada mal anotada.
    }
known =
    { $count ->
        [one] 1 partida ya estaba en la biblioteca.
       *[other] { $count } partidas ya estaban en la biblioteca.
    }
skipped =
    { $count ->
        [one] Se omitió 1 partida de otra modalidad, sin jugadas, contra el entrenador o aún en juego.
       *[other] Se omitieron { $count } partidas de otra modalidad, sin jugadas, contra el entrenador o aún en juego.
    }
