checkmate = Мат
stalemate = Пат
insufficient-material = Недостаточно материала
threefold = Троекратное повторение

bullet = Пуля
blitz = Блиц
rapid = Рапид
classical = Классика
daily = По переписке
days-a-move =
    { $days ->
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дня
    } на ход

classic =
    { $key ->
       *[opera] Оперная партия
        [immortal] Бессмертная партия
        [evergreen] Вечнозелёная партия
    }
