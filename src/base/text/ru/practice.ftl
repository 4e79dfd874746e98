today = Тренировка на сегодня
extra = Дополнительная тренировка
drill = Тренировка: { $focus }
retry = Исправить ошибки { side-genitive }
switch-to = Решать за { side-genitive }
confirming = Проверка ошибки более глубоким анализом…
searching = Анализ
nothing-left = Здесь больше нечего решать
finished = Готово
back = К тренировке
solved =
    Вы решили без помощи { $solved } из { $total ->
        [one] { $total } упражнения
        [few] { $total } упражнений
        [many] { $total } упражнений
       *[other] { $total } упражнений
    }.
skipped = Пропущено: { $count }
dropped =
    { $count ->
        [one] Исключена { $count } ошибка
        [few] Исключены { $count } ошибки
        [many] Исключено { $count } ошибок
       *[other] Исключены { $count } ошибки
    }: более глубокий анализ не нашёл явно лучшего хода.

exercise = Упражнение
confirming-next = Проверка следующей ошибки более глубоким анализом…
checking = Движок проверяет…
refuted = Не то
correct = Верно
the-answer = Ответ
refutation = Опровержение
better-line = Лучший вариант
reason-line = Поясняющий вариант
next = Дальше
show-answer = Показать ответ
hint = Подсказка
skip = Пропустить
place = { $number } из { $total }
task = Найдите ход сильнее за { side-genitive }
in-game = В партии: <strong>{ $move }</strong>
comes-back =
    { $days ->
        [0] Упражнение вернётся сегодня.
        [1] Упражнение вернётся завтра.
       *[other] Упражнение вернётся через { $days ->
            [one] { $days } день
            [few] { $days } дня
            [many] { $days } дней
           *[other] { $days } дня
        }.
    }
go-on = Верно. Теперь найдите следующий ход
repeated =
    Вы сделали эту ошибку { $times ->
        [one] { $times } раз
        [few] { $times } раза
        [many] { $times } раз
       *[other] { $times } раза
    }.
share = Поделиться задачей
