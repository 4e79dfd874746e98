strength =
    { $key ->
        [beginner] Principiante
        [casual] Aficionado
       *[club] Club
        [strong] Fuerte
        [full] Fuerza máxima
    }
engine = Stockfish ({ $strength })
you = Tú
opponent = Nivel del rival
game = Partida
your-move = Te toca, con { side-plural }
thinking = Stockfish está pensando…
answered = Stockfish jugó { $move }.
won = Ganaste
drawn = Tablas
lost = Perdiste
fifty-moves = Cincuenta jugadas sin capturas ni movimientos de peón
resigned = Abandonaste
must-win = Tenías esta posición ganada. Esta vez, remátala.
take-back = Deshacer
resign = Abandonar
review = Revisar la partida
again = Volver a empezar
again-warning = Se borrarán las jugadas de esta partida. Para conservarlas, revísala antes.
switch-sides = Cambiar de bando
moves = Jugadas
from-here = Seguir contra el motor
