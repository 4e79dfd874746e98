position = Position
review-this-game = Analyser cette partie
new-game = Nouvelle partie
take-back = Reprendre le coup
set-up = Éditer une position
bring-back = Rétablir la dernière partie
typing = Saisie des coups
type-a-move = Tapez un coup
or-several = ou plusieurs
play = Jouer
not-a-move =
    « { $written } » ne désigne pas un coup légal unique ici. Écrivez par exemple { $piece-move }, exd5, O-O ou
    { $promotion }.
fen = FEN
fen-hint = à coller pour partir de là
how-to-move = Faites glisser ou touchez une pièce, ou tapez un coup. Chaque coup reçoit son appréciation.

best-lines = Meilleures suites
play-first = Jouer le premier coup
no-line = Pas encore de suite
depth = profondeur { $depth }
thinking = calcul…
engine = Moteur en direct
engine-lines = Suites du moteur
show-threat = Voir la menace
threats = Menaces
threat = Si les { side } ne faisaient rien, il suivrait { $move }.
threat-in-check = Les { side } sont en échec : c’est la menace.
