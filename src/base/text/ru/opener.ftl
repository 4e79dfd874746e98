field = Партия, её адрес или логин
prompt = Партия, ссылка или логин
open = Разобрать
my-last-game =
    { $site ->
        [lichess] Моя последняя партия: { $name } на Lichess
       *[chesscom] Моя последняя партия: { $name } на Chess.com
    }
last-game = Последняя партия
my-games = Мои партии
other-address = По этому адресу партия не найдена. Загружать можно только партии, студии и профили Lichess и Chess.com. С других сайтов скопируйте PGN партии и вставьте сюда.
asks-only = Адрес или логин ищется на Lichess или Chess.com. Больше ничего не покидает ваше устройство.

list-games = Партии { $name } на { $site }
get-game = Загрузить партию с { $site }
get-games = Загрузить партии с { $site }
open-position = Открыть позицию
open-link = Открыть ссылку
asking = Запрос к { $site }…
find-game = Найти на Chess.com
latest-games = Последние партии { $name } на { $site }
forget = Забыть этот логин
close-list = Закрыть список
is-backup = Это резервная копия базы. Восстановление добавит её партии к вашим и ничего не удалит.
restore = Восстановить из копии
