unplayable = Ход { $move } невозможен.
false-sign =
    { $sign ->
        [capture] Ход { $move } записан как взятие, но ничего не берёт.
        [check] Ход { $move } записан как шах, но шаха нет.
       *[mate] Ход { $move } записан как мат, но это только шах.
    }

instead = { $move } вместо { $written }
swap = Переставить: { $first } и { $last }
add = Добавить { $move }
add-pair = Добавить { $first } и { $last }
remove = Убрать { $moves }
keep = Оставить { $move }
runs-to-end = Дальше всё по правилам
runs-to = По правилам до хода { $number }
end-here = Оборвать партию на ошибке

title = Исправление
question = Что было сыграно?
withheld = Пока вы не ответите, разбор остановлен перед { $move }.
made = Исправлено: { $repair }.
undo = Отменить исправление
replace = Заменить ход
play-true-move = Сделайте ход, который был на самом деле. Следующие ходы сохранятся.
