decimal-point = ,
thousands-separator = { "\u00A0" }
percent-sign = %
piece-letters = Кр Ф Л С К
