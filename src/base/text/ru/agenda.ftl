drill-one-motif = Отработать один мотив
nothing-to-practise = В разобранных партиях нет ошибок, из которых вышло бы упражнение.
all-done = Всё сделано.
practise-more = Решать ещё
start = Начать
spacing = Каждое упражнение вернётся, прежде чем вы его забудете.
due-today = <strong>{ $count }</strong> на сегодня
due-and-new =
    Из ваших партий: { $due } на повторение и { $new ->
        [one] { $new } новое
        [few] { $new } новых
        [many] { $new } новых
       *[other] { $new } новых
    }.
all-done-until =
    Всё сделано. Дальше — { $count ->
        [one] { $count } упражнение
        [few] { $count } упражнения
        [many] { $count } упражнений
       *[other] { $count } упражнения
    } { when }.
when =
    { $days ->
        [0] сегодня
        [1] завтра
       *[other] через { $days ->
            [one] { $days } день
            [few] { $days } дня
            [many] { $days } дней
           *[other] { $days } дня
        }
    }
tried =
    Пройдено { $tried } из { $all ->
        [one] { $all } упражнения
        [few] { $all } упражнений
        [many] { $all } упражнений
       *[other] { $all } упражнений
    }.

won-positions = Выигранные позиции, которые вы не выиграли
won-purpose = Доигрывайте каждую против движка, пока не победите.
won-position = Ход { $move }, соперник: { $opponent }
new = Новая
due = Пора
comes-back = Вернётся { when }
due-to-play =
    Пора доиграть { $count ->
        [one] { $count } выигранную позицию
        [few] { $count } выигранные позиции
        [many] { $count } выигранных позиций
       *[other] { $count } выигранные позиции
    } из списка ниже.
