mate =
    { $pattern ->
        [backRankMate] мат по последней горизонтали
        [smotheredMate] спёртый мат
        [anastasiaMate] мат Анастасии
        [arabianMate] арабский мат
        [hookMate] мат «крюк»
        [bodenMate] мат Бодена
        [doubleBishopMate] мат двумя слонами
        [dovetailMate] мат «ласточкин хвост»
       *[none] мат
    }
line-or-start =
    { $whole ->
        [yes] { $line }
       *[no] всё начинается с { $line }
    }
mate-in =
    { $kind ->
        [misses] Упущен
        [ignored-threat] Этот ход не отражает угрозу и допускает
       *[allows] Этот ход допускает
    } { mate } { in-moves }: { line-or-start }.
mate-by-tactic =
    { $kind ->
        [misses] Упущен
       *[allows] Этот ход допускает
    } { mate } { in-moves } { $tactic }: { line-or-start }.
unguards-mate = { piece-capital } больше не защищает поле { $square }, что допускает { mate } { in-moves }: { line-or-start }.

line-wins = { $line } выигрывает { $amount }
loses-piece =
    { $means ->
        [ignored-threat] Этот ход не отражает угрозу { placed-dative }
        [attacked-square] { piece-capital } встаёт под удар
        [undefended] Этот ход оставляет { placed-accusative } без защиты
        [outnumbered] Теперь { placed-dative } не хватает защитников
        [trapped] Этот ход позволяет поймать { placed-accusative }
       *[taken] Этот ход позволяет забрать { placed-accusative }
    }: { line-wins }.
unguards-piece = { piece-capital } больше не защищает { first-target }: { line-wins }.
miscounts = Просчёт в размене на { $square }: { line-wins }.
allows-tactic =
    { $how ->
        [ignored-threat] Этот ход не отражает { $tactic }
        [later] Этот ход допускает комбинацию { $tactic }
       *[now] Этот ход допускает { $tactic }
    }: { line-wins }.
unguards-tactic = { piece-capital } больше не защищает поле { $square }, что допускает { $tactic }: { line-wins }.
promotes =
    { $line } проводит её { $moves ->
        [1] сразу
       *[other] { in-moves }
    }
allows-promotion = Этот ход допускает превращение пешки: { promotes }.
loses-material = Этот ход теряет материал: { line-wins }{ within }.
within =
    { $moves ->
        [1] { "" }
       *[other] { " " }{ in-moves }
    }

misses-piece =
    { $means ->
        [undefended] Осталось незамеченным, что { placed-piece } без защиты
        [outnumbered] Осталось незамеченным, что { placed-dative } не хватает защитников
        [trapped] Упущена возможность поймать { placed-accusative }
       *[taken] Упущена возможность забрать { placed-accusative }
    }: { line-wins }.
misses-recapture = Нужно было забрать в ответ { placed-accusative }: { $line }.
misses-tactic =
    { $how ->
        [later] Упущена комбинация { $tactic }
       *[now] Этот ход упускает { $tactic }
    }: { line-wins }.
misses-promotion = Упущено превращение пешки: { promotes }.
misses-material = Упущен выигрыш материала: { line-wins }{ within }.

other-side-genitive =
    { $side ->
        [white] чёрных
       *[black] белых
    }
weakness =
    { $weakness ->
        [checks] король { side-genitive } попадает под серию шахов
        [shelter] королю { side-genitive } не хватает пешечного прикрытия
        [uncastled] король { side-genitive } застревает в центре без рокировки
        [opposition] { side-nominative } теряют оппозицию и вынуждены отступить королём
        [passed-pawn] { side-dative } приходится бороться с новой проходной на { $square }
        [advanced-pawn] { side-dative } приходится бороться с проходной на { $square }
        [seventh-rank] ладья { other-side-genitive } вторгается на { $side ->
            [white] вторую
           *[black] седьмую
        } горизонталь, на { $square }
        [shut-in] { piece } { side-genitive } на { $square } оказывается взаперти
        [trade] с доски { $piece ->
            [queen] уходят ферзи
           *[rook] уходит пара ладей
        } при материальном перевесе { other-side-genitive }
        [bishop-pair] { side-nominative } лишаются пары слонов
        [isolated] у { side-genitive } появляется изолированная пешка на { $square }
        [doubled] у { side-genitive } сдваиваются пешки по линии «{ $file }»
        [outpost] конь { other-side-genitive } закрепляется на { $square }, недосягаемый для пешек
        [invasion] { piece } вторгается в лагерь { side-genitive } на { $square }
        [space] пешка на { $square } стесняет { side-genitive }
        [development] { side-nominative } отстают в развитии
       *[passive-king] король { side-genitive } оказывается пассивнее
    }
