allows-mate = Допущен мат
allows-back-rank-mate = Допущен мат по последней горизонтали
misses-mate = Упущен мат
misses-back-rank-mate = Упущен мат по последней горизонтали
hangs-piece = Подставлена фигура
hangs-pawn = Подставлена пешка
loses-by-exchange = Потеря материала при размене
loses-material = Потеря материала
misses-free-material = Упущено выгодное взятие
misses-material = Упущен выигрыш материала
allows-fork = Допущена вилка
misses-fork = Упущена вилка
allows-pin = Допущена связка
misses-pin = Упущена связка
allows-skewer = Допущен сквозной удар
misses-skewer = Упущен сквозной удар
allows-discovered-attack = Допущено вскрытое нападение
misses-discovered-attack = Упущено вскрытое нападение
allows-trapped-piece = Фигура попала в западню
misses-trapped-piece = Упущена ловля фигуры
allows-mate-threat = Допущена угроза мата
misses-mate-threat = Упущен ход с угрозой мата
allows-promotion = Допущено превращение пешки
misses-promotion = Упущено превращение пешки
allows-lost-pawn-ending = Переход в проигранный пешечный эндшпиль
misses-won-pawn-ending = Упущен выигранный пешечный эндшпиль
allows-deflection = Допущено отвлечение
misses-deflection = Упущено отвлечение
allows-attraction = Допущено завлечение
misses-attraction = Упущено завлечение
allows-capturing-defender = Допущено уничтожение защитника
misses-capturing-defender = Упущено уничтожение защитника
allows-in-between-move = Допущен промежуточный ход
misses-in-between-move = Упущен промежуточный ход
allows-interference = Допущено перекрытие
misses-interference = Упущено перекрытие
allows-double-check = Допущен двойной шах
misses-double-check = Упущен двойной шах
allows-clearance = Допущена освобождающая жертва
misses-clearance = Упущена освобождающая жертва
allows-x-ray = Допущен рентген
misses-x-ray = Упущен рентген
allows-zugzwang = Допущен цугцванг
misses-zugzwang = Упущен цугцванг
allows-attack = Допущена атака на короля
weakens-king = Ослабление короля
loses-castling = Потеря рокировки
misses-attack = Упущена атака на короля
allows-passed-pawn = Допущена проходная пешка
misses-passed-pawn = Упущена проходная пешка
allows-seventh-rank = Допущено вторжение ладьи
misses-seventh-rank = Упущено вторжение ладьи
allows-invasion = Допущено вторжение
misses-invasion = Упущено вторжение
loses-space = Сдача центра
misses-space = Упущен захват пространства
shuts-in-piece = Заперта своя фигура
wrong-trade = Невыгодный размен
misses-trade = Упущен выгодный размен
weakens-pawns = Ослабление пешек
misses-weakness = Упущено создание слабости
loses-time = Потеря темпа
misses-development = Упущен выигрыш темпа
loses-opposition = Потеря оппозиции
misses-opposition = Упущена оппозиция
passive-king = Пассивный король
misses-active-king = Упущена активизация короля
stalemate = Пат в выигранной позиции
repetition = Повторение в выигранной позиции
unexplained = Без простой тактики

topic =
    { $theme ->
        [opening] разыгрывать дебют
        [middlegame] играть в миттельшпиле
        [endgame] играть в эндшпиле
        [time-trouble] не попадать в цейтнот
        [allows-mate] проверять все шахи соперника
        [allows-back-rank-mate] беречь последнюю горизонталь
        [misses-mate] находить форсированный мат
        [misses-back-rank-mate] замечать слабость последней горизонтали
        [hangs-piece] проверять перед ходом, не висят ли фигуры
        [hangs-pawn] не оставлять пешки без защиты
        [loses-by-exchange] считать нападения и защиты
        [loses-material] рассчитывать форсирующие ходы соперника
        [misses-free-material] проверять каждое взятие
        [misses-material] рассчитывать шахи, взятия и угрозы
        [allows-fork] предвидеть вилки
        [misses-fork] находить вилки
        [allows-pin] не попадать под связку
        [misses-pin] использовать связки
        [allows-skewer] предвидеть сквозные удары
        [misses-skewer] находить сквозные удары
        [allows-discovered-attack] предвидеть вскрытые нападения
        [misses-discovered-attack] находить вскрытые нападения
        [allows-trapped-piece] оставлять фигурам путь к отступлению
        [misses-trapped-piece] замечать фигуры, которым не хватает полей
        [allows-mate-threat] беречь короля
        [misses-mate-threat] атаковать короля
        [allows-promotion] останавливать проходные пешки
        [misses-promotion] продвигать проходные пешки
        [allows-lost-pawn-ending] рассчитывать пешечный эндшпиль до размена
        [misses-won-pawn-ending] переходить в выигранный пешечный эндшпиль
        [allows-deflection] не перегружать защитников
        [misses-deflection] находить перегруженных защитников
        [allows-attraction] предвидеть завлекающие жертвы
        [misses-attraction] завлекать фигуры на плохие поля
        [allows-capturing-defender] проверять, не под боем ли защитник
        [misses-capturing-defender] устранять защитников
        [allows-in-between-move] не полагаться на ответное взятие
        [misses-in-between-move] искать ход сильнее, прежде чем бить в ответ
        [allows-interference] сохранять связь между фигурами
        [misses-interference] отрезать защитников
        [allows-double-check] не держать короля на открытых линиях
        [misses-double-check] находить двойные шахи
        [allows-clearance] видеть, какие фигуры стоят за атакующими
        [misses-clearance] освобождать линии для атаки
        [allows-x-ray] учитывать фигуры, стоящие за другими
        [misses-x-ray] видеть линию сквозь фигуры
        [allows-zugzwang] беречь запасной темп в эндшпиле
        [misses-zugzwang] находить выжидательные ходы
        [allows-attack] держать защитников рядом с королём
        [weakens-king] беречь пешечное прикрытие короля
        [loses-castling] не откладывать рокировку
        [misses-attack] вскрывать позицию короля соперника
        [allows-passed-pawn] сдерживать пешки соперника
        [misses-passed-pawn] создавать проходные пешки
        [allows-seventh-rank] бороться за открытые линии
        [misses-seventh-rank] активизировать ладьи
        [allows-invasion] прикрывать поля в своём лагере
        [misses-invasion] находить путь в лагерь соперника
        [loses-space] удерживать центр
        [misses-space] наступать в центре
        [shuts-in-piece] давать простор каждой фигуре
        [wrong-trade] оценивать, кому выгоден размен
        [misses-trade] идти на выгодные размены
        [weakens-pawns] беречь пешечную структуру
        [misses-weakness] создавать сопернику слабости
        [loses-time] развивать все фигуры, а не ходить одной дважды
        [misses-development] развиваться с темпом
        [loses-opposition] удерживать оппозицию в пешечном эндшпиле
        [misses-opposition] занимать оппозицию в пешечном эндшпиле
        [passive-king] вводить короля в игру в эндшпиле
        [misses-active-king] идти королём вперёд в эндшпиле
        [stalemate] оставлять ход королю соперника
        [repetition] избегать повторений при перевесе
       *[unexplained] сравнивать два-три хода-кандидата
    }
