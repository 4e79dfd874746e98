no-moves = В этой партии нет ходов.
no-scores = В этой партии ещё нет оценок, поэтому у ходов нет меток.
partly-scored = Учтены только ходы с оценками: { $scored } из { $all }.
side-count = { side }: { counted-moves }
accuracy-caption = точность

accuracy = Точность
two-accuracies = Две точности различаются: Lichess измеряет, сколько потерял каждый ход, и придаёт больший вес острым позициям. Взвешенная точность условна и лишь считает метки.
labels = Метки
no-top-moves = Эти оценки не говорят, какой ход предпочёл движок, поэтому большинство лучших ходов считаются отличными.
lichess-accuracy = Точность, как на Lichess
acpl = Средняя потеря в сантипешках (ACPL)
weighted-accuracy = Взвешенная точность
measure = Показатель
label-column = Метка
scale = Шкала
sides-moves = Ходы { side-genitive }
open-counts = Открыть данные { side-genitive } в калькуляторе
thresholds = По потере Win% в пунктах: неточность — от { $inaccuracy }, ошибка — от { $mistake }, зевок — от { $blunder }.
mate-rules = Для матов свои правила.
dashed-ring = Пунктирное кольцо — метка на грани: до порога не больше пункта.

costliest-moments = Самые дорогие ошибки
show-impact = Показать цену каждого хода
show-fewer = Свернуть
label-calculator = Калькулятор метки
impact-calculator = Калькулятор цены
show-all = Показать все ({ $count })
points-lost = <strong>−{ $points }</strong> Win%
impact = Цена <strong>{ $score }</strong> { $band }
move-impact =
    Цена зевка — <strong>{ $score }</strong>: { $band ->
        [minor] мелкий
        [serious] серьёзный
       *[game-deciding] решающий
    } промах.
impact-needs = Для цены зевка нужны ещё время на часах и рейтинг игрока. Укажите то, чего нет в партии.
white-rating = Рейтинг белых
black-rating = Рейтинг чёрных
