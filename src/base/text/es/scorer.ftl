play-move = Juegan las { side-plural }. Haz la jugada que quieres evaluar, después de las que lleven a ella.
game-over = En esta posición no hay ninguna jugada posible.
searching = Stockfish está evaluando { $move }…
scored = { $move }: { $before } → { $after } desde el lado de las blancas. { label }.
take-back = Deshacer
set-up = Montar
use-move = Usar esta jugada
fen-hint = pega una posición