weakens-now = После этого хода { weakness }, а { $reply }.
weakens-before = После этого хода { weakness }; сильнейший ответ — { $line }.
weakens =
    { $whole ->
        [yes] Этот ход допускает { $line }, после чего { weakness }.
       *[no] Этот ход допускает вариант с { $line }, в котором { weakness }.
    }
misses-weakness =
    { $whole ->
        [yes] Упущено продолжение { $line }, после которого { weakness }.
       *[no] Упущен вариант с { $line }, в котором { weakness }.
    }
loses-time = Потеря темпа: { $line } сразу прогоняет { placed-accusative }.
misses-time = Упущен выигрыш темпа: { $line } прогоняет { placed-accusative }.

stalemate = Это пат: у { side-genitive } нет ходов, и выигранная партия заканчивается вничью.
allows-stalemate = Этот ход допускает пат в выигранной партии: { line-or-start }.
repetition = Позиция повторяется в третий раз, и победа упущена.
allows-repetition = Этот ход позволяет { side-dative } спастись повторением ходов: { line-or-start }.
allows-pawn-ending = Этот ход допускает переход в пешечный эндшпиль, проигранный для { side-genitive }: { line-or-start }.
misses-pawn-ending = Упущен переход в пешечный эндшпиль, выигранный для { side-genitive }: { line-or-start }.

reply = Сильнейший ответ — { $move }.
instead-mates = Выигрывало { $move } с матом { in-moves }.
avoids = Этого можно было избежать ходом { $move }.
better-move = Лучше было { $move }.
no-better-move = Шансы { side-genitive } на победу падают с { $from }% до { $to }%, хотя хода лучше движок не нашёл.

played-at-once = Ход сделан сразу, на часах — { $left }.
played-quickly = Время на обдумывание — { $spent }, на часах — { $left }.
time-trouble = Ход сделан в цейтноте, на часах — { $left }.
seconds =
    { $count ->
        [0] меньше секунды
       *[other] { $count ->
            [one] { $count } секунда
            [few] { $count } секунды
            [many] { $count } секунд
           *[other] { $count } секунды
        }
    }
minutes =
    { $count ->
        [one] { $count } минута
        [few] { $count } минуты
        [many] { $count } минут
       *[other] { $count } минуты
    }
hours =
    { $count ->
        [one] { $count } час
        [few] { $count } часа
        [many] { $count } часов
       *[other] { $count } часа
    }

piece-capital =
    { $piece ->
        [pawn] Пешка
        [knight] Конь
        [bishop] Слон
        [rook] Ладья
        [queen] Ферзь
       *[king] Король
    }
placed-instrumental =
    { $piece ->
        [pawn] пешкой { $square }
        [knight] конём { $square }
        [bishop] слоном { $square }
        [rook] ладьёй { $square }
        [queen] ферзём { $square }
       *[king] королём
    }
first-target =
    { $first ->
        [pawn] пешку { $first-square }
        [knight] коня { $first-square }
        [bishop] слона { $first-square }
        [rook] ладью { $first-square }
        [queen] ферзя { $first-square }
       *[king] короля
    }
second-target =
    { $second ->
        [pawn] пешку { $target }
        [knight] коня { $target }
        [bishop] слона { $target }
        [rook] ладью { $target }
        [queen] ферзя { $target }
       *[king] короля
    }
second-dative =
    { $second ->
        [pawn] пешке { $target }
        [knight] коню { $target }
        [bishop] слону { $target }
        [rook] ладье { $target }
        [queen] ферзю { $target }
       *[king] королю
    }
