result = { $title }: { $headline }
heading = Насколько плох этот ход?
intro = Введите числа или <a>разберите партию</a>, и они подставятся сами.
open-in-full = Открыть в Blunderscope
examples = Примеры
questions = Частые вопросы
copy-link = Копировать ссылку
copy-result = Копировать итог
reset = Сброс
download-image = Скачать картинку
embed = Встроить
embed-title = Встроить калькулятор
waiting = Нужны верные данные.
evaluation-before = Оценка до
evaluation-after = Оценка после
flip-before = ± Сменить знак до хода
flip-after = ± Сменить знак после хода
working = Расчёт

choose = Калькуляторы
short-name =
    { $tool ->
        [impact] Цена зевка
        [accuracy] Точность
       *[classify] Метка хода
    }
from-position = По позиции
to-impact = Цена этого хода
to-label = Метка хода { side-genitive }

enter-eval = Нужны пешки (1,5; −0,8) или мат (#3).
enter-minutes = Нужны минуты (5) или время (2:30).
eval-too-large = Нужно число от −9999 до 9999.
enter-stage = Нужно число от 0 до 1, например 0,7.
enter-rating = Нужно целое число от 100 до 4000.
enter-count = Нужно целое число ходов, от 0.
like-centipawns = Это пешки. Если сотые, введите { $pawns }.
rounded = Округлено до сотых: { $eval }.
