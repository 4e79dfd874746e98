costs = Что обходится вам дороже всего
show-more = Показать ещё
positions = Показать позиции
too-few =
    Судить рано: нужно не меньше { $needed ->
        [one] { $needed } партии
        [few] { $needed } партий
        [many] { $needed } партий
       *[other] { $needed } партий
    }, а есть { $games }.
no-costs =
    В { $games ->
        [one] { $games } партии
        [few] { $games } партиях
        [many] { $games } партиях
       *[other] { $games } партиях
    } ничего не бросается в глаза.
cost =
    { $games ->
        [0] Пока это не стоило вам ни одной партии
       *[other] Это стоило вам <strong>{ $games }</strong> из { $total ->
            [one] { $total } партии
            [few] { $total } партий
            [many] { $total } партий
           *[other] { $total } партий
        }
    }
cost-note = Партия относится к той ошибке, из-за которой она проиграна или вместо победы вышла ничья.
practise = Отработать
against = { $move }, соперник: { $opponent }

by-phase = По стадиям
by-time-left = По остатку времени
commonest-reasons = Частые причины
by-opening = По дебютам
phase = Стадия
time-left = На часах
reason = Причина
opening = Дебют
games = Партии
moves = Ходы
times = Случаи
score = Очки
accuracy = Точность
blunders = Зевки
blunder-rate = Частота зевков
rate-note = Частота — это число зевков на 100 ходов.
clock-note = В долях от начального времени. Точность здесь — простое среднее, поэтому она выше.
no-clocks = В этих партиях не записано время.
left-out =
    Для строки нужно не меньше { $games ->
        [one] { $games } партии
        [few] { $games } партий
        [many] { $games } партий
       *[other] { $games } партий
    } и { $moves ->
        [one] { $moves } хода
        [few] { $moves } ходов
        [many] { $moves } ходов
       *[other] { $moves } ходов
    }, поэтому не показаны: { $rows }.
left-out-row =
    { $name } ({ $games ->
        [one] { $games } партия
        [few] { $games } партии
        [many] { $games } партий
       *[other] { $games } партии
    }, { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } хода
    })
won-drawn-lost = Победы–ничьи–пораж.
explore-openings = <a>Изучите свои дебюты ход за ходом</a>.
reasons-note = Мотив известен для { $known } из { $all } ваших ошибок, зевков и упущений.
openings-note = Самые частые из ваших дебютов (всего их { $count }). Все числа относятся к партии целиком.

time-trouble = Цейтнот
phase-cost =
    { $phase ->
        [opening] Дебют
        [middlegame] Миттельшпиль
       *[endgame] Эндшпиль
    }
rushed-moves = Поспешные ходы
habit =
    { $habit ->
       *[loose-pieces] Фигуры, оставленные под боем
        [opponents-tactics] Незамеченная тактика соперника
        [king-safety] Невнимание к королю
        [missed-chances] Упущенные шансы на победу
        [endgame-technique] Техника эндшпиля
        [strategy] Позиционные уступки
    }
recurs =
    Это случилось { $times ->
        [one] { $times } раз
        [few] { $times } раза
        [many] { $times } раз
       *[other] { $times } раза
    } в { $games ->
        [one] { $games } партии
        [few] { $games } партиях
        [many] { $games } партиях
       *[other] { $games } партиях
    }. Учитесь { $topic }.
goes-wrong =
    Здесь вы ошибаетесь в { $here }% ходов, а в остальных случаях — в { $elsewhere }% ({ $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } хода
    } в { $games ->
        [one] { $games } партии
        [few] { $games } партиях
        [many] { $games } партиях
       *[other] { $games } партиях
    }).

blunders-per-hundred = Зевки на 100 ходов
trend = { $measure }, динамика: { $points }.
trend-point =
    { $value } за { $games ->
        [one] { $games } партию
        [few] { $games } партии
        [many] { $games } партий
       *[other] { $games } партии
    } по { $date }