participle-genitive-ending =
    { $piece ->
        [pawn] ей
        [rook] ей
       *[king] его
    }
forker =
    { $by ->
        [pawn] пешкой
        [knight] конём
        [bishop] слоном
        [rook] ладьёй
        [queen] ферзём
       *[king] королём
    }
tactic =
    { $theme ->
        [fork] { $form ->
            [with] с вилкой
            [threat] угрозу вилки
           *[object] вилку
        } { forker } на { placed-accusative } и { second-target }
        [pin] { $form ->
            [with] со связкой
            [threat] угрозу связки
           *[object] связку
        } { placed-genitive }, прикрывающ{ participle-genitive-ending } { second-target }
        [skewer] { $form ->
            [with] со сквозным ударом
            [threat] угрозу сквозного удара
           *[object] сквозной удар
        } по { placed-dative } и { second-dative }
        [discoveredCheck] { $form ->
            [with] со вскрытым шахом
            [threat] угрозу вскрытого шаха
           *[object] вскрытый шах
        } от { placed-genitive }
        [discoveredAttack] { $form ->
            [with] со вскрытым нападением
            [threat] угрозу вскрытого нападения
           *[object] вскрытое нападение
        } на { placed-accusative }
        [mateThreat] { $form ->
            [with] с угрозой мата
            [threat] угрозу мата
           *[object] выпад с угрозой мата
        } на { $target }
        [trap] { $form ->
            [with] с ловлей
            [threat] угрозу ловли
           *[object] ловлю
        } { placed-genitive }
        [doubleCheck] { $form ->
            [with] с двойным шахом
            [threat] угрозу двойного шаха
           *[object] двойной шах
        }
        [zugzwang] { $form ->
            [with] с цугцвангом
            [threat] угрозу цугцванга
           *[object] цугцванг
        }, когда любой ход ведёт к потерям
        [attraction] { $form ->
            [with] с завлечением
            [threat] угрозу завлечения
           *[object] завлечение
        } { piece-genitive } на { $square }
        [intermezzo] { $form ->
            [with] с промежуточным ходом
            [threat] угрозу промежуточного хода
           *[object] промежуточный ход
        } перед ответным взятием на { $target }
        [deflection] { $form ->
            [with] с отвлечением
            [threat] угрозу отвлечения
           *[object] отвлечение
        } { placed-genitive } от защиты поля { $target }
        [capturingDefender] { $form ->
            [with] с уничтожением
            [threat] угрозу уничтожения
           *[object] уничтожение
        } { placed-genitive }, защищающ{ participle-genitive-ending } поле { $target }
        [interference] { $form ->
            [with] с перекрытием
            [threat] угрозу перекрытия
           *[object] перекрытие
        } линии между { placed-instrumental } и полем { $target }
        [clearance] { $form ->
            [with] с освобождением
            [threat] угрозу освобождения
           *[object] освобождение
        } пути для { placed-genitive }
       *[xRayAttack] { $form ->
            [with] с рентгеновским ударом
            [threat] угрозу рентгеновского удара
           *[object] рентгеновский удар
        } { placed-genitive } по полю { $target }
    }

pieces =
    { $piece ->
        [pawn] { $count ->
            [1] пешку
            [2] две пешки
            [3] три пешки
            [4] четыре пешки
           *[other] { $count } пешек
        }
        [knight] { $count ->
            [1] коня
            [2] двух коней
            [3] трёх коней
           *[other] { $count } коней
        }
        [bishop] { $count ->
            [1] слона
            [2] двух слонов
            [3] трёх слонов
           *[other] { $count } слонов
        }
        [rook] { $count ->
            [1] ладью
            [2] две ладьи
            [3] три ладьи
            [4] четыре ладьи
           *[other] { $count } ладей
        }
        [queen] { $count ->
            [1] ферзя
            [2] двух ферзей
            [3] трёх ферзей
           *[other] { $count } ферзей
        }
       *[minor] { $count ->
            [1] фигуру
            [2] две фигуры
            [3] три фигуры
            [4] четыре фигуры
           *[other] { $count } фигур
        }
    }
list = { $first } и { $last }
trade = { $won } за { $given }
the-exchange = качество
