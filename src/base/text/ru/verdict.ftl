chances-stay = Шансы { side-genitive } прежние: { $chances }%.
chances-are = Шансы { side-genitive } — { $chances }%.
chances-rise = Шансы { side-genitive } растут с { $from }% до { $to }%.
chances-fall =
    Шансы { side-genitive } падают с { $from }% до { $to }%: минус { $lost ->
        [one] { $lost } пункт
        [few] { $lost } пункта
        [many] { $lost } пунктов
       *[other] { $lost } пункта
    }.
chances-fall-counted =
    Шансы { side-genitive } падают с { $from }% до { $to }%: минус { $lost ->
        [one] { $lost } пункт
        [few] { $lost } пункта
        [many] { $lost } пунктов
       *[other] { $lost } пункта
    }, в зачёт идёт { counted-moves }.
threshold =
    Порог метки «{ label }» — { $points ->
        [one] { $points } пункт
        [few] { $points } пункта
        [many] { $points } пунктов
       *[other] { $points } пункта
    }.
sacrifice =
    { $left ->
        [yes] Корректная жертва: { side-nominative } оставляют { placed-accusative } под боем без ущерба для позиции.
       *[no] Корректная жертва: { side-nominative } отдают { placed-accusative } без ущерба для позиции.
    }
only-move = Единственный хороший ход: следующий по силе оставлял { side-dative } { $chances }% шансов.
spoken-move = Ход { $number }, { side-nominative }: { $move }
spoken-null = пропуск хода
book = Известный дебютный ход.
forced = Единственный возможный ход.
top-move = Ничего лучше не было.
prefers = Движок предпочитает { $move }.
null-move = { side } пропускают ход. Пропуск хода метки не получает.

variation-starts =
    { $nesting ->
        [1] Начало варианта
       *[other] Начало варианта, уровень { $nesting }
    }
variation-ends = Конец варианта.
authors-marks = Знак автора: { $marks }.
alternatives = Вместо него, по стрелке вниз: { $moves }.