over-half = 50% и больше
over-quarter = 25–50%
over-tenth = 10–25%
under-tenth = Меньше 10%

no-games = Под эти фильтры не подходит ни одна ваша партия.
conversion = Реализация перевеса
accuracy-trend = Динамика точности
over-games =
    за { $count ->
        [one] { $count } партию
        [few] { $count } партии
        [many] { $count } партий
       *[other] { $count } партии
    }
blunders-in =
    { $blunders } за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } хода
    }
converted =
    { $count } из { $total ->
        [one] { $total } партии
        [few] { $total } партий
        [many] { $total } партий
       *[other] { $total } партий
    }
results = побед: { $won }, ничьих: { $drawn }, поражений: { $lost }
too-few-moves =
    Нужно не меньше { $games ->
        [one] { $games } партии
        [few] { $games } партий
        [many] { $games } партий
       *[other] { $games } партий
    } и { $moves ->
        [one] { $moves } хода
        [few] { $moves } ходов
        [many] { $moves } ходов
       *[other] { $moves } ходов
    }. Пока есть { $has-games } и { $has-moves }.
too-few-games = Нужно разобранных партий: { $needed }. Пока есть { $count }.
too-few-results = Нужно партий с результатом: { $needed }. Пока есть { $count }.
too-few-won = Нужно партий, где у вас было выиграно: { $needed }. Пока есть { $count }.
no-trend = Для динамики нужно разобранных партий: { $needed }. Пока есть { $count }.
lately =
    { $how ->
        [up] Рост
        [down] Спад
       *[steady] Без перемен
    }: точность { $now }% за { $count ->
        [one] { $count } последнюю партию
        [few] { $count } последние партии
        [many] { $count } последних партий
       *[other] { $count } последние партии
    } и { $then }% за { $count } до этого.
even-points =
    Каждая точка — { $count ->
        [one] { $count } партия
        [few] { $count } партии
        [many] { $count } партий
       *[other] { $count } партии
    } подряд.
uneven-points =
    Каждая точка — { $least } или { $most ->
        [one] { $most } партия
        [few] { $most } партии
        [many] { $most } партий
       *[other] { $most } партии
    } подряд.

against-peers =
    { $how ->
        [more] Вы зеваете чаще игроков вашего рейтинга
        [less] Вы зеваете реже игроков вашего рейтинга
       *[same] Вы зеваете примерно так же часто, как игроки вашего рейтинга
    }: { $own ->
        [one] { $own } раз
        [few] { $own } раза
        [many] { $own } раз
       *[other] { $own } раза
    } на 100 ходов, а они — { $usual }.
behind-peers =
    Сильнее всего вы отстаёте от них в { $phase ->
        [opening] дебюте
        [middlegame] миттельшпиле
       *[endgame] эндшпиле
    }.

clock = Время
rushed =
    { $count ->
        [0] Ни одна ваша ошибка не вызвана спешкой.
       *[other]
            { $count } из { $all ->
                [one] { $all } ошибки
                [few] { $all } ошибок
                [many] { $all } ошибок
               *[other] { $all } ошибок
            } вы сделали, подумав не больше 3 секунд и имея больше 2 минут. { $games ->
                [0] Пока это не стоило вам ни одной партии.
               *[other] Это стоило вам { $games ->
                    [one] { $games } партии
                    [few] { $games } партий
                    [many] { $games } партий
                   *[other] { $games } партий
                }.
            }
    }
practise-rushed = Отработать поспешные ходы
lost-on-time =
    { $count ->
        [1]
            Вы проиграли 1 партию по времени{ $level ->
                [0] , в худшей позиции.
               *[other] , хотя стояли не хуже.
            }
       *[other]
            Вы проиграли по времени { $count ->
                [one] { $count } партию
                [few] { $count } партии
                [many] { $count } партий
               *[other] { $count } партии
            }{ $level ->
                [0] , и во всех стояли хуже.
               *[other] , причём в { $level } из них стояли не хуже.
            }
    }
