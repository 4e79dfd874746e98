best-or-brilliant = Лучший / блестящий
good-or-book = Хороший / теория
novice = Новичок
beginner = Начинающий
club = Клубный
strong = Сильный
elite = Элита

plain = Простая
lichess = Lichess
chesscom = Шкала Chess.com

early-middlegame = Ранний миттельшпиль
late-middlegame = Поздний миттельшпиль
minor = Мелкий
serious = Серьёзный
game-deciding = Решающий
