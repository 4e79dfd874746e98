try-again = Reintentar
cancel = Cancelar
copied = Copiado
copy-by-hand = Copia esto a mano:

time-control = Ritmo de juego
any-speed = Cualquier ritmo
your-colour = Tu color
any-colour = Ambos colores
as-white = Con blancas
as-black = Con negras
date = Fecha
any-date = Cualquier fecha
last-week = Últimos 7 días
last-month = Últimos 30 días
last-quarter = Últimos 90 días
last-year = Último año
