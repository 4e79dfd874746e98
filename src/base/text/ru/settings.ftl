title = Настройки
name =
    { $setting ->
       *[lang] Язык
        [theme] Тема
        [notation] Нотация
        [scale] Шкала меток
        [effort] Режим разбора
        [board] Доска
        [pieces] Фигуры
        [coordinates] Координаты
        [animation] Анимация
        [sounds] Звуки
    }
browsers-language = Авто
theme =
    { $theme ->
       *[system] Как в системе
        [light] Светлая
        [dark] Тёмная
    }
notation =
    { $notation ->
       *[local] Русская
        [english] Английская
        [figurines] Фигурки
    }: { $example }
board =
    { $board ->
       *[blue] Синяя
        [brown] Коричневая
        [green] Зелёная
        [grey] Серая
        [purple] Фиолетовая
    }
note = Хранятся на этом устройстве и в резервных копиях. Все языки, кроме английского, переведены моделью.
not-kept = Браузер не даёт хранить настройки: они действуют только в этой вкладке.
not-downloaded = Этот язык ещё не загружен. Подключитесь к сети и обновите страницу.
