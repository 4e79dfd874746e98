play-move = Trait aux { side }. Jouez le coup à juger, après ceux qui y mènent s’il y en a.
game-over = Il n’y a aucun coup à jouer dans cette position.
searching = Stockfish évalue { $move }…
scored = { $move } : { $before } → { $after } du point de vue des Blancs. { label }.
take-back = Reprendre
set-up = Éditer
use-move = Utiliser ce coup
fen-hint = collez une position
