chess960 = Шахматы Фишера
white = Белые
black = Чёрные
side =
    { $side ->
        [white] { white }
       *[black] { black }
    }
side-nominative =
    { $side ->
        [white] белые
       *[black] чёрные
    }
side-genitive =
    { $side ->
        [white] белых
       *[black] чёрных
    }
side-dative =
    { $side ->
        [white] белым
       *[black] чёрным
    }
side-instrumental =
    { $side ->
        [white] белыми
       *[black] чёрными
    }
piece =
    { $piece ->
        [pawn] пешка
        [knight] конь
        [bishop] слон
        [rook] ладья
        [queen] ферзь
       *[king] король
    }
piece-genitive =
    { $piece ->
        [pawn] пешки
        [knight] коня
        [bishop] слона
        [rook] ладьи
        [queen] ферзя
       *[king] короля
    }
piece-accusative =
    { $piece ->
        [pawn] пешку
        [knight] коня
        [bishop] слона
        [rook] ладью
        [queen] ферзя
       *[king] короля
    }
piece-instrumental =
    { $piece ->
        [pawn] пешкой
        [knight] конём
        [bishop] слоном
        [rook] ладьёй
        [queen] ферзём
       *[king] королём
    }
placed-piece =
    { $piece ->
        [pawn] пешка { $square }
        [knight] конь { $square }
        [bishop] слон { $square }
        [rook] ладья { $square }
        [queen] ферзь { $square }
       *[king] король
    }
placed-genitive =
    { $piece ->
        [pawn] пешки { $square }
        [knight] коня { $square }
        [bishop] слона { $square }
        [rook] ладьи { $square }
        [queen] ферзя { $square }
       *[king] короля
    }
placed-dative =
    { $piece ->
        [pawn] пешке { $square }
        [knight] коню { $square }
        [bishop] слону { $square }
        [rook] ладье { $square }
        [queen] ферзю { $square }
       *[king] королю
    }
placed-accusative =
    { $piece ->
        [pawn] пешку { $square }
        [knight] коня { $square }
        [bishop] слона { $square }
        [rook] ладью { $square }
        [queen] ферзя { $square }
       *[king] короля
    }
in-moves =
    в { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } хода
    }

best = Лучший
excellent = Отличный
good = Хороший
inaccuracy = Неточность
mistake = Ошибка
blunder = Зевок
book = Теория
forced = Вынужденный
brilliant = Блестящий
great = Сильный
miss = Упущение
label =
    { $label ->
        [best] { best }
        [excellent] { excellent }
        [good] { good }
        [inaccuracy] { inaccuracy }
        [mistake] { mistake }
        [blunder] { blunder }
        [book] { book }
        [forced] { forced }
        [brilliant] { brilliant }
        [great] { great }
       *[miss] { miss }
    }
counted-moves =
    { $label ->
        [best] { $count ->
            [one] { $count } лучший ход
            [few] { $count } лучших хода
            [many] { $count } лучших ходов
           *[other] { $count } лучших хода
        }
        [excellent] { $count ->
            [one] { $count } отличный ход
            [few] { $count } отличных хода
            [many] { $count } отличных ходов
           *[other] { $count } отличных хода
        }
        [good] { $count ->
            [one] { $count } хороший ход
            [few] { $count } хороших хода
            [many] { $count } хороших ходов
           *[other] { $count } хороших хода
        }
        [inaccuracy] { $count ->
            [one] { $count } неточность
            [few] { $count } неточности
            [many] { $count } неточностей
           *[other] { $count } неточности
        }
        [mistake] { $count ->
            [one] { $count } ошибка
            [few] { $count } ошибки
            [many] { $count } ошибок
           *[other] { $count } ошибки
        }
       *[blunder] { $count ->
            [one] { $count } зевок
            [few] { $count } зевка
            [many] { $count } зевков
           *[other] { $count } зевка
        }
    }

opening = Дебют
middlegame = Миттельшпиль
endgame = Эндшпиль
