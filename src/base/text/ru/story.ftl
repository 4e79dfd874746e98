named-opening = Дебют: { $name } ({ $eco }).
left-book = Дебют: { $name } ({ $eco }); отход от теории — <a>{ $move }</a>.

faulty-move =
    { $fault ->
        [none] <a>{ $move }</a>
       *[named] <a>{ $move }</a> ({ $fault })
    }
chances-fell =
    { $whose ->
        [you] ваши шансы
        [opponent] шансы соперника
       *[side] шансы { side-genitive }
    } упали с { $from }% до { $to }%
result =
    { $whose ->
        [you] Вы проиграли
        [opponent] Вы выиграли
       *[side] { side } проиграли
    }
through-move =
    { $whose ->
        [opponent] благодаря ходу
       *[side] из-за хода
    }
outcome =
    { $how ->
        [at-once] { result } { through-move } { faulty-move }, после которого { chances-fell }.
        [slowly] { result } не сразу. Одним из шагов к этому стал ход { faulty-move }, после которого { chances-fell }.
       *[undecided] Переломным стал ход { faulty-move }, после которого { chances-fell }.
    }
lost-off-the-board =
    { $whose ->
        [you] Вы проиграли, но не на доске: у вас оставалось { $chances }% шансов.
        [opponent] Вы выиграли, но не на доске: у соперника оставалось { $chances }% шансов.
       *[side] { side } проиграли, но не на доске: у них оставалось { $chances }% шансов.
    }
lost-without-mark = { result } постепенно: одного решающего промаха не было.
no-turning-point = Ни одна из сторон не допустила даже неточности.
cost =
    { $moves ->
        [1] один ход снизил
       *[other] { $moves ->
            [one] { $moves } ход снизил
            [few] { $moves } хода снизили
            [many] { $moves } ходов снизили
           *[other] { $moves } хода снизили
        }
    } шансы на победу на { $points ->
        [one] { $points } пункт
        [few] { $points } пункта
        [many] { $points } пунктов
       *[other] { $points } пункта
    }
lesson =
    { $whose ->
        [you] Учитесь { $topic }: { cost }.
       *[side] { side-dative-capital } стоит поучиться { $topic }: { cost }.
    }
side-dative-capital =
    { $side ->
        [white] Белым
       *[black] Чёрным
    }
