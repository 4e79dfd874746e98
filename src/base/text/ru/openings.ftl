building = Сортировка ваших партий…
no-games = Под эти фильтры не подходит ни одна ваша партия { side-instrumental }.
position = Позиция
moves-here = Что здесь игралось
move-column = Ход
games = Партии
score = Очки
results = Победы–ничьи–пораж.
in-book = Теория
leaves-book = Отход от теории
first-error =
    Первая ошибка в { $count ->
        [one] { $count } партии
        [few] { $count } партиях
        [many] { $count } партиях
       *[other] { $count } партиях
    }
no-result = Без результата
none-here = Отсюда не продолжается ни одна ваша партия.
too-deep =
    Дерево заканчивается после { $count ->
        [one] { $count } хода
        [few] { $count } ходов
        [many] { $count } ходов
       *[other] { $count } ходов
    }.
latest = Последняя партия
start = В начало
back = Назад
analyse = Анализ
line = Сделанные ходы
count =
    { $count ->
        [one] { $count } партия
        [few] { $count } партии
        [many] { $count } партий
       *[other] { $count } партии
    } { side-instrumental }
departures = Где вы отходите от теории
departures-note = Теория — это ходы, ведущие к дебюту с названием.
first-errors = Где вы впервые ошибаетесь
first-errors-note = Ваша первая неточность, ошибка или зевок до { $count }-го хода включительно в каждой разобранной партии.
none-yet = Пока нет.
