title =
    { $count ->
        [one] No se puede leer 1 partida guardada
       *[other] No se pueden leer { $count } partidas guardadas
    }
kept = Lo que no se puede leer se conserva tal cual, también en las copias de seguridad. No afecta a tus otras partidas.
unnamed = Una partida sin nombre
newer = Se guardó con una versión más reciente de Blunderscope. Actualiza la aplicación para abrirla.
damaged = Sus datos guardados están dañados. Vuelve a añadir la partida para revisarla.
download = Descargar
download-label = Descargar el registro de { $title }
delete = Eliminar
delete-label = Eliminar { $title }
settings = No se pudieron leer tus nombres guardados. Se conservan tal cual, también en las copias de seguridad. Vuelve a escribirlos aquí.
