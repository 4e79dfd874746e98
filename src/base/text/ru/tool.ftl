home = Поймите свои шахматные ошибки
impact = Цена зевка
accuracy = Взвешенная точность
classify = Неточность, ошибка или зевок
review = Разбор партии
analysis = Доска анализа
library = База
practice = Тренировка
insights = Выводы
players = Игроки
homework = Домашнее задание
play = Доигрывание
openings = Дебюты

calculators-in-menu = Расчёты
review-in-menu = Разбор
analysis-in-menu = Доска
