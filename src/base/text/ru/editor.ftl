tools = Что делает касание поля или Enter
move-pieces = Двигать фигуры
erase = Убрать
white-or-black-piece =
    { $side ->
        [white] { $piece ->
            [pawn] Белая
            [rook] Белая
           *[king] Белый
        }
       *[black] { $piece ->
            [pawn] Чёрная
            [rook] Чёрная
           *[king] Чёрный
        }
    } { piece }
keys = Выбрав поле, нажмите английскую букву фигуры: <kbd>N</kbd> — белый конь, <kbd>n</kbd> — чёрный. <kbd>Delete</kbd> очищает поле.
turn = Чей ход
to-move = Ход { side-genitive }
castling = Рокировка
may-castle =
    { $kingside ->
        [yes] { side } O-O
       *[no] { side } O-O-O
    }
en-passant = Взятие на проходе
no-en-passant = Нет взятия на проходе
en-passant-on = На проходе: { $square }
start-position = Начальная позиция
clear-board = Очистить доску
flip-board = Перевернуть доску
fen = FEN
mend-fen = Исправьте FEN или измените позицию.
use-position = Взять эту позицию

legal = Позиция возможна, ход { side-genitive }.
checkmated = Позиция возможна, { side-dative } мат.
stalemated = Позиция возможна, { side-dative } пат.

no-kings = Каждой стороне нужен король.
no-king = У { side-genitive } нет короля.
kings =
    У { side-genitive } { $count ->
        [one] { $count } король
        [few] { $count } короля
        [many] { $count } королей
       *[other] { $count } короля
    }, а должен быть один.
pawn-on-back-rank = У { side-genitive } пешка на { $square }. Пешки не могут стоять на первой и последней горизонталях.
pawns =
    У { side-genitive } { $count ->
        [one] { $count } пешка
        [few] { $count } пешки
        [many] { $count } пешек
       *[other] { $count } пешки
    }, а может быть не больше 8.
promoted =
    У { side-genitive } { $piece ->
        [knight] { $count ->
            [one] { $count } конь
            [few] { $count } коня
            [many] { $count } коней
           *[other] { $count } коня
        }
        [rook] { $count ->
            [one] { $count } ладья
            [few] { $count } ладьи
            [many] { $count } ладей
           *[other] { $count } ладьи
        }
       *[queen] { $count ->
            [one] { $count } ферзь
            [few] { $count } ферзя
            [many] { $count } ферзей
           *[other] { $count } ферзя
        }
    } и { pawns-left }. { extra-pieces }
bishops =
    У { side-genitive } { $count ->
        [one] { $count } слон
        [few] { $count } слона
        [many] { $count } слонов
       *[other] { $count } слона
    } на { $light ->
        [yes] белых
       *[no] чёрных
    } полях и { pawns-left }. { extra-pieces }
pawns-left =
    { $pawns ->
        [one] { $pawns } пешка
        [few] { $pawns } пешки
        [many] { $pawns } пешек
       *[other] { $pawns } пешки
    }
extra-pieces = Лишняя фигура появляется только из пешки, поэтому уберите фигуру или пешку.
kings-touch = Короли не могут стоять рядом.
check-out-of-turn = { side } под шахом от { piece-genitive } { $square }, значит, ход должен быть за ними.
double-check = { side } под шахом сразу с { $first } и { $second }, а одним ходом два таких шаха не дать.
checks =
    { side } под шахом от { $count ->
        [one] { $count } фигуры
        [few] { $count } фигур
        [many] { $count } фигур
       *[other] { $count } фигур
    }, а один ход даёт не больше двух шахов.
impossible = Такая позиция не может возникнуть в партии.
