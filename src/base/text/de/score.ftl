best-or-brilliant = Bester / Brillant
good-or-book = Gut / Theorie
novice = Neuling
beginner = Anfänger
club = Verein
strong = Stark
elite = Elite

plain = Einfach
lichess = Lichess
chesscom = Chess.com-Stufen

early-middlegame = Frühes Mittelspiel
late-middlegame = Spätes Mittelspiel
minor = Gering
serious = Ernst
game-deciding = Entscheidend
