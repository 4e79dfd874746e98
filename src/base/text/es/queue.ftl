review-all = Revisar todas
stop = Detener
games-reviewed = Partidas revisadas
purpose = El motor encuentra los errores y sus causas.
in-another-tab = Otra pestaña se está encargando.
estimating = Calculando el tiempo restante…
waiting =
    { $count ->
        [one] 1 partida por revisar
       *[other] { $count } partidas por revisar
    }
progress =
    { $total ->
        [one] Partidas revisadas: { $done } de 1
       *[other] Partidas revisadas: { $done } de { $total }
    }
finished = Todas las partidas están revisadas. <a>Practica con tus errores</a> o <a>mira qué te sale más caro</a>.
keep-screen-on = Mantener la pantalla encendida
may-sleep = La revisión se pausa cuando se apaga la pantalla.
cannot-keep-on = Este navegador no mantiene la pantalla encendida, y la revisión se pausa cuando se apaga.
