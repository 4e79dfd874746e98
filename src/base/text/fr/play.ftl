strength =
    { $key ->
        [beginner] Débutant
        [casual] Amateur
       *[club] Club
        [strong] Fort
        [full] Force maximale
    }
engine = Stockfish ({ $strength })
you = Vous
opponent = Force de l’adversaire
game = Partie
your-move = À vous, avec les { side }
thinking = Stockfish réfléchit…
answered = Stockfish a joué { $move }.
won = Vous avez gagné
drawn = Partie nulle
lost = Vous avez perdu
fifty-moves = Cinquante coups sans prise ni coup de pion
resigned = Vous avez abandonné
must-win = Vous teniez le gain dans cette position. Cette fois, concluez.
take-back = Reprendre le coup
resign = Abandonner
review = Analyser la partie
again = Recommencer
again-warning = Les coups de cette partie seront effacés. Pour les garder, analysez d’abord la partie.
switch-sides = Changer de camp
moves = Coups
from-here = Jouer la suite contre le moteur
