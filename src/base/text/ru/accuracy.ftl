own-scale = по нашей шкале
total-moves = Всего ходов
total-follows = сумма
rating-optional = по желанию
speed = Контроль
rapid = Рапид
blitz = Блиц
one-fewer = Убавить: { label }
one-more = Прибавить: { label }
use-sum-of = Взять сумму: { $sum }
purpose = Хорошо ли вы сыграли? Веса условны.
enter-total = Целое число или пустое поле.
enter-moves = Введите число ходов игрока.
total = Итого
working-caption = Точность — это баллы, делённые на число ходов.
category = Метка
weight = Вес
count = Ходы
points = Баллы
wrong-total = В сумме выходит { $sum }, а не { $total }.

report = Откуда числа
six-counts = Шесть чисел
from-lichess = Lichess
from-chesscom = Chess.com
paste = Вставить отчёт
no-report = Чисел нет. Нужен отчёт на английском: «2 blunders».
part-report = Недостающие строки приняты за 0.
whose-counts = Чьи ходы
fill-in =
    { $replaces ->
        [yes] Заменить лучшие, отличные и хорошие ходы ({ $count }) прикидкой
       *[no] Прикинуть остальные ходы ({ $count })
    }
estimated = прибл.
an-estimate = примерно
estimate-note = Это прикидка: ходы без метки поделены в обычной пропорции.

no-moves = Без ходов нет и точности. Введите хотя бы одно число.
all-best = Все ходы лучшие: исправлять нечего.
those-moves =
    { $count ->
        [1] { $label ->
            [excellent] отличный ход
            [good] хороший ход
            [inaccuracy] неточность
            [mistake] ошибка
           *[blunder] зевок
        }
       *[other] { counted-moves }
    }
no-errors = Ошибок нет. Ваш резерв — { those-moves }: лучшая игра дала бы { $accuracy }%.
work-on = Главная проблема — { those-moves }: хорошая игра здесь дала бы { $accuracy }%.

typical-share = Обычная доля ходов
empty-chart = Диаграмма долей ходов по меткам. Ходов пока нет.
share = { label }: { $share }, обычно от { $least } до { $most }%
shares = Доли ходов: { $shares }.
