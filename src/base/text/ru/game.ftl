board = Доска
material = Материал
step-through = Просмотр партии
flip-board = Перевернуть доску
to-start = В начало партии
previous-move = Предыдущий ход
next-move = Следующий ход
to-end = В конец партии
next-mistake = Следующая ошибка
moves = Ходы
labelled-move = { $move }, { label }
borderline-move = { $move }, { label }, на грани
graph = Ход на графике
start = Начало
took = за { $time }

this-move = Этот ход
start-position = Начальная позиция
mistake-keys = Ошибки
variation-keys = Другие ходы
unscored = Для метки нужна оценка до и после хода.
borderline = На грани
to-move = Ход { side-genitive }.

author = Примечание автора
whole-comment = Весь комментарий

variation = Вариант
nested-variation =
    { $nesting ->
        [1] Вариант
       *[other] Вариант, уровень { $nesting }
    }
instead = Вместо этого:
back-to-game = К партии
play-refutation = Показать опровержение
play-better-line = Показать, как лучше
refutation = Опровержение
better-line = Лучший вариант
keep-line = Сохранить как вариант
