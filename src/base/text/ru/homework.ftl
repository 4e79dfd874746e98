untitled = Найдите ход сильнее
window-title = { $title } · Blunderscope
count =
    { $count ->
        [one] { $count } упражнение
        [few] { $count } упражнения
        [many] { $count } упражнений
       *[other] { $count } упражнения
    }
for-pupil = Кому: { $pupil }

new-set = Новое задание
purpose = Выберите упражнения и отправьте их одной ссылкой. Их можно решать на телефоне, вставить в блог или распечатать.
title = Название
notes = Пояснения
names-pupil = Указать имя: { $pupil }
begun-for = Черновик начат для другого ученика: { $pupil }.
start-afresh = Очистить черновик
which = Какие ошибки
all-mistakes = Все ошибки
choose-first =
    { $count ->
        [1] Выбрать первое
       *[other] Выбрать первые { $count }
    }
clear = Снять выбор
chosen = Выбрано: { $count }
full =
    В задании может быть не больше { $count ->
        [one] { $count } упражнения
        [few] { $count } упражнений
        [many] { $count } упражнений
       *[other] { $count } упражнений
    }.
none-offered = Таких упражнений нет.
show-more = Показать ещё
repeated =
    { $times ->
        [one] { $times } раз
        [few] { $times } раза
        [many] { $times } раз
       *[other] { $times } раза
    }
gone = Упражнение из партии, которая изменена или удалена
make = Создать ссылку
searching = Поиск всех хороших ходов: { $done } из { $total }
none-holds = Более глубокий анализ не нашёл в этих упражнениях явно лучшего хода. Выберите другие.
made = Ссылка готова.
left-out =
    { $count ->
        [one] { $count } упражнение исключено
        [few] { $count } упражнения исключены
        [many] { $count } упражнений исключено
       *[other] { $count } упражнения исключены
    }: более глубокий анализ не подтвердил ошибки.

sets = Ваши домашние задания
is-long =
    В ссылке { $count ->
        [one] { $count } символ
        [few] { $count } символа
        [many] { $count } символов
       *[other] { $count } символа
    }, а некоторые приложения обрезают всё после { $limit }. Уберите часть упражнений или сократите пояснения.
copy-link = Копировать ссылку
open = Открыть
worksheet = Для печати
embed = Встроить
embed-title = Встроить задание
delete = Удалить
delete-warning = Задание «{ $title }» исчезнет из списка. Ссылка будет работать и записанные результаты останутся, но новые уже не зачтутся как тренировка.

start = Начать
resume = Продолжить
overview = Все упражнения
exercise = Упражнение { $number }
solved = Решено
solved-with-hint = Решено с подсказкой
solved-after = Решено после попытки { $move }
unsolved-after = Не решено, попытка: { $move }
solved-after-line = Найдено { $line }, затем решено после попытки { $move }
unsolved-after-line = Найдено { $line }, но после попытки { $move } не решено
gave-up = Открыт ответ
not-answered = Без ответа
score =
    Решено без помощи: { $solved } из { $total }{ $left ->
        [0] .
       *[other] , без ответа: { $left }.
    }
first-go = В зачёт идёт первая попытка.
hand-over = Начать за другого
hand-over-warning = Ответы на этом устройстве будут стёрты. Сначала отправьте ссылку на результат.
send = Отправьте результат
send-purpose = Отправьте эту ссылку тренеру. До этого ничего не покидает ваше устройство.
your-name = Ваше имя
result-link = Ссылка на результат
copy-result = Копировать ссылку
share-result = Поделиться…
not-kept = Этот браузер не сохраняет ответы: отправьте их, прежде чем уйти со страницы.
made-with = Сделано в <a>Blunderscope</a>, который превращает ваши ошибки в упражнения.

print = Печать
name-line = Имя:
task = { side } сыграли { $move }. Найдите ход сильнее.
answers = Ответы
