from-side = Доска со стороны { side-genitive }
occupied-square =
    { $square }, { $side ->
        [white] { white-piece }
       *[black] { black-piece }
    }
white-piece =
    { $piece ->
        [pawn] белая
        [rook] белая
       *[king] белый
    } { piece }
black-piece =
    { $piece ->
        [pawn] чёрная
        [rook] чёрная
       *[king] чёрный
    } { piece }
can-move-here = { $square }, сюда можно пойти
in-check = { $square }, под шахом
promote-to = Превратить в { piece-accusative }
promotion = Превращение

draw = Рисовать
draw-hint = Проведите — будет стрелка, коснитесь поля дважды — круг. Правой кнопкой мыши можно рисовать всегда.
colour = Цвет
brush-name =
    { $brush ->
       *[green] Зелёный
        [red] Красный
        [blue] Синий
        [yellow] Жёлтый
    }
brush-feminine =
    { $brush ->
       *[green] Зелёная
        [red] Красная
        [blue] Синяя
        [yellow] Жёлтая
    }
drawn-arrow = { brush-feminine } стрелка с { $from } на { $to }
drawn-circle = { brush-name } круг на { $square }
drawn = На доске нарисовано: { $shapes }.
drawing-from = { $square }, начало стрелки

no-evaluation = Оценки нет
level = Позиция равная
ahead = Перевес { side-genitive }: { $pawns }
mates-in = { side } ставят мат { in-moves }
has-won = { side } выиграли

pawn-move =
    { $capture ->
        [yes] бьёт { $to }
       *[no] { $to }
    }
pawn-move-from = { $from } { pawn-move }
piece-move = { piece } { pawn-move }
piece-move-from = { piece } { $from } { pawn-move }
promotes = { $move }, превращение в { piece-accusative }
check = { $move }, шах
checkmate = { $move }, мат
castles-kingside = короткая рокировка
castles-queenside = длинная рокировка
