share = Compartir
this-game = Esta partida
this-position = Esta posición
as-a-file = Como archivo
copy-fen = Copiar FEN
download-pgn = Descargar PGN
download-json = Descargar JSON
writing = Creando el archivo
copy-link = Copiar enlace
copy-embed-code = Copiar código
embed-options = Opciones de inserción…
download-image = Descargar imagen
download-diagram = Descargar diagrama

dismiss = Cerrar
link-copied = Enlace copiado.
code-copied = Código de inserción copiado. Se abre en la jugada que está en el tablero.
fen-copied = FEN copiado.
picture-saved = Imagen descargada.
games-saved =
    { $count ->
        [one] Partida descargada.
       *[other] { $count } partidas descargadas.
    }
unfinished = La revisión no ha terminado, así que algunas etiquetas pueden faltar o cambiar.
unreviewed = No está revisada, así que no tiene etiquetas ni explicaciones.
some-unfinished =
    { $count ->
        [one] La revisión de 1 partida no ha terminado, así que algunas etiquetas pueden faltar o cambiar.
       *[other] Las revisiones de { $count } partidas no han terminado, así que algunas etiquetas pueden faltar o cambiar.
    }
some-unreviewed =
    { $count ->
        [one] 1 partida no está revisada, así que no tiene etiquetas ni explicaciones. Las partidas se revisan al abrirlas.
       *[other] { $count } partidas no están revisadas, así que no tienen etiquetas ni explicaciones. Las partidas se revisan al abrirlas.
    }
link-is-long = El enlace tiene { $count } caracteres, y algunos chats y foros cortan los de más de { $limit }.
short-link-omits = El enlace corto omite: { $parts }.
copy-short-link = Copiar enlace corto
short-link-copied = Enlace corto copiado.

embed-title = Insertar esta revisión
the-start = El inicio
starting-move = Jugada inicial
this-variation = Esta variante
at-the-bottom = Bando de abajo
caption = Leyenda
hide-engine = Ocultar el texto del motor

make-a-puzzle = Crear un problema
puzzle-title = Insertar un problema
position = Posición
before-move = Antes de { $move }
after-move = Tras { $move }
finding-solutions = Buscando todas las jugadas casi tan buenas como la mejor…
no-move-left = En esta posición no hay jugadas legales, así que no sirve como problema.
answer = Solución
as-played = Se jugó: { $move }
engines-move = Motor: { $move }
accepts = El problema acepta { $moves }.
much-worse = Para el motor, { $move } es mucho peor que { $best }.
copy-puzzle-link = Copiar enlace del problema
