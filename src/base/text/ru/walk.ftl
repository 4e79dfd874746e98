verdict = Вывод и ключевые моменты
start =
    { $yours ->
        [yes] { $count ->
            [1] К вашему ключевому моменту
           *[other] Ваши ключевые моменты ({ $count })
        }
       *[no] Ключевые моменты { side-genitive }
    }
place = { $number } из { $count }
a-mark =
    { $label ->
        [inaccuracy] неточность
        [mistake] ошибка
       *[blunder] зевок
    }
question = Здесь { $move } — { a-mark }. Сделайте на доске ход сильнее.
found = Да: { $move } — лучший ход.
as-good = Да: { $move } тоже хорошо.
same = { $move } и было сыграно в партии.
marked = Не { $move }: это { a-mark }.
back-to-question = К вопросу
see-why = Почему
show-answer = Показать ответ
next = Следующий момент
finish = Завершить
end = Закончить просмотр
mistakes-of = Следующая ошибка:
both-sides = любая сторона
