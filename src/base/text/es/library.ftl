reading-older = Leyendo las partidas más antiguas…
games = Partidas
show-more = Ver más
no-games = Aún no hay partidas
search = Buscar en la biblioteca
search-hint = Jugador, apertura…
any-result = Cualquier resultado
your-result = Tu resultado
sort = Ordenar
newest-first = Más recientes
oldest-first = Más antiguas
most-accurate = Más precisas
least-accurate = Menos precisas
most-blunders = Más errores graves
count =
    { $count ->
        [one] 1 partida
       *[other] { $count } partidas
    }
found =
    { $count } de { $all ->
        [one] 1 partida
       *[other] { $all } partidas
    }
welcome =
    Importa tus partidas o <a>revisa una</a>. Se guardan en este dispositivo, y tus errores
    se convierten en ejercicios.

won = Victoria
drawn = Tablas
lost = Derrota
delete = Eliminar
accuracy = Precisión
not-reviewed = Sin revisar
delete-game = Eliminar { $game }

storage = Almacenamiento
is-kept = El navegador conserva la biblioteca hasta que la borres.
may-be-cleared = El navegador puede borrar la biblioteca para liberar espacio, así que crea una copia de vez en cuando.
keeping-refused = El navegador no garantiza conservarla. Instala la aplicación y crea una copia.
ask-to-keep = Pedir al navegador que la conserve
separate-on-ios =
    En iPhone y iPad, la aplicación instalada no comparte la biblioteca con Safari. Traslada la tuya con una
    copia de seguridad.
space-used = Blunderscope ocupa { $megabytes } MB en este dispositivo.

reading = Leyendo tus partidas…
no-own-games = Ninguna partida guardada figura con uno de estos nombres.
start = Empieza con tus partidas
how-to-start = Impórtalas de Lichess o Chess.com, o añade un archivo PGN. Se quedan en este dispositivo.
none-reviewed = Tus partidas aún no están revisadas
how-to-review = “Revisar todas”, en la biblioteca, encuentra los errores que contienen.
open = Abrir la biblioteca
unreviewed =
    { $count ->
        [one]
            El motor no ha visto 1 de tus partidas, así que faltan sus errores o las causas de estos.
            <a>Revísala en la biblioteca</a>.
       *[other]
            El motor no ha visto { $count } de tus partidas, así que faltan sus errores o las causas de estos.
            <a>Revísalas en la biblioteca</a>.
    }
