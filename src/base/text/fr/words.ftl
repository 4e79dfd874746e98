chess960 = Chess960
white = Blancs
black = Noirs
side =
    { $side ->
        [white] { white }
       *[black] { black }
    }
side-masculine =
    { $side ->
        [white] blanc
       *[black] noir
    }
side-feminine =
    { $side ->
        [white] blanche
       *[black] noire
    }
piece-colour =
    { $piece ->
        [rook] { side-feminine }
        [queen] { side-feminine }
       *[king] { side-masculine }
    }
piece =
    { $piece ->
        [pawn] pion
        [knight] cavalier
        [bishop] fou
        [rook] tour
        [queen] dame
       *[king] roi
    }
the-piece =
    { $piece ->
        [pawn] le pion
        [knight] le cavalier
        [bishop] le fou
        [rook] la tour
        [queen] la dame
       *[king] le roi
    }
of-piece =
    { $piece ->
        [pawn] du pion
        [knight] du cavalier
        [bishop] du fou
        [rook] de la tour
        [queen] de la dame
       *[king] du roi
    }
a-piece =
    { $piece ->
        [pawn] un pion
        [knight] un cavalier
        [bishop] un fou
        [rook] une tour
        [queen] une dame
       *[king] un roi
    }
placed-piece =
    { $piece ->
        [pawn] le pion { $square }
        [knight] le cavalier { $square }
        [bishop] le fou { $square }
        [rook] la tour { $square }
        [queen] la dame { $square }
       *[king] le roi
    }
of-placed-piece =
    { $piece ->
        [pawn] du pion { $square }
        [knight] du cavalier { $square }
        [bishop] du fou { $square }
        [rook] de la tour { $square }
        [queen] de la dame { $square }
       *[king] du roi
    }

best = Meilleur
excellent = Excellent
good = Bon
inaccuracy = Imprécision
mistake = Erreur
blunder = Gaffe
book = Théorie
forced = Forcé
brilliant = Brillant
great = Superbe
miss = Occasion ratée
label =
    { $label ->
        [best] { best }
        [excellent] { excellent }
        [good] { good }
        [inaccuracy] { inaccuracy }
        [mistake] { mistake }
        [blunder] { blunder }
        [book] { book }
        [forced] { forced }
        [brilliant] { brilliant }
        [great] { great }
       *[miss] { miss }
    }
counted-moves =
    { $count } { $label ->
        [best] { $count ->
            [one] meilleur coup
           *[other] meilleurs coups
        }
        [excellent] { $count ->
            [one] excellent coup
           *[other] excellents coups
        }
        [good] { $count ->
            [one] bon coup
           *[other] bons coups
        }
        [inaccuracy] { $count ->
            [one] imprécision
           *[other] imprécisions
        }
        [mistake] { $count ->
            [one] erreur
           *[other] erreurs
        }
       *[blunder] { $count ->
            [one] gaffe
           *[other] gaffes
        }
    }

opening = Ouverture
middlegame = Milieu de partie
endgame = Finale

n-games =
    { $count } { $count ->
        [one] partie
       *[other] parties
    }
n-exercises =
    { $count } { $count ->
        [one] exercice
       *[other] exercices
    }
games-played =
    { $games } { $games ->
        [one] partie
       *[other] parties
    }
n-moves =
    { $moves } { $moves ->
        [one] coup
       *[other] coups
    }
n-points =
    { $points } { $points ->
        [one] point
       *[other] points
    }
n-points-lost =
    { $lost } { $lost ->
        [one] point perdu
       *[other] points perdus
    }
