effort = Режим
quick = Быстрый
standard = Обычный
deep = Глубокий
reference = Эталонный
seconds-left = ещё { $seconds } с
minutes-left = ещё { $minutes } мин
