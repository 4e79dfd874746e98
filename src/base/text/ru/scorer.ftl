play-move = Ход { side-genitive }. Дойдите до нужного хода и сделайте его.
game-over = В этой позиции ходов нет.
searching = Stockfish оценивает { $move }…
scored = { $move }: { $before } → { $after } за белых. { label }.
take-back = Вернуть ход
set-up = Расставить
use-move = Взять этот ход
fen-hint = вставьте позицию
