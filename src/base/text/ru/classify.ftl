unit = в пешках, за белых
thresholds = Пороги
side-that-moved = Кто ходил
was-top-move = Это лучший ход движка
win-before = Win% до
win-after = Win% после
points-lost = Потеря, п.
move-accuracy = Точность хода
see-example = На доске: { $example }
purpose = Как назвать ход? Решают потерянные шансы на победу.
choose-side = Выберите белых или чёрных.
wrong-top = Нужно top=1 или top=0. Нажмите флажок.

scales-agree = Все три шкалы совпадают.
lichess-top-move = Lichess не помечает лучший ход своего движка; другие шкалы судят по потере.
lichess-allows-mate = Если ход допускает мат, Lichess судит не по пунктам, а по тому, насколько плохо уже было.
lichess-misses-mate = Если ход упускает мат, Lichess судит не по пунктам, а по оставшемуся перевесу.
chesscom-excellent = Только у Chess.com ход с потерей меньше 2 п. — отличный.
chesscom-blunder = По шкале Chess.com зевок начинается с 20 п., по простой — с 15.
chances-rose = Шансы { side-genitive } выросли, потери нет. Точно ли ходили { side-nominative }?
borderline = На грани: порог метки «{ label }» — { $points } п., и более глубокий анализ может её изменить.
chesscom-borderline = На грани: порог метки «{ label }» у Chess.com — { $points } п., и более глубокий анализ может её изменить.
label-means = По простой шкале «{ label }» — это потеря { $range } п.
best-means = Лучшим считается только выбор движка.
figures = Ход { side-genitive }, { $before } → { $after }. Win% { $chances }: потеря { $lost } п., точность хода { $accuracy }.
on-scale = { $scale }: { label }.

drops-caption = Сколько нужно потерять при этой оценке
label-column = Метка
pawns-lost = Потеря в пешках
evaluation = Оценка
too-late = поздно
bands-caption = Границы шкал. У Chess.com они в ожидаемых очках.
plain-column = Простая, Lichess
chesscom-column = Chess.com
expected-points = Ожид. очки
chesscom-label = { label } (Chess.com)

before = До
after = После
empty-chart = График Win% по оценке. Нужны верные данные.
chart-title = Win% { side-genitive } по оценке
chart = Win% { side-genitive } меняется с { $from } до { $to }. Метка хода по простой шкале — «{ label }».
