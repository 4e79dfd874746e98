title = Importar partidas
site = Sitio
source = Usuario, o dirección de partida o estudio
player = Usuario de uno de los jugadores
start = Importar
add-pgn = Añadir PGN
which-games = Qué partidas
new-games = Las nuevas
open-it = Abrirla
running = Importando…
progress = Importando
latest = Últimas { $count }
so-far = { $count } hasta ahora

no-lichess-player = En Lichess no hay ningún jugador llamado { $name }. Comprueba cómo se escribe.
no-game = { $site } no tiene ninguna partida en esa dirección.
gone = { $site } lo eliminó definitivamente.
refused = { $site } rechazó la solicitud.
no-games = { $name } no tiene partidas en { $site }.
not-their-game = Esa partida no está entre las de { $name }.
rate-limit = { $site } ha recibido demasiadas solicitudes. Espera { $seconds } s y vuelve a intentarlo.
cut-off = Se cortó la conexión con { $site }.
unreachable = No se pudo conectar con { $site }. Comprueba tu conexión.
unreadable = No se pudo leer la respuesta de { $site }.
status = { $site } tiene problemas (error { $status }).
no-chesscom-player =
    Chess.com no encontró a ningún jugador llamado { $name }. Si el nombre es correcto, el fallo es suyo:
    vuelve a intentarlo.
no-study = Lichess no tiene ningún estudio público en esa dirección.
no-moves = En esa dirección no hay jugadas de ajedrez estándar ni de Ajedrez 960.
offline = No tienes conexión. La necesitas para importar.
in-play = Esa partida aún se está jugando, y analizarla sería recibir ayuda. Ábrela cuando termine.
bot-game = Chess.com no facilita las partidas contra bots.
event = Chess.com no facilita las partidas de sus eventos.
broadcast = Eso es una transmisión entera. Indica la dirección de una de sus rondas o partidas.
other-page = Esa página de { $site } no es una partida, un estudio ni un perfil.
months =
    { $others ->
        [0] Chess.com no envió las partidas de { $month }.
        [one] Chess.com no envió las partidas de { $month } ni las de otro mes anterior.
       *[other] Chess.com no envió las partidas de { $month } ni las de { $others } meses anteriores.
    }
how-to-copy =
    { $site ->
        [lichess] También puedes pegar su PGN: en Lichess, abre el tablero de análisis de la partida, elige “Compartir y exportar” y copia el PGN.
       *[chesscom] También puedes pegar su PGN: en Chess.com, abre la partida, elige “Compartir” y luego “PGN”, y cópialo.
    }
