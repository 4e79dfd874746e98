purpose = Узнайте, где случился перелом и чего стоил каждый ход. Партия остаётся на вашем устройстве.
game = Партия
search-and-saving = Анализ и сохранение
summary = Итоги
close-game = Закрыть партию

paste-another = Вставить другую партию
choose-file = Выбрать файл
or-drop = Сюда можно и перетащить файлы: PGN, ZIP или экспорт любого из двух сайтов.
classics = Или посмотрите разбор классики
paste = Вставьте ссылку на партию, её PGN или ходы либо введите свой логин на Lichess или Chess.com
opened = Открыта партия { $game }. Листайте ходы стрелками влево и вправо.

reading = Чтение файла
none-found = Подходящих партий нет
search = Поиск партий
search-hint = Игрок, турнир, дебют или дата
read-so-far =
    Чтение: уже { $count ->
        [one] { $count } партия
        [few] { $count } партии
        [many] { $count } партий
       *[other] { $count } партии
    }
show-more = Показать ещё (осталось { $count })
game-number = Партия { $number } из { $total }
previous-game = Предыдущая партия
next-game = Следующая партия
found = Найдено: { $count }

engine = Движок
progress = Ход разбора
scoring = Оценка ходов…
finding-better-moves = Поиск усилений…
refining = Предварительно, уточняется…
stopped = Остановлено досрочно.
scores-kept = Полученные оценки сохранены.
from-link = Оценки из ссылки.
from-file = Оценки из файла.
search-all = Проверить все ходы
scored-by = Оценки: { $engine }.
resume = Продолжить
