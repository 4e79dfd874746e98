best-or-brilliant = Meilleur / Brillant
good-or-book = Bon / Théorie
novice = Novice
beginner = Débutant
club = Club
strong = Fort
elite = Élite

plain = Simple
lichess = Lichess
chesscom = Barème Chess.com

early-middlegame = Début du milieu de partie
late-middlegame = Fin du milieu de partie
minor = Mineur
serious = Sérieux
game-deciding = Décisif
