not-here = На этом ходу так сделать нельзя.
too-large =
    Партия стала бы слишком большой. Пределы: { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } хода
    } в вариантах, { $nesting ->
        [one] { $nesting } уровень
        [few] { $nesting } уровня
        [many] { $nesting } уровней
       *[other] { $nesting } уровня
    } вложенности и { $plies ->
        [one] { $plies } полуход
        [few] { $plies } полухода
        [many] { $plies } полуходов
       *[other] { $plies } полухода
    } в одном варианте.
no-moves-left = В партии должен быть хотя бы один ход. Удалить её целиком можно в базе.
deleted =
    { $count ->
        [one] Удалён { $count } ход
        [few] Удалены { $count } хода
        [many] Удалено { $count } ходов
       *[other] Удалены { $count } хода
    }. Чтобы вернуть, нажмите «Отменить».

notes = Ваши заметки
comment = Комментарий
comment-before = Комментарий перед ходом
comment-prompt = Ваш комментарий к ходу
intro-prompt = Ваше вступление к партии
marks = Ваши знаки
more-marks = Ещё
promote = Поднять
make-main-line = Сделать главным
delete = Удалить ход
delete-played = Удалить ходы самой партии?
delete-played-effect = Этот ход и все следующие исчезнут из партии, в том числе в базе. Пока страница не перезагружена, их вернёт кнопка «Отменить».
delete-from-here = Удалить отсюда
clear-shapes = Стереть рисунок
undo = Отменить
redo = Повторить

edit-details = Изменить данные
details = Данные партии
details-are-saved = Поле сохраняется, когда вы из него выходите. Пустое поле удаляет свой тег.
tag =
    { $tag ->
        [white] Белые
        [black] Чёрные
        [whiteelo] Рейтинг белых
        [blackelo] Рейтинг чёрных
        [event] Турнир
        [site] Место
        [date] Дата
        [round] Тур
       *[timecontrol] Контроль времени
    }
result = Результат
no-result = Неизвестен
new-tag = Другой тег
new-value = Его значение
add-tag = Добавить тег
bad-tag-name = Имя тега — одно слово из латинских букв и цифр, например Annotator.
derived-tag = Этот тег зависит от начальной позиции или результата, вручную его не задать.
bad-date = Это не дата. Начните с года: 2024-03-09, 2024-03 или 2024.
bad-rating = Рейтинг — целое число не больше 4000.
long-tag =
    Тег вмещает { $count ->
        [one] { $count } символ
        [few] { $count } символа
        [many] { $count } символов
       *[other] { $count } символа
    }.
many-tags = Больше тегов в партию не поместится.
