field = Una partida, su dirección o un nombre de usuario
prompt = Partida, enlace o usuario
open = Revisar
my-last-game =
    { $site ->
        [lichess] Mi última partida: { $name } en Lichess
       *[chesscom] Mi última partida: { $name } en Chess.com
    }
last-game = Mi última partida
my-games = Mis partidas
other-address =
    No se encontró ninguna partida en esa dirección. Solo se pueden obtener partidas, estudios y jugadores de
    Lichess y Chess.com. Si es de otro sitio, copia el PGN de la partida y pégalo aquí.
asks-only = Las direcciones y los nombres se consultan en Lichess o Chess.com. Nada más sale de tu dispositivo.

list-games = Partidas de { $name } en { $site }
get-game = Traer esta partida de { $site }
get-games = Traer estas partidas de { $site }
open-position = Abrir esta posición
open-link = Abrir este enlace
asking = Consultando { $site }…
find-game = Buscarla en Chess.com
latest-games = Últimas partidas de { $name } en { $site }
forget = Olvidar este nombre
close-list = Cerrar la lista
is-backup = Es la copia de seguridad de una biblioteca. Al restaurarla, sus partidas se añaden a las tuyas y no se elimina nada.
restore = Restaurar esta copia
