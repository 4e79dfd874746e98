own-scale = selon notre barème
total-moves = Total des coups
total-follows = somme
rating-optional = facultatif
speed = Cadence
rapid = Rapide
blitz = Blitz
one-fewer = Un de moins : { label }
one-more = Un de plus : { label }
use-sum-of = Prendre la somme, { $sum }
purpose = Avez-vous bien joué ? Les coefficients sont indicatifs.
enter-total = Entrez un entier, ou laissez vide.
enter-moves = Entrez le nombre de coups du joueur.
total = Total
working-caption = La précision est le total des points divisé par le nombre de coups.
category = Catégorie
weight = Coeff.
count = Nombre
points = Points
wrong-total = La somme fait { $sum }, et non { $total }.

report = Origine des chiffres
six-counts = Six nombres
from-lichess = Lichess
from-chesscom = Chess.com
paste = Coller un rapport
no-report = Aucun décompte trouvé. Le rapport collé doit être en anglais, par exemple « 2 blunders ».
part-report = Des lignes manquent : elles comptent pour 0.
whose-counts = Pour quel joueur
fill-in =
    { $replaces ->
        [yes] Remplacer Meilleur, Excellent et Bon par une estimation sur { $count } { $count ->
            [one] coup
           *[other] coups
        }
       *[no] { $count ->
            [1] Estimer le coup restant
           *[other] Estimer les { $count } coups restants
        }
    }
estimated = est.
an-estimate = estimation
estimate-note = Estimation : les coups non signalés sont répartis dans les proportions habituelles.

no-moves = Sans coups, pas de précision. Entrez au moins un nombre.
all-best = Chaque coup était le meilleur : il n’y a rien à corriger.
those-moves =
    { $count ->
        [1] { $label ->
            [excellent] l’excellent coup
            [good] le bon coup
            [inaccuracy] l’imprécision
            [mistake] l’erreur
           *[blunder] la gaffe
        }
       *[other] les { counted-moves }
    }
no-errors = Aucune faute à corriger. En remplaçant { those-moves } par le meilleur choix, vous atteindriez { $accuracy } %.
work-on = Corrigez d’abord { those-moves } : en jouant bien à la place, vous auriez atteint { $accuracy } %.

typical-share = Part habituelle des coups
empty-chart = Graphique de la part de chaque catégorie, sans aucun coup pour l’instant.
share = { label } { $share }, d’ordinaire de { $least } à { $most } %
shares = Répartition des coups : { $shares }.
