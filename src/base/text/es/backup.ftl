back-up = Crear copia
restore = Restaurar
export-pgn = Exportar PGN
writing = Creando el archivo…
written =
    { $count ->
        [one] 1 partida
       *[other] { $count } partidas
    }
restoring = Restaurando…
restoring-label = Restaurando
downloaded = El archivo descargado es { $name }.
restored =
    { $count ->
        [one] Se restauró 1 partida.
       *[other] Se restauraron { $count } partidas.
    }
new-games =
    { $count ->
        [one] Hay 1 partida nueva en esta biblioteca.
       *[other] Hay { $count } partidas nuevas en esta biblioteca.
    }
kept-unreadable =
    { $count ->
        [one] Un registro no se puede leer y se conserva tal cual: { $titles }.
       *[other] { $count } registros no se pueden leer y se conservan tal cual: { $titles }.
    }
exported-unreviewed =
    { $count ->
        [one] Un registro no se puede leer, así que el archivo incluye su partida original, sin revisión: { $titles }.
       *[other] { $count } registros no se pueden leer, así que el archivo incluye sus partidas originales, sin revisión: { $titles }.
    }
left-out =
    { $count ->
        [one] Un registro no contiene ninguna partida legible y se omite. Las copias de seguridad sí lo conservan.
       *[other] { $count } registros no contienen ninguna partida legible y se omiten. Las copias de seguridad sí los conservan.
    }
refused = { $cause } No se cambió nada.

unreadable = No se pudo leer ese archivo.
foreign = Este archivo no es una copia de seguridad de Blunderscope.
newer = Esta copia se creó con una versión más reciente de Blunderscope. Actualiza la aplicación y vuelve a intentarlo.
damaged = Esta copia de seguridad está dañada o incompleta.
too-large = Este archivo supera el límite de 1 GB de las copias de seguridad.
