purpose = Mira dónde se decidió una partida y cuánto costó cada jugada. Todo queda en tu dispositivo.
game = Partida
search-and-saving = Análisis y guardado
summary = Resumen
close-game = Cerrar partida

paste-another = Pegar otra partida
choose-file = Elegir archivo
or-drop = También puedes soltar archivos aquí: PGN, ZIP o exportaciones de Lichess y Chess.com.
classics = O mira la revisión de un clásico
paste = Pega el enlace, el PGN o las jugadas de una partida, o escribe tu usuario de Lichess o Chess.com
opened = Se abrió { $game }. Recórrela con las flechas izquierda y derecha.

reading = Leyendo el archivo
none-found = Ninguna partida coincide
search = Buscar partidas
search-hint = Jugador, torneo, apertura o fecha
read-so-far =
    { $count ->
        [one] Leyendo: 1 partida hasta ahora
       *[other] Leyendo: { $count } partidas hasta ahora
    }
show-more =
    Ver más ({ $count ->
        [one] queda 1
       *[other] quedan { $count }
    })
game-number = Partida { $number } de { $total }
previous-game = Partida anterior
next-game = Partida siguiente
found =
    { $count ->
        [one] 1 encontrada
       *[other] { $count } encontradas
    }

engine = Motor
progress = Avance de la revisión
scoring = Evaluando las jugadas…
finding-better-moves = Buscando jugadas mejores…
refining = Provisional, afinando…
stopped = Se detuvo antes de terminar.
scores-kept = Se conservan las evaluaciones ya hechas.
from-link = Evaluaciones del enlace.
from-file = Evaluaciones del archivo.
search-all = Analizar todas las jugadas
scored-by = Evaluada por { $engine }.
resume = Continuar
