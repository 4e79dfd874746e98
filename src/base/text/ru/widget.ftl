try-again = Повторить
cancel = Отмена
copied = Скопировано
copy-by-hand = Скопируйте вручную:

time-control = Контроль времени
any-speed = Любой контроль
your-colour = Ваш цвет
any-colour = Любой цвет
as-white = Белыми
as-black = Чёрными
date = Дата
any-date = Любая дата
last-week = За 7 дней
last-month = За 30 дней
last-quarter = За 90 дней
last-year = За год
