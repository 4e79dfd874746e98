name =
    { $glyph ->
        [good] Хороший ход
        [mistake] Ошибка
        [brilliant] Блестящий ход
        [blunder] Зевок
        [interesting] Интересный ход
        [dubious] Сомнительный ход
        [only] Единственный ход
        [equal] Равная позиция
        [unclear] Неясная позиция
        [white-slightly] У белых чуть лучше
        [black-slightly] У чёрных чуть лучше
        [white-better] У белых лучше
        [black-better] У чёрных лучше
        [white-winning] У белых выиграно
        [black-winning] У чёрных выиграно
        [zugzwang] Цугцванг
        [space] Перевес в пространстве
        [development] Перевес в развитии
        [initiative] Инициатива
        [attack] Атака
        [compensation] Компенсация
        [counterplay] Контригра
        [time-trouble] Цейтнот
        [idea] С идеей
        [better-is] Лучше
       *[novelty] Новинка
    }
