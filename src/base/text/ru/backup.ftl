back-up = Создать копию
restore = Восстановить
export-pgn = Экспорт PGN
writing = Запись файла…
written =
    { $count ->
        [one] { $count } партия
        [few] { $count } партии
        [many] { $count } партий
       *[other] { $count } партии
    }
restoring = Восстановление…
restoring-label = Восстановление
downloaded = Скачан файл { $name }.
restored =
    { $count ->
        [one] Восстановлена { $count } партия
        [few] Восстановлены { $count } партии
        [many] Восстановлено { $count } партий
       *[other] Восстановлены { $count } партии
    }.
new-games = Новых партий в базе: { $count }.
kept-unreadable =
    { $count ->
        [one] { $count } запись не читается и сохранена
        [few] { $count } записи не читаются и сохранены
        [many] { $count } записей не читаются и сохранены
       *[other] { $count } записи не читаются и сохранены
    } как есть: { $titles }.
exported-unreviewed =
    { $count ->
        [one] { $count } запись не читается
        [few] { $count } записи не читаются
        [many] { $count } записей не читаются
       *[other] { $count } записи не читаются
    }, поэтому { $count ->
        [1] её партия попала
       *[other] их партии попали
    } в файл в исходном виде, без разбора: { $titles }.
left-out =
    { $count ->
        [one] { $count } запись пропущена
        [few] { $count } записи пропущены
        [many] { $count } записей пропущено
       *[other] { $count } записи пропущены
    }: прочитать партию не удалось. В резервной копии сохраняется всё.
refused = { $cause } Ничего не изменилось.

unreadable = Не удалось прочитать файл.
foreign = Этот файл — не резервная копия Blunderscope.
newer = Копия создана более новой версией Blunderscope. Обновите приложение и повторите попытку.
damaged = Копия повреждена или неполна.
too-large = Файл больше 1 ГБ, а это предел для резервной копии.
