strength =
    { $key ->
        [beginner] Начинающий
        [casual] Любитель
       *[club] Клубный
        [strong] Сильный
        [full] Полная сила
    }
engine = Stockfish ({ $strength })
you = Вы
opponent = Сила соперника
game = Партия
your-move = Ваш ход за { side-genitive }
thinking = Stockfish думает…
answered = Stockfish сыграл { $move }.
won = Вы выиграли
drawn = Ничья
lost = Вы проиграли
fifty-moves = Пятьдесят ходов без взятий и ходов пешками
resigned = Вы сдались
must-win = Здесь у вас было выиграно. На этот раз доведите до победы.
take-back = Вернуть ход
resign = Сдаться
review = Разобрать партию
again = Начать заново
again-warning = Ходы этой партии будут стёрты. Чтобы сохранить их, сначала разберите партию.
switch-sides = Сменить цвет
moves = Ходы
from-here = Доиграть против движка
