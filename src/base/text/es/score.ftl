best-or-brilliant = Mejor / Brillante
good-or-book = Buena / Teoría
novice = Novato
beginner = Principiante
club = Club
strong = Fuerte
elite = Élite

plain = Simple
lichess = Lichess
chesscom = Tramos de Chess.com

early-middlegame = Inicio del medio juego
late-middlegame = Medio juego avanzado
minor = Leve
serious = Serio
game-deciding = Decisivo
