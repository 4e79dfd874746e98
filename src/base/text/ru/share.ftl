share = Поделиться
this-game = Эта партия
this-position = Эта позиция
as-a-file = Файлом
copy-fen = Копировать FEN
download-pgn = Скачать PGN
download-json = Скачать JSON
writing = Запись файла
copy-link = Копировать ссылку
copy-embed-code = Копировать код
embed-options = Настройки вставки…
download-image = Скачать картинку
download-diagram = Скачать диаграмму

dismiss = Закрыть
link-copied = Ссылка скопирована.
code-copied = Код скопирован. Вставка откроется на том ходу, что сейчас на доске.
fen-copied = FEN скопирован.
picture-saved = Картинка скачана.
games-saved =
    { $count ->
        [1] Партия скачана.
       *[other] { $count ->
            [one] Скачана { $count } партия
            [few] Скачаны { $count } партии
            [many] Скачано { $count } партий
           *[other] Скачаны { $count } партии
        }.
    }
unfinished = Разбор не закончен, поэтому некоторых меток может не быть или они ещё изменятся.
unreviewed = Партия не разобрана, поэтому в ней нет меток и объяснений.
some-unfinished =
    Разбор { $count ->
        [one] { $count } партии
        [few] { $count } партий
        [many] { $count } партий
       *[other] { $count } партий
    } не закончен, поэтому некоторых меток может не быть или они ещё изменятся.
some-unreviewed =
    { $count ->
        [one] { $count } партия не разобрана
        [few] { $count } партии не разобраны
        [many] { $count } партий не разобрано
       *[other] { $count } партии не разобраны
    }, поэтому меток и объяснений там нет. Откройте партию, и начнётся разбор.
link-is-long =
    В ссылке { $count ->
        [one] { $count } символ
        [few] { $count } символа
        [many] { $count } символов
       *[other] { $count } символа
    }, а некоторые чаты и форумы обрезают всё после { $limit }.
short-link-omits = В короткую ссылку не войдут: { $parts }.
copy-short-link = Копировать короткую
short-link-copied = Короткая ссылка скопирована.

embed-title = Встроить разбор
the-start = Начало
starting-move = Начальный ход
this-variation = Этот вариант
at-the-bottom = Внизу
caption = Подпись
hide-engine = Скрыть текст движка

make-a-puzzle = Создать задачу
puzzle-title = Встроить задачу
position = Позиция
before-move = До { $move }
after-move = После { $move }
finding-solutions = Поиск всех ходов, почти не уступающих лучшему…
no-move-left = В этой позиции нет ходов, поэтому задачи из неё не выйдет.
answer = Ответ
as-played = В партии: { $move }
engines-move = Движок: { $move }
accepts = В задаче засчитывается: { $moves }.
much-worse = По мнению движка, { $move } намного хуже, чем { $best }.
copy-puzzle-link = Копировать ссылку на задачу
